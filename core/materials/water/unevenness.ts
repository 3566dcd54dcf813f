import { noise2 } from '../../basics/math/noise';
import type { Random } from '../../basics/math/random';
import { clamp } from '../../basics/math/scalar';
import { type CellGrid, emptyField } from './cellGrid';
import type { Patch } from './patch';

const LOBES = [
  [0.16, 0.5],
  [0.05, 0.5],
  [0.016, 0.25],
] as const;

/** Rounded lobes that meet in sharp creases, from about -1 to 1. */
export function billows(x: number, y: number, lane: number): number {
  return (
    1.5 * Math.abs(noise2(17 * x + lane, 17 * y)) +
    0.9 * Math.abs(noise2(43 * x, 43 * y + lane)) +
    0.45 * Math.abs(noise2(107 * x + lane, 107 * y + lane)) -
    1.1
  );
}

/** Noise from about -1 to 1, from [size in mark units, weight] octaves, which is the same on any grid. */
export function cloudsOn(
  grid: CellGrid,
  octaves: readonly (readonly [number, number])[],
  random: Random,
): Float32Array {
  const { width, height, region, cellsPerUnit } = grid;
  const clouds = emptyField(grid);
  for (const [size, weight] of octaves) {
    const [left, top] = [random(0, 200) + region[0] / size, random(0, 200) + region[1] / size];
    const step = 1 / (size * cellsPerUnit);
    // An octave finer than the grid would only add grit.
    const shown = weight * clamp(1 / step - 1);
    for (let y = 0, i = 0; shown && y < height; y++) {
      for (let x = 0; x < width; x++) clouds[i++] += shown * noise2(left + x * step, top + y * step);
    }
  }
  return clouds;
}

/** What it costs water to cross each cell: fibres, and thick and thin places that make a front bulge in lobes. */
export function lobedResistance(patch: Patch, random: Random): Float32Array {
  const resistance = cloudsOn(patch, LOBES, random);
  for (let i = 0; i < resistance.length; i++) resistance[i] = patch.resistance[i] * Math.exp(resistance[i]);
  return resistance;
}
