// Motion that needs no keys. Each takes a count of cycles, and stays within -1 to 1.
import type { Point } from '../basics/math/affine';
import { noise1 } from '../basics/math/noise';
import { hashSeed } from '../basics/math/random';

/** Of a swing: the most by which the wind reaches one mark later than another. */
const MOST_LAG = 0.25;
const NOISE_CELLS = 60_000;

const cornerOf = (seed: number, name: string): number => hashSeed(seed, name) % NOISE_CELLS;

/** One wind moves a whole shot, in gusts. Each mark lags it a little, and has a flutter of its own. */
export function swayAt(cycles: number, seed: number): number {
  const own = cornerOf(seed, 'sway');
  const phase = cycles - (MOST_LAG * own) / NOISE_CELLS;
  const gust = 0.75 + 0.25 * noise1(0.37 * phase + 11);
  const swing = Math.sin(2 * Math.PI * (phase + 0.12 * noise1(0.5 * phase + 97)));
  return 0.88 * gust * swing + 0.12 * noise1(2.3 * phase + own);
}

/** Two unrelated noises to an axis, since one alone comes to a stop at every cell. */
export function roamAt(cycles: number, seed: number): Point {
  const [x, y] = ['across', 'down'].map((axis) => {
    const corner = cornerOf(seed, axis) + (axis === 'down' ? 0.5 : 0);
    return 0.7 * noise1(cycles + corner) + 0.3 * noise1(1.618 * cycles + corner / 2 + 0.3);
  });
  return [x, y];
}
