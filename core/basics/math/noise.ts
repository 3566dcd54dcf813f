import { createRandom } from './random';

const LATTICE_MASK = 0xffff;
const ROW_STRIDE = 251;
const latticeRandom = createRandom(1);
const LATTICE = Float32Array.from({ length: LATTICE_MASK + 1 }, () => latticeRandom(-1, 1));

/** Smooth value noise from -1 to 1, one feature per unit. Seed it by adding an offset to `x`. */
export function noise1(x: number): number {
  const cell = Math.floor(x);
  const share = x - cell;
  const from = LATTICE[cell & LATTICE_MASK];
  return from + (LATTICE[(cell + 1) & LATTICE_MASK] - from) * share * share * (3 - 2 * share);
}

/** The same over a plane, turned off axis so that its lattice never lines up with the pixels. */
export function noise2(x: number, y: number): number {
  const u = 0.8 * x + 0.6 * y;
  const v = 0.8 * y - 0.6 * x;
  const column = Math.floor(u);
  const row = Math.floor(v);
  const cell = column + row * ROW_STRIDE;
  let across = u - column;
  let down = v - row;
  across *= across * (3 - 2 * across);
  down *= down * (3 - 2 * down);
  const topLeft = LATTICE[cell & LATTICE_MASK];
  const bottomLeft = LATTICE[(cell + ROW_STRIDE) & LATTICE_MASK];
  const top = topLeft + (LATTICE[(cell + 1) & LATTICE_MASK] - topLeft) * across;
  const bottom = bottomLeft + (LATTICE[(cell + ROW_STRIDE + 1) & LATTICE_MASK] - bottomLeft) * across;
  return top + (bottom - top) * down;
}
