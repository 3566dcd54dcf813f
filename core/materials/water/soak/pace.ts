import { clamp } from '../../../basics/math/scalar';

const STEPS = 128;
/** Against the mean: how long the front takes over a stretch with nothing in it. */
const EMPTY_STEP = 0.3;

/** How far the front has come at evenly spaced progress. It hurries over gaps and lingers where there is much to fill. */
export function paceOf(distances: Float32Array, inked: Int32Array, furthest: number): Float32Array {
  const areas = new Float64Array(STEPS);
  for (const cell of inked) areas[Math.min(STEPS - 1, Math.floor((STEPS * distances[cell]) / furthest))]++;
  const clocks = [0];
  for (const area of areas) clocks.push(clocks.at(-1)! + EMPTY_STEP + Math.sqrt((area * STEPS) / inked.length));
  return Float32Array.from(
    { length: STEPS + 1 },
    (_, step) => furthest * shareAt(clocks, (clocks[STEPS] * step) / STEPS),
  );
}

/** How far along a rising table it reaches some value, from 0 to 1. */
export function shareAt(table: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let span = STEPS / 2; span >= 1; span /= 2) if (table[low + span] <= value) low += span;
  return clamp((low + (value - table[low]) / (table[low + 1] - table[low])) / STEPS);
}
