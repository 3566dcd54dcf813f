import { cloudTile, sampleTile } from '../../../../basics/fields/cloudTile';
import { createRandom } from '../../../../basics/math/random';

/** Noise repeats after this many units, so any offset below it picks a fresh part. */
export const NOISE_SIDE = 512;

const WRAP = NOISE_SIDE - 1;
const ROW_SHIFT = 9;
const HALF_SIDE = NOISE_SIDE / 2;
/** Keeps coordinates positive, where truncating is the same as rounding down. */
const BIAS = 256 * NOISE_SIDE;
const CLOUD_OCTAVES = [
  [11, 1],
  [5, 0.62],
  [2, 0.38],
  [1, 0.2],
  [0, 0.12],
] as const;
const TOOTH_OCTAVES = [
  [1, 1],
  [0, 0.6],
] as const;

const CLOUD = new Float32Array(NOISE_SIDE * NOISE_SIDE);
const TOOTH = new Float32Array(HALF_SIDE * HALF_SIDE);

/** Fills the tables on first use, so that importing them costs nothing. */
export function prepareGrain(): void {
  if (CLOUD[0]) return;
  const random = createRandom(5);
  const half = cloudTile(HALF_SIDE, CLOUD_OCTAVES, random);
  for (let i = 0; i < CLOUD.length; i++) CLOUD[i] = sampleTile(half, HALF_SIDE, (i & WRAP) / 2, (i >> ROW_SHIFT) / 2);
  TOOTH.set(cloudTile(HALF_SIDE, TOOTH_OCTAVES, random));
}

/** Clouds about 64 units across with finer detail, and a deviation of 1. */
export function cloud(x: number, y: number): number {
  const column = (x + BIAS) | 0;
  const row = (y + BIAS) | 0;
  const across = x + BIAS - column;
  const left = column & WRAP;
  const right = (column + 1) & WRAP;
  const above = (row & WRAP) << ROW_SHIFT;
  const below = ((row + 1) & WRAP) << ROW_SHIFT;
  const top = CLOUD[above | left] + (CLOUD[above | right] - CLOUD[above | left]) * across;
  const bottom = CLOUD[below | left] + (CLOUD[below | right] - CLOUD[below | left]) * across;
  return top + (bottom - top) * (y + BIAS - row);
}

/** The same clouds unfiltered: quicker, and as good wherever they change from one cell to the next. */
export function speck(x: number, y: number): number {
  return CLOUD[(((y + BIAS) & WRAP) << ROW_SHIFT) | ((x + BIAS) & WRAP)];
}

/** The height of the paper at a cell, with a deviation of 1. */
export function tooth(column: number, row: number): number {
  return TOOTH[(row & (HALF_SIDE - 1)) * HALF_SIDE + (column & (HALF_SIDE - 1))];
}

/** A smooth step from 0 to 1. */
export function ease(share: number): number {
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}
