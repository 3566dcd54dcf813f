import type { Random } from '../../../basics/math/random';
import { smoothstep } from '../../../basics/math/scalar';
import { emptyField } from '../cellGrid';
import { flood, type Origin } from '../flood';
import { rimOf } from '../tideMarks';
import { cloudsOn } from '../unevenness';
import { channelsOf } from '../veins';
import { slowInGaps } from './advance';
import { scatterCells } from './origins';
import type { ShapePatch } from './shapePatch';

/** Where the pigment ends up inside the shape. */
export interface Settled {
  /** From 0 to 1: how much of it gathered here in pools, and along the outline. */
  readonly pool: Float32Array;
  readonly rim: Float32Array;
  /** In mark units: how far outside the nearest tide line this is. Negative where water pushed the pigment away. */
  readonly tide: Float32Array;
}

export const TIDE_RANGE = 0.16;

/** In mark units, for a bold shape. */
const RADII = { touch: 0.19, drop: 0.11, backrun: 0.17 };
const DROPS_APART = 0.55;
const BACKRUNS_APART = [0.38, 0.3, 0.22];
const POOL_FADE = 0.22;
const MEAN_VEIN = 0.35;
const TENDRIL = 0.11;
const FRILLS = [
  [0.022, 0.6],
  [0.007, 0.7],
] as const;

export function settle(shape: ShapePatch, lobed: Float32Array, touches: readonly number[], random: Random): Settled {
  const scale = shape.boldness;
  const resistance = slowInGaps(shape, lobed, 1.5);
  const sizes = Array.from({ length: 16 }, () => scale * random(0.7, 1.25));
  const originsAt = (cells: readonly number[], radius: number): Origin[] =>
    cells.map((cell, index) => ({ cell, level: -radius * sizes[index % sizes.length] }));
  const drops = scatterCells(shape, DROPS_APART * scale, random, touches);
  const pooled = flood(
    shape,
    resistance,
    [...originsAt(touches, RADII.touch), ...originsAt(drops, RADII.drop)],
    POOL_FADE,
  );
  const veins = channelsOf(shape, pooled);
  const pool = emptyField(shape);
  for (let i = 0; i < pool.length; i++) {
    const level = pooled.level[i] / scale - TENDRIL * (veins[i] - MEAN_VEIN);
    // A black heart with a feathered edge, inside a wide, gentle stain.
    pool[i] = 0.62 * smoothstep(0.05, -0.07, level) + 0.38 * smoothstep(0.9 * POOL_FADE, -0.02, level);
  }

  const frilled = cloudsOn(shape, FRILLS, random);
  for (let i = 0; i < frilled.length; i++)
    frilled[i] = resistance[i] * Math.exp(frilled[i]) * (1 + 0.5 * pool[i] * pool[i]);
  // Backruns start as far from the pools as the shape allows.
  const spots = BACKRUNS_APART.map((apart) => scatterCells(shape, apart * scale, random, [...touches, ...drops]));
  const backruns = spots.find((cells) => cells.length > 1) ?? spots.at(-1)!;
  const tide = flood(shape, frilled, originsAt(backruns, RADII.backrun), TIDE_RANGE).level;
  return { pool, rim: rimOf(shape, shape.mask), tide };
}
