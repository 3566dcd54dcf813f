import { boxBlur } from '../../fields/blur';
import type { Random } from '../../math/random';
import { clamp, smoothstep } from '../../math/scalar';
import { emptyField } from '../../wet/patch';
import { slowInGaps } from './advance';
import { flood, veinsOf } from './flood';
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

const POOL_FADE = 0.22;
const TENDRIL = 0.11;
const FRILLS = [
  [0.028, 0.75],
  [0.009, 0.75],
] as const;

function rimOf({ mask, width, cellsPerUnit }: Ground): Float32Array {
  const near = boxBlur(mask, width, Math.max(1, Math.round(0.002 * cellsPerUnit)), 2);
  const far = boxBlur(near, width, Math.round(0.009 * cellsPerUnit), 2);
  // Corners and thin limbs, with paper on more sides, gather most.
  for (let i = 0; i < near.length; i++) {
    const here = Math.max(mask[i], Math.min(1, 2.2 * near[i]) * Number(mask[i] < near[i] || mask[i] < 1));
    near[i] = clamp(1.3 * (here - near[i]) + 0.8 * (here - far[i]));
  }
  return near;
}

export function settle(ground: Ground, lobed: Float32Array, touches: readonly number[], random: Random): Settled {
  const scale = clamp(Math.sqrt(ground.thickness / 0.1), 0.45, 1.1);
  const resistance = slowInGaps(ground, lobed, 1.5);
  const sizes = Array.from({ length: 16 }, () => scale * random(0.7, 1.25));
  const springsAt = (cells: readonly number[], radius: number): { cell: number; level: number }[] =>
    cells.map((cell, index) => ({ cell, level: -radius * sizes[index % sizes.length] }));
  const drops = scatter(ground, 0.55 * scale, random, touches);
  const pooled = flood(ground, resistance, [...springsAt(touches, 0.2), ...springsAt(drops, 0.11)], POOL_FADE);
  const veins = veinsOf(ground, pooled);
  const pool = emptyField(ground);
  for (let i = 0; i < pool.length; i++) {
    const level = pooled.level[i] / scale;
    const feathered = level - TENDRIL * (veins[i] - 0.35);
    pool[i] =
      0.62 * smoothstep(0.035, -0.05, feathered) +
      0.38 * smoothstep(POOL_FADE, -0.02, feathered + 0.3 * Math.max(0, level - 0.1));
  }

  const frilled = cloudsOn(ground, FRILLS, random);
  for (let i = 0; i < frilled.length; i++)
    frilled[i] = resistance[i] * Math.exp(frilled[i]) * (1 + 1.5 * pool[i] * pool[i]);
  const backruns = scatter(ground, 0.3 * scale, random, [...touches, ...drops]);
  const tide = flood(ground, frilled, springsAt(backruns, 0.13), TIDE_RANGE).level;
  return { pool, rim: rimOf(ground), tide };
}
