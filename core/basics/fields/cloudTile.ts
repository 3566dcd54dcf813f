import type { Random } from '../math/random';
import { boxBlur } from './blur';

/** Shifts and scales a field, in place, to a mean of 0 and a standard deviation of 1. */
export function standardise(field: Float32Array): Float32Array {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < field.length; i++) {
    sum += field[i];
    squares += field[i] * field[i];
  }
  const mean = sum / field.length;
  const scale = 1 / Math.sqrt(squares / field.length - mean * mean || 1);
  for (let i = 0; i < field.length; i++) field[i] = (field[i] - mean) * scale;
  return field;
}

export function whiteNoise(cells: number, random: Random): Float32Array {
  const field = new Float32Array(cells);
  for (let i = 0; i < cells; i++) field[i] = random() - 0.5;
  return field;
}

/** A seamless square of noise with no grid in it and a deviation of 1, from [blur radius, weight] octaves. */
export function cloudTile(side: number, octaves: readonly (readonly [number, number])[], random: Random): Float32Array {
  const cloud = new Float32Array(side * side);
  for (const [radius, weight] of octaves) {
    const octave = standardise(boxBlur(whiteNoise(cloud.length, random), side, radius, 3));
    for (let i = 0; i < cloud.length; i++) cloud[i] += weight * octave[i];
  }
  return standardise(cloud);
}

/** Reads a seamless square between its cells, at coordinates of 0 or more. */
export function sampleTile(tile: Float32Array, side: number, x: number, y: number): number {
  const column = x | 0;
  const row = y | 0;
  const left = column % side;
  const right = (column + 1) % side;
  const above = (row % side) * side;
  const below = ((row + 1) % side) * side;
  const top = tile[above + left] + (tile[above + right] - tile[above + left]) * (x - column);
  const bottom = tile[below + left] + (tile[below + right] - tile[below + left]) * (x - column);
  return top + (bottom - top) * (y - row);
}
