import { frameTime, type Piece, type Rect, shotAt, type Sources, unionOf } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import type { Frame } from '@moyun/core/encoding';
import { type Bakery, Painter, type View } from '@moyun/core/picture';
import { bakeryOf } from '../base/baking/createBakery';

/** An export never goes back, so a mark that has been flattened is rarely wanted again. */
const MAX_MARK_BYTES = 16e6;

export interface Frames {
  /** Every frame of the task, in order. */
  all(reportProgress: (share: number) => Promise<void>): AsyncIterable<Frame>;
  /** Some frames, counted from the task's first. */
  draw(indices: readonly number[]): AsyncIterable<Frame>;
}

/** Draws a task's frames into one buffer, reading back only what changed. It starts the first bakes at once. */
export class FrameSource implements Frames {
  private readonly bakery: Bakery;
  private readonly painter: Painter;
  private readonly gl: WebGL2RenderingContext;
  private readonly rgba: Uint8Array;
  private lastShot?: number;

  constructor(
    private readonly piece: Piece,
    sources: Sources,
    private task: RenderTask,
  ) {
    const canvas = new OffscreenCanvas(task.width, task.height);
    this.bakery = bakeryOf(sources);
    this.painter = new Painter(canvas, this.bakery, MAX_MARK_BYTES);
    this.gl = canvas.getContext('webgl2')!;
    this.rgba = new Uint8Array(4 * task.width * task.height);
    this.turnTo(task);
  }

  /** Takes up other frames of the same view, with the bakes and the flattened sheet as they are. */
  turnTo(task: RenderTask): this {
    this.task = task;
    if (task.frameCount > 1) this.bakeAhead(this.viewOf(0));
    return this;
  }

  /** Memory stays flat, since each shot's bakes go when it ends. */
  async *all(reportProgress: (share: number) => Promise<void>): AsyncIterable<Frame> {
    const { frameCount } = this.task;
    let done = 0;
    for await (const frame of this.draw(Array.from({ length: frameCount }, (_, index) => index))) {
      yield frame;
      const view = this.viewOf(done);
      const shot = shotAt(this.piece, view.time).index;
      if (shot !== (this.lastShot ?? shot)) this.bakery.forgetPast(this.piece, view);
      this.lastShot = shot;
      // Waiting for the answer lets in the messages of the sound and the encoders, which come only between tasks.
      await reportProgress(++done / frameCount);
    }
  }

  /** While the caller works on one frame, the next is already being drawn. */
  async *draw(indices: readonly number[]): AsyncIterable<Frame> {
    await this.start(indices[0]);
    // The caller has not seen what was drawn before.
    let coming: readonly Rect[] = [[0, 0, this.task.width, this.task.height]];
    for (let next = 1; next <= indices.length; next++) {
      const changed = coming;
      if (changed.length) this.painter.readPixels(this.rgba, unionOf(changed));
      this.checkContext();
      if (next < indices.length) coming = await this.start(indices[next]);
      yield { rgba: this.rgba, changed };
    }
  }

  private bakeAhead(view: View): void {
    this.bakery.bakeAhead(this.piece, view, this.viewOf(this.task.frameCount - 1).time);
  }

  private viewOf(index: number): View {
    const { width, height, layout, pass, time, firstFrame } = this.task;
    return { width, height, layout, pass, time: time ?? frameTime(firstFrame + index, this.piece.fps) };
  }

  private async start(index: number): Promise<readonly Rect[]> {
    const { piece, painter, gl } = this;
    const view = this.viewOf(index);
    try {
      const prepared = painter.prepare(piece, view);
      if (this.task.frameCount > 1) this.bakeAhead(view);
      await prepared;
      const { changed } = painter.draw(piece, view);
      gl.flush();
      return changed;
    } finally {
      // Whatever failed on a lost context, the loss is the cause.
      this.checkContext();
    }
  }

  private checkContext(): void {
    const { width, height } = this.task;
    if (this.gl.isContextLost()) throw new Error('the graphics context was lost; try again, or at a smaller size');
    // WebGL shrinks a canvas that is too large without a word.
    if (this.gl.drawingBufferWidth !== width || this.gl.drawingBufferHeight !== height) {
      throw new Error(`this machine's graphics cannot draw ${width}×${height}; choose a smaller size`);
    }
  }
}
