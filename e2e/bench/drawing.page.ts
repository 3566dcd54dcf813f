import { createPiece, frameCount, frameTime, type Piece } from '@moyun/core';
import { Painter, type View } from '@moyun/core/picture';
import { createBakery } from '../../renderer/base/baking/createBakery';
import { bakery, type Fields, paint, painter } from '../lab/picture.page';
import { timeFloors } from './floor.page';

export { useFiles } from '../lab/picture.page';

const FRAMES_PER_FLOOR = 3;

const viewAt = (time: number): View => ({ time, width: 1920, height: 1080 });

function timeDraw(by: Painter, piece: Piece, view: View): { ms: number; complete: boolean } {
  const start = performance.now();
  const { complete } = by.draw(piece, view);
  by.finish();
  return { ms: performance.now() - start, complete };
}

/** Milliseconds for every `stride`th frame from one time to another, in order, with floors in between. */
export async function timeFrames(fields: Fields, from: number, to: number, stride: number) {
  const piece = createPiece(fields);
  const [frames, floors]: number[][] = [[], []];
  for (const time of [to, from]) await paint(piece, viewAt(time));
  for (let frame = 0; frame < frameCount(to - from, piece.fps); frame += stride) {
    const view = viewAt(from + frameTime(frame, piece.fps));
    await painter.prepare(piece, view);
    if (frames.length % FRAMES_PER_FLOOR === 0) floors.push(...timeFloors(1));
    frames.push(timeDraw(painter, piece, view).ms);
  }
  return { frames, floors, cachedBytes: bakery.cachedBytes + painter.markBytes };
}

/** As after a baked slider is moved in a running studio: milliseconds to the stand-in, and to the full bake. */
export async function timeBakes(fields: Fields, time: number) {
  const own = createBakery();
  own.sources = bakery.sources;
  const stage = new Painter(new OffscreenCanvas(16, 16), own);
  const view = { time, width: 960, height: 540 };
  const nextBake = (): Promise<void> => new Promise((resolve) => void own.subscribe(resolve));
  let result = { standIn: 0, full: 0, longestDraw: 0 };
  // The first rounds start the workers, warm their code and compile the shaders.
  for (const seed of [1, 2, 3]) {
    const piece = createPiece({ ...fields, seed });
    const start = performance.now();
    const landings: number[] = [];
    let longestDraw = 0;
    for (;;) {
      const began = performance.now();
      const { complete } = stage.draw(piece, view);
      longestDraw = Math.max(longestDraw, performance.now() - began);
      stage.finish();
      landings.push(performance.now() - start);
      if (complete) break;
      await nextBake();
    }
    result = { standIn: landings[1] ?? landings[0], full: landings[landings.length - 1], longestDraw };
  }
  stage.dispose();
  own.dispose();
  return result;
}
