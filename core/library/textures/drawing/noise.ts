import type { Random } from '../../../basics/math/random';
import { smoothstep } from '../../../basics/math/scalar';
import type { Size } from './Drawing';

function lattice(random: Random, count: number): Float32Array {
  const values = new Float32Array(count);
  for (let i = 0; i < count; i++) values[i] = random(-1, 1);
  return values;
}

/** Smooth value noise from -1 to 1 that repeats after `period`, with features about `feature` long. */
export function loopNoise(random: Random, period: number, feature: number): (at: number) => number {
  const cells = Math.max(2, Math.round(period / feature));
  const values = lattice(random, cells);
  // Whole periods keep the lattice's index positive.
  const phase = (64 + random()) * cells;
  return (at) => {
    const place = (at * cells) / period + phase;
    const cell = place | 0;
    const from = values[cell % cells];
    return from + (values[(cell + 1) % cells] - from) * smoothstep(0, 1, place - cell);
  };
}

export type Noise = (x: number, y: number) => number;

/** The same over a tile. */
export function tileNoise(random: Random, tile: Size, featureX: number, featureY = featureX): Noise {
  const columns = Math.max(2, Math.round(tile.width / featureX));
  const rows = Math.max(2, Math.round(tile.height / featureY));
  const values = lattice(random, columns * rows);
  const [scaleX, scaleY] = [columns / tile.width, rows / tile.height];
  const [phaseX, phaseY] = [(8 + random()) * columns, (8 + random()) * rows];
  return (x, y) => {
    const u = x * scaleX + phaseX;
    const v = y * scaleY + phaseY;
    const left = (u | 0) % columns;
    const right = left + 1 === columns ? 0 : left + 1;
    const row = (v | 0) % rows;
    const above = row * columns;
    const below = row + 1 === rows ? 0 : above + columns;
    const across = smoothstep(0, 1, u - (u | 0));
    const top = values[above + left] + (values[above + right] - values[above + left]) * across;
    const bottom = values[below + left] + (values[below + right] - values[below + left]) * across;
    return top + (bottom - top) * smoothstep(0, 1, v - (v | 0));
  };
}
