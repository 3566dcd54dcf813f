import { noise1 } from '../../basics/math/noise';
import type { Random } from '../../basics/math/random';
import { mix, TAU } from '../../basics/math/scalar';

export interface Strands {
  /** How many lie in a million cells. */
  readonly perMillion: number;
  readonly lengths: readonly [shortest: number, longest: number];
  /** Radians a cell, at most. */
  readonly curl: number;
  readonly weight: number;
}

/** Scatters curling fibres, tapered at both ends, over a seamless square. */
export function scatterStrands(field: Float32Array, side: number, strands: Strands, random: Random): Float32Array {
  const count = Math.round((strands.perMillion * field.length) / 1e6);
  for (let strand = 0; strand < count; strand++) {
    const length = mix(strands.lengths[0], strands.lengths[1], random() ** 2);
    const weight = strands.weight * (0.3 + 0.7 * random() ** 2);
    const lane = random(0, 6e4);
    const heading = random(0, TAU);
    // Starting a tile in keeps the coordinates positive wherever the fibre wanders.
    let x = random(side, 2 * side);
    let y = random(side, 2 * side);
    let dx = Math.cos(heading);
    let dy = Math.sin(heading);
    for (let along = 0; along < length; along++) {
      const turn = strands.curl * (noise1(lane + along / 40) + noise1(lane + 99 + along / 7));
      const straight = 1 - (turn * turn) / 2;
      const turnedX = dx * straight - dy * turn;
      dy = dy * straight + dx * turn;
      dx = turnedX;
      x += dx;
      y += dy;
      const taper = Math.min(1, (4 * Math.min(along, length - along)) / length);
      splat(field, side, x, y, weight * taper * (1 + 0.4 * noise1(lane + 300 + along / 11)));
    }
  }
  return field;
}

function splat(field: Float32Array, side: number, x: number, y: number, amount: number): void {
  const column = x | 0;
  const row = y | 0;
  const right = x - column;
  const lower = amount * (y - row);
  const upper = amount - lower;
  const above = (row % side) * side;
  const below = ((row + 1) % side) * side;
  field[above + (column % side)] += upper * (1 - right);
  field[above + ((column + 1) % side)] += upper * right;
  field[below + (column % side)] += lower * (1 - right);
  field[below + ((column + 1) % side)] += lower * right;
}
