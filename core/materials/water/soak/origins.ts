import type { Point } from '../../../basics/math/affine';
import type { Random } from '../../../basics/math/random';
import { length, radians } from '../../../basics/math/scalar';
import { pointOf } from '../cellGrid';
import type { Origin } from '../flood';
import { nearestInked, type ShapePatch } from './shapePatch';

/** In mark units: how far the first touch has spread when the last lands, for two touches and for very many. */
const STAGGER = [0.14, 0.7];
const DARTS = 600;

/** Cells of the shape, no nearer to one another or to those `taken` than `apart`. */
export function scatterCells(
  shape: ShapePatch,
  apart: number,
  random: Random,
  taken: readonly number[] = [],
): number[] {
  const { width, mask, box, region, cellsPerUnit } = shape;
  const cells = [...taken];
  for (let dart = 0; dart < DARTS; dart++) {
    // Thrown in mark space, so that a coarse bake picks the same spots.
    const column = Math.floor((random(box[0], box[2]) - region[0]) * cellsPerUnit);
    const row = Math.floor((random(box[1], box[3]) - region[1]) * cellsPerUnit);
    const cell = row * width + column;
    if (mask[cell] < 0.3) continue;
    const isClear = (other: number): boolean =>
      length((other % width) - column, Math.floor(other / width) - row) > apart * cellsPerUnit;
    if (cells.every(isClear)) cells.push(cell);
  }
  return cells.slice(taken.length);
}

/** Each touch lands on the nearest part of the shape, a little after the one before. */
export function touchOrigins(shape: ShapePatch, points: readonly Point[]): Origin[] {
  const stagger = Math.min(STAGGER[1], STAGGER[0] * Math.sqrt(points.length - 1));
  return points.map((point, index) => ({
    cell: nearestInked(shape, point),
    level: (stagger * index) / Math.max(1, points.length - 1),
  }));
}

/** A straight front, entering by the sides of the patch that it faces. */
export function edgeOrigins(shape: ShapePatch, degrees: number): Origin[] {
  const { width, height } = shape;
  const [across, down] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  const cells: number[] = [];
  if (Math.abs(across) > 0.01)
    for (let y = 1; y < height - 1; y++) cells.push(y * width + (across > 0 ? 1 : width - 2));
  if (Math.abs(down) > 0.01) for (let x = 1; x < width - 1; x++) cells.push((down > 0 ? 1 : height - 2) * width + x);
  return cells.map((cell) => {
    const [x, y] = pointOf(shape, cell);
    return { cell, level: x * across + y * down };
  });
}
