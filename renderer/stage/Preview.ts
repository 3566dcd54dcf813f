import type { Piece } from '@moyun/core';
import { Painter } from '@moyun/core/picture';
import { create } from 'zustand';
import type { Size } from '../controls/useSize';
import { currentPiece, useDocument } from '../document/documentStore';
import { bakery, useSources } from '../document/sources';
import { onFrame, requestFrame } from '../playback/frameLoop';
import { transport, useTransport } from '../playback/transport';
import { ResolutionGovernor } from './ResolutionGovernor';

/** Changes closer together than this are one movement; this long after the last, the picture sharpens. */
const REST_MS = 200;
const BAKE_AHEAD_EVERY_MS = 1000;

/** Whether the stage shows full bakes, rather than stand-ins. */
export const usePreview = create<{ isComplete: boolean }>(() => ({ isComplete: true }));

interface Drawn extends Size {
  readonly piece: Piece;
  readonly time: number;
}

/** Keeps a canvas showing the piece at the playhead. It draws only when something has changed. */
export class Preview {
  private readonly painter: Painter;
  private readonly governor = new ResolutionGovernor();
  private readonly stops: (() => void)[];
  private size?: Size;
  private drawn?: Drawn;
  private hasNewBake = false;
  private isMoving = false;
  private changedAt = -Infinity;
  private bakedAheadAt = -Infinity;
  private restTimer?: number;
  private timing?: { startedAt: number; drawMs: number };

  constructor(canvas: HTMLCanvasElement) {
    this.painter = new Painter(canvas, bakery);
    usePreview.setState({ isComplete: false });
    const redraw = (): void => {
      this.hasNewBake = true;
      requestFrame();
    };
    const listening = new AbortController();
    canvas.addEventListener('webglcontextrestored', redraw, { signal: listening.signal });
    // A move to a screen of another density resizes no element.
    window.addEventListener('resize', requestFrame, { signal: listening.signal });
    this.stops = [
      () => listening.abort(),
      onFrame(() => this.frame()),
      useDocument.subscribe(requestFrame),
      useSources.subscribe((now, before) => now.sources !== before.sources && redraw()),
      bakery.subscribe(() => usePreview.getState().isComplete || redraw()),
    ];
  }

  /** In CSS pixels. */
  resize(size: Size): void {
    this.size = size;
    requestFrame();
  }

  dispose(): void {
    this.stops.forEach((stop) => stop());
    clearTimeout(this.restTimer);
    this.painter.dispose();
    usePreview.setState({ isComplete: true });
  }

  private frame(): void {
    const now = performance.now();
    if (this.timing) this.governor.record({ totalMs: now - this.timing.startedAt, drawMs: this.timing.drawMs });
    this.timing = undefined;
    if (!this.size) return;

    const [piece, time] = [currentPiece(), transport.time];
    const { playing } = useTransport.getState();
    const hasChanged = piece !== this.drawn?.piece || time !== this.drawn.time;
    if (hasChanged) this.noteChange(now, playing);
    const scale = devicePixelRatio * (this.isMoving ? this.governor.scale : 1);
    const [width, height] = [this.size.width, this.size.height].map((side) => Math.max(1, Math.round(side * scale)));
    if (!hasChanged && !this.hasNewBake && width === this.drawn?.width && height === this.drawn.height) return;

    const view = { time, width, height };
    const { complete } = this.painter.draw(piece, view);
    if (this.isMoving) {
      // Waiting for the GPU also keeps frames from queueing up behind the sound.
      this.painter.finish();
      this.timing = { startedAt: now, drawMs: performance.now() - now };
      requestFrame();
    }
    if (piece !== this.drawn?.piece || now - this.bakedAheadAt > BAKE_AHEAD_EVERY_MS) {
      bakery.bakeAhead(piece, view);
      this.bakedAheadAt = now;
    }
    this.drawn = { piece, ...view };
    this.hasNewBake = false;
    if (complete !== usePreview.getState().isComplete) usePreview.setState({ isComplete: complete });
  }

  private noteChange(now: number, playing: boolean): void {
    this.isMoving ||= playing || now - this.changedAt < REST_MS;
    this.changedAt = now;
    this.sharpenAtRest();
  }

  private sharpenAtRest(): void {
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => {
      if (useTransport.getState().playing) return this.sharpenAtRest();
      this.isMoving = false;
      requestFrame();
    }, REST_MS);
  }
}
