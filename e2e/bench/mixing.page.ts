import { createPiece } from '@moyun/core';
import { Painter } from '@moyun/core/picture';
import { mixRequest } from '../../core/engine/baking/mixRequest';
import { shotPlan } from '../../core/scene/shotPlan';
import { bakery, type Fields, paint } from '../lab/picture.page';

export * from './drawing.page';

const FRAME = { width: 1920, height: 1080 };
const TICK_MS = 5;

/** Simulates a piece's first shot, and tells how long that took, what it left, and the page's longest stall meanwhile. */
export async function timeMixing(fields: Fields) {
  const piece = createPiece(fields);
  const pools = new Set(
    shotPlan(piece, 0, { ...FRAME, sources: bakery.sources }).beats.flatMap(({ wet }) => wet?.pool ?? []),
  );
  let [stall, last, bytes] = [0, performance.now(), 0];
  const ticker = setInterval(
    () => ([stall, last] = [Math.max(stall, performance.now() - last), performance.now()]),
    TICK_MS,
  );
  const start = performance.now();
  for (const pool of pools) {
    const outcome = await bakery.bake(mixRequest(pool));
    if ('error' in outcome) throw outcome.error;
    bytes += outcome.bytes;
  }
  clearInterval(ticker);
  return { ms: performance.now() - start, bytes, stall, pools: pools.size };
}

/** Milliseconds for each of some frames, out of order, once all that they need is baked. */
export async function timeSeeks(fields: Fields, times: number[]): Promise<number[]> {
  const [piece, by] = [createPiece(fields), new Painter(new OffscreenCanvas(16, 16), bakery)];
  for (const time of times) await paint(piece, { time, ...FRAME }, by);
  by.finish();
  const taken = [];
  for (const time of times) {
    const start = performance.now();
    await paint(piece, { time, ...FRAME }, by);
    by.finish();
    taken.push(performance.now() - start);
  }
  by.dispose();
  return taken;
}
