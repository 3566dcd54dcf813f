import { clamp, frameAt, frameTime, type Piece } from '@moyun/core';
import { type Bakery, Painter, type View } from '@moyun/core/picture';
import { ResolutionGovernor } from '../base/viewport/ResolutionGovernor';
import type { Clock } from './Clock';
import type { PlayerPayload } from './playerPage';

/** A bake that takes longer than this holds the sound, as a stalled video would. */
const PATIENCE_MS = 150;

const nextPaint = (): Promise<number> => new Promise(requestAnimationFrame);

/** Plays a piece on a canvas. Times are seconds from its first exported frame. Sends `change`, `ended` and `error`. */
export class Player extends EventTarget {
  readonly duration: number;
  readonly fps: number;
  private readonly painter: Painter;
  private readonly governor = new ResolutionGovernor();
  /** Stands for one spell of playing. */
  private run?: symbol;
  /** Draws take turns, since each may wait for bakes. */
  private drawing: Promise<unknown> = Promise.resolve();

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly piece: Piece,
    private readonly payload: PlayerPayload,
    private readonly bakery: Bakery,
    private readonly clock: Clock,
  ) {
    super();
    this.fps = piece.fps;
    this.duration = frameTime(payload.frameCount, piece.fps);
    this.painter = new Painter(canvas, bakery);
    canvas.addEventListener('webglcontextrestored', () => this.seek(this.time));
  }

  get time(): number {
    return Math.min(this.clock.time, this.duration);
  }

  get isPlaying(): boolean {
    return this.run !== undefined;
  }

  /** Pauses, and resolves once the canvas shows that moment exactly as a still would, at the exported size. */
  async renderFrame(seconds: number): Promise<HTMLCanvasElement> {
    if (!Number.isFinite(seconds)) throw new TypeError('renderFrame takes a time in seconds');
    const time = clamp(seconds, 0, this.duration);
    this.halt();
    this.moveTo(time);
    await this.inTurn(() => this.paint(this.viewAt(time)));
    return this.canvas;
  }

  play(): void {
    if (this.isPlaying) return;
    const run = (this.run = Symbol());
    this.moveTo(this.time < this.duration ? this.time : 0);
    this.playWhile(() => this.run === run).catch(this.fail);
  }

  pause(): void {
    this.halt();
    this.seek(this.time);
  }

  seek(seconds: number): void {
    if (!Number.isFinite(seconds)) throw new TypeError('seek takes a time in seconds');
    const time = clamp(seconds, 0, this.duration);
    this.moveTo(time);
    // A scrub asks for more frames than can be drawn, and only its latest matters.
    const isWanted = (): boolean => !this.isPlaying && this.time === time;
    this.inTurn(async () => isWanted() && this.paint(this.viewAt(time))).catch(this.fail);
  }

  private readonly fail = (error: Error): void => {
    this.halt();
    this.dispatchEvent(new Event('change'));
    this.dispatchEvent(new ErrorEvent('error', { message: error.message, error }));
  };

  private halt(): void {
    this.run = undefined;
    this.clock.stop();
  }

  private moveTo(time: number): void {
    this.clock.time = time;
    this.dispatchEvent(new Event('change'));
  }

  private inTurn<Result>(draw: () => Promise<Result>): Promise<Result> {
    const turn = this.drawing.then(draw);
    this.drawing = turn.catch(() => {});
    return turn;
  }

  private viewAt(time: number, scale = 1): View {
    const { view, firstFrame, lastSeconds } = this.payload;
    const [width, height] = [view.width, view.height].map((side) => Math.ceil(side * scale));
    return { ...view, width, height, time: Math.min(frameTime(firstFrame, this.fps) + time, lastSeconds) };
  }

  /** Gives the milliseconds spent drawing. */
  private async paint(view: View): Promise<number> {
    const { piece, painter, clock } = this;
    const stall = setTimeout(() => clock.stop(), PATIENCE_MS);
    const prepared = painter.prepare(piece, view);
    this.bakery.bakeAhead(piece, view);
    await prepared.finally(() => clearTimeout(stall));
    const startMs = performance.now();
    painter.draw(piece, view);
    painter.finish();
    return performance.now() - startMs;
  }

  private async playWhile(isCurrent: () => boolean): Promise<void> {
    let shown = -1;
    while (isCurrent() && this.time < this.duration) {
      const frame = frameAt(this.time, this.fps);
      const startMs = performance.now();
      const view = this.viewAt(frameTime(frame, this.fps), this.governor.scale);
      const drawMs = frame === shown ? undefined : await this.inTurn(() => this.paint(view));
      shown = frame;
      if (isCurrent() && !this.clock.isRunning) this.clock.start();
      this.dispatchEvent(new Event('change'));
      await nextPaint();
      if (drawMs !== undefined) this.governor.record({ drawMs, totalMs: performance.now() - startMs });
    }
    if (!isCurrent()) return;
    this.pause();
    this.dispatchEvent(new Event('ended'));
  }
}
