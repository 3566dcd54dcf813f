import type { Random } from '../../../basics/math/random';
import { clamp, smoothstep } from '../../../basics/math/scalar';
import { emptyField, soften } from '../../../materials/water/patch';
import { slowInGaps } from './advance';
import { flood, type Spring, veinsOf } from './flood';
import { cloudsOn, type Ground } from './ground';
import { scatter } from './springs';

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

function rimOf(ground: Ground): Float32Array {
  const { mask, width } = ground;
  const near = soften(ground, mask, 0.002);
  const far = soften(ground, near, 0.009);
  // Corners and thin limbs, with paper on more sides, gather most.
  for (let i = width; i < near.length - width; i++) {
    // A cell on the outline is only partly filled, but its ink is as strong as its neighbours'.
    const here = Math.max(mask[i], mask[i - 1], mask[i + 1], mask[i - width], mask[i + width]);
    near[i] = clamp(1.3 * (here - near[i]) + 0.8 * (here - far[i]));
  }
  return near;
}

export function settle(ground: Ground, lobed: Float32Array, touches: readonly number[], random: Random): Settled {
  const scale = ground.boldness;
  const resistance = slowInGaps(ground, lobed, 1.5);
  const sizes = Array.from({ length: 16 }, () => scale * random(0.7, 1.25));
  const springsAt = (cells: readonly number[], radius: number): Spring[] =>
    cells.map((cell, index) => ({ cell, level: -radius * sizes[index % sizes.length] }));
  const drops = scatter(ground, DROPS_APART * scale, random, touches);
  const pooled = flood(
    ground,
    resistance,
    [...springsAt(touches, RADII.touch), ...springsAt(drops, RADII.drop)],
    POOL_FADE,
  );
  const veins = veinsOf(ground, pooled);
  const pool = emptyField(ground);
  for (let i = 0; i < pool.length; i++) {
    const level = pooled.level[i] / scale - TENDRIL * (veins[i] - MEAN_VEIN);
    // A black heart with a feathered edge, inside a wide, gentle stain.
    pool[i] = 0.62 * smoothstep(0.05, -0.07, level) + 0.38 * smoothstep(0.9 * POOL_FADE, -0.02, level);
  }

  const frilled = cloudsOn(ground, FRILLS, random);
  for (let i = 0; i < frilled.length; i++)
    frilled[i] = resistance[i] * Math.exp(frilled[i]) * (1 + 0.5 * pool[i] * pool[i]);
  // Backruns start as far from the pools as the shape allows.
  const spots = BACKRUNS_APART.map((apart) => scatter(ground, apart * scale, random, [...touches, ...drops]));
  const backruns = spots.find((cells) => cells.length > 1) ?? spots.at(-1)!;
  const tide = flood(ground, frilled, springsAt(backruns, RADII.backrun), TIDE_RANGE).level;
  return { pool, rim: rimOf(ground), tide };
}
