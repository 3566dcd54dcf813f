import { boxBlur } from '../../fields/blur';
import { noise2 } from '../../math/noise';
import type { Patch } from '../../wet/patch';

/** Calls back with each cell and its centre in mark space. */
export function eachPoint(patch: Patch, visit: (cell: number, x: number, y: number) => void): void {
  const { width, height, region, cellsPerUnit } = patch;
  for (let row = 0, cell = 0; row < height; row++) {
    const y = region[1] + (row + 0.5) / cellsPerUnit;
    for (let column = 0; column < width; column++) visit(cell++, region[0] + (column + 0.5) / cellsPerUnit, y);
  }
}

/** A blur whose radius is in mark units. */
export function soften(patch: Patch, field: Float32Array, radius: number): Float32Array {
  return boxBlur(field, patch.width, Math.max(1, Math.round(radius * patch.cellsPerUnit)), 2);
}

/** Rounded lobes that meet in sharp creases, from about -1 to 1. */
export function billows(x: number, y: number, lane: number): number {
  return (
    1.5 * Math.abs(noise2(17 * x + lane, 17 * y)) +
    0.9 * Math.abs(noise2(43 * x, 43 * y + lane)) +
    0.45 * Math.abs(noise2(107 * x + lane, 107 * y + lane)) -
    1.1
  );
}
