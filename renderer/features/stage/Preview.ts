import { compose, invert, type Piece, type Rect, unitToRect } from '@moyun/core';
import { Painter, type View } from '@moyun/core/picture';
import { useDocument } from '../../base/document/documentStore';
import { onFrame, requestFrame } from '../../base/playback/frameLoop';
import { IDLE_PREVIEW, reportPreview, usePreview } from '../../base/playback/previewState';
import { useTransport } from '../../base/playback/transport';
import { bakery, useSources } from '../../base/sources/sources';
import { releaseContext } from '../../base/viewport/releaseContext';
import { ResolutionGovernor } from '../../base/viewport/ResolutionGovernor';
import { scaledSize } from '../../base/viewport/viewport';
import { looksAlike } from './looksAlike';
import { Replay } from './Replay';
import { pictureView } from './sheetViewport';
import { soloed, useSolo } from './solo';
import { currentView, useStage } from './stageStore';
import { pieceOnStage, useSitting } from './tools/sitting';

/** Changes closer together than this are one movement; this long after the last, the picture sharpens. */
const REST_MS = 200;
const BAKE_AHEAD_EVERY_MS = 1000;
/** A loop counts as being cached until this long after its last new frame. */
const CACHING_LINGERS_MS = 1500;
/** The side of a square of the checkerboard, in CSS pixels. */
const CHECK_PIXELS = 8;

/** Keeps a canvas showing the piece at the playhead. It draws only when something has changed. */
export class Preview {
  private readonly painter: Painter;
  private readonly gl: WebGL2RenderingContext;
  private readonly replay: Replay;
  private readonly governor = new ResolutionGovernor();
  private readonly stops: (() => void)[];
  /** What was asked for last, at full size. */
  private shown?: { readonly piece: Piece; readonly view: View };
  /** The canvas holds that, at that size. */
  private isSharp = false;
  /** The part of the sheet that was drawn last, if that was not the frame. */
  private drawnRegion?: Rect;
  private hasNewBake = false;
  private isMoving = false;
  private isDrawing = false;
  private hasHeadStart = false;
  private changedAt = -Infinity;
  private bakedAheadAt = -Infinity;
  private cachedAt = -Infinity;
  private restTimer?: number;
  private timing?: { startedAt: number; drawMs: number };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly replayCanvas: HTMLCanvasElement,
  ) {
    this.painter = new Painter(canvas, bakery);
    this.gl = canvas.getContext('webgl2')!;
    this.replay = new Replay(replayCanvas);
    const redraw = (): void => {
      this.hasNewBake = true;
      requestFrame();
    };
    // A move to a screen of another density resizes no element.
    window.addEventListener('resize', requestFrame);
    this.stops = [
      () => window.removeEventListener('resize', requestFrame),
      onFrame(() => this.unlessLost(() => this.frame())),
      useDocument.subscribe(() => this.unlessLost(() => this.startOnEdit())),
      useStage.subscribe(requestFrame),
      useSolo.subscribe(requestFrame),
      useSitting.subscribe(requestFrame),
      useSources.subscribe((now, before) => now.sources !== before.sources && redraw()),
      bakery.subscribe(() => usePreview.getState().isComplete || redraw()),
    ];
    reportPreview({ isComplete: false });
    requestFrame();
  }

  dispose(): void {
    this.stops.forEach((stop) => stop());
    clearTimeout(this.restTimer);
    this.painter.dispose();
    releaseContext(this.canvas);
    reportPreview(IDLE_PREVIEW);
  }

  private unlessLost(job: () => void): void {
    try {
      if (!this.gl.isContextLost()) job();
    } catch (error) {
      // Whoever owns the canvas hears of the loss, and starts again.
      if (!this.gl.isContextLost()) throw error;
    }
  }

  /** The GPU draws an edit while React is still rendering it, and not after. One edit a frame gets this head start. */
  private startOnEdit(): void {
    requestFrame();
    if (this.hasHeadStart || useTransport.getState().playing) return;
    this.hasHeadStart = true;
    this.update(performance.now());
  }

  private frame(): void {
    const now = performance.now();
    if (this.timing) this.governor.record({ totalMs: now - this.timing.startedAt, drawMs: this.timing.drawMs });
    this.timing = undefined;
    this.hasHeadStart = false;
    this.update(now);
    this.finish();
  }

  /** Waiting for the GPU keeps frames from queueing up behind the sound or the pointer. */
  private finish(): void {
    if (this.isDrawing) this.painter.finish();
    this.isDrawing = false;
  }

  private update(now: number): void {
    const [piece, filmView, before] = [soloed(pieceOnStage()), currentView(), this.shown];
    const { viewport, pass } = useStage.getState();
    const view = { ...pictureView(viewport, filmView, devicePixelRatio), pass };
    const kindOf = ({ layout, pass, region }: View): string => JSON.stringify([layout, pass, !region]);
    const isEdited =
      before !== undefined && (!looksAlike(piece, before.piece, view.time) || kindOf(view) !== kindOf(before.view));
    const isRetimed = before !== undefined && view.time !== before.view.time;
    const isResized =
      view.width !== before?.view.width ||
      view.height !== before.view.height ||
      String(view.region) !== String(before.view.region);
    const { playing } = useTransport.getState();
    if (isEdited || isRetimed || (isResized && before)) {
      // A single step in time repaints little, so it is drawn sharp at once.
      this.isMoving ||= playing || isEdited || isResized || now - this.changedAt < REST_MS;
      this.changedAt = now;
      this.isSharp = false;
      this.sharpenAtRest();
    }
    this.shown = { piece, view };
    // While the frame is zoomed or its panel resized, the picture that is there is stretched.
    if (!isEdited && !isRetimed && !this.hasNewBake && (this.isSharp || this.isMoving))
      return this.stretchTo(view.region);
    this.drawnRegion = view.region;
    this.stretchTo(view.region);

    this.replay.goTo(piece, view);
    if (playing && isRetimed) this.play(piece, view, now);
    else if (!this.isMoving) this.draw(piece, view, 1);
    else if (!this.showKept(view)) this.draw(piece, view, playing ? this.governor.scale : this.governor.editScale);
    if (isEdited || now - this.bakedAheadAt > BAKE_AHEAD_EVERY_MS) {
      bakery.bakeAhead(piece, { ...view, ...view.frame });
      this.bakedAheadAt = now;
    }
    this.hasNewBake = false;
    reportPreview({ isCaching: playing && now - this.cachedAt < CACHING_LINGERS_MS });
  }

  /** Keeps what was drawn of the sheet in its place while another part of it comes into view. */
  private stretchTo(region?: Rect): void {
    let transform = '';
    if (region && this.drawnRegion && String(region) !== String(this.drawnRegion)) {
      const [scale, , , scaleDown, x, y] = compose(invert(unitToRect(region)), unitToRect(this.drawnRegion));
      transform = `translate(${100 * x}%, ${100 * y}%) scale(${scale}, ${scaleDown})`;
    }
    for (const { style } of [this.canvas, this.replayCanvas]) style.transform = transform;
  }

  /** The first pass keeps time, at whatever size that takes. Later ones are at full size, and fill the cache. */
  private play(piece: Piece, view: View, now: number): void {
    const { scale } = this.governor;
    const isWorthKeeping = this.replay.play(view) && useTransport.getState().looping;
    if (this.showKept(view)) return;
    if (isWorthKeeping && scale < 1 && useStage.getState().sharpensLoops) {
      if (this.draw(piece, view, 1)) this.replay.keep(this.painter);
      this.cachedAt = now;
    } else {
      this.draw(piece, view, scale);
      this.finish();
      this.timing = { startedAt: now, drawMs: performance.now() - now };
    }
  }

  private showKept(view: View): boolean {
    const isKept = this.replay.show(view);
    if (isKept) reportPreview({ isComplete: true });
    return isKept;
  }

  /** Says whether every bake was at hand. */
  private draw(piece: Piece, view: View, scale: number): boolean {
    const size = scaledSize(view, scale);
    const [startedAt, isAfresh] = [performance.now(), size.width !== this.canvas.width];
    const checkPixels = CHECK_PIXELS * devicePixelRatio * scale;
    const { complete } = this.painter.draw(piece, { ...view, ...size }, { isDraft: scale < 1, checkPixels });
    this.gl.flush();
    this.isDrawing = true;
    if (scale === 1) {
      this.finish();
      this.governor.recordFull(performance.now() - startedAt, isAfresh);
    }
    this.replay.hide();
    this.isSharp = scale === 1;
    reportPreview({ isComplete: complete });
    return complete;
  }

  private sharpenAtRest(): void {
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => {
      if (useTransport.getState().playing) return this.sharpenAtRest();
      this.isMoving = false;
      reportPreview({ isCaching: false });
      requestFrame();
    }, REST_MS);
  }
}
