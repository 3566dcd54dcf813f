import { frameTime, type Piece, type Sources } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import { Painter } from '@moyun/core/picture';
import { bakeryOf } from './bakeryOf';

/**
 * Starts the first bakes at once, and gives the task's frames as RGBA rows in one reused buffer.
 * While the caller works on a frame, the next is already being drawn.
 */
export function drawFrames(
  piece: Piece,
  sources: Sources,
  { width, height, layout, pass, time, firstFrame, frameCount }: RenderTask,
  reportProgress: (share: number) => Promise<void>,
): AsyncIterable<Uint8Array> {
  const viewOf = (index: number) => ({
    width,
    height,
    layout,
    pass,
    time: time ?? frameTime(firstFrame + index, piece.fps),
  });
  const bakery = bakeryOf(sources);
  const canvas = new OffscreenCanvas(width, height);
  const painter = new Painter(canvas, bakery);
  const gl = canvas.getContext('webgl2')!;

  async function startDrawing(index: number): Promise<void> {
    const view = viewOf(index);
    const prepared = painter.prepare(piece, view);
    if (frameCount > 1) bakery.bakeAhead(piece, view);
    await prepared;
    painter.draw(piece, view);
    gl.flush();
  }

  const first = startDrawing(0);
  // The first frame asked for meets any failure.
  first.catch(() => {});
  return (async function* () {
    const pixels = new Uint8Array(width * height * 4);
    await first;
    for (let index = 0; index < frameCount; index++) {
      painter.readPixels(pixels);
      // WebGL shrinks a canvas that is too large without a word.
      if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height) {
        throw new Error(`this machine's graphics cannot draw ${width}×${height}; choose a smaller size`);
      }
      if (index + 1 < frameCount) await startDrawing(index + 1);
      yield pixels;
      // Waiting for the answer lets in the messages of the sound and the encoders, which come only between tasks.
      await reportProgress((index + 1) / frameCount);
    }
  })();
}
