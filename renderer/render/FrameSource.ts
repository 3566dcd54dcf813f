import { frameTime, type Piece, type Rect, shotAt, type Sources, unionOf } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import type { Frame } from '@moyun/core/encoding';
import { type Bakery, Painter, type View } from '@moyun/core/picture';
import { bakeryOf } from './bakeryOf';

/** An export never goes back, so a mark that has been flattened is rarely wanted again. */
const MAX_MARK_BYTES = 16e6;

/** Draws a task's frames into one buffer, reading back only what changed. It starts the first bakes at once. */
export class FrameSource {
  private readonly bakery: Bakery;
  private readonly painter: Painter;
  private readonly gl: WebGL2RenderingContext;
  private readonly rgba: Uint8Array;

  constructor(
    private readonly piece: Piece,
    sources: Sources,
    private readonly task: RenderTask,
  ) {
    const canvas = new OffscreenCanvas(task.width, task.height);
    this.bakery = bakeryOf(sources);
    this.painter = new Painter(canvas, this.bakery, MAX_MARK_BYTES);
    this.gl = canvas.getContext('webgl2')!;
    this.rgba = new Uint8Array(4 * task.width * task.height);
    if (task.frameCount > 1) this.bakery.bakeAhead(piece, this.viewOf(0));
  }

  /** Every frame of the task, in order. Memory stays flat, since each shot's bakes go when it ends. */
  async *all(reportProgress: (share: number) => Promise<void>): AsyncIterable<Frame> {
    const { frameCount } = this.task;
    let [done, lastShot] = [0, -1];
    for await (const frame of this.draw(Array.from({ length: frameCount }, (_, index) => index))) {
      yield frame;
      const view = this.viewOf(done);
      const shot = shotAt(this.piece, view.time).index;
      if (done > 0 && shot !== lastShot) this.bakery.forgetPast(this.piece, view);
      lastShot = shot;
      // Waiting for the answer lets in the messages of the sound and the encoders, which come only between tasks.
      await reportProgress(++done / frameCount);
    }
  }

  /** Some frames, counted from the task's first. While the caller works on one, the next is already being drawn. */
  async *draw(indices: readonly number[]): AsyncIterable<Frame> {
    let coming = await this.start(indices[0]);
    for (let next = 1; next <= indices.length; next++) {
      const changed = coming;
      if (changed.length) this.painter.readPixels(this.rgba, unionOf(changed));
      this.checkContext();
      if (next < indices.length) coming = await this.start(indices[next]);
      yield { rgba: this.rgba, changed };
    }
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
      if (this.task.frameCount > 1) this.bakery.bakeAhead(piece, view);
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
