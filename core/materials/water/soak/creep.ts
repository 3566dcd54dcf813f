import { spreadNearest } from '../../../basics/fields/spreadNearest';
import type { Random } from '../../../basics/math/random';
import { clamp, mix, smoothstep } from '../../../basics/math/scalar';
import { type Bleed, bleed } from '../bleed';
import { emptyField, neighbourOffsets, soften } from '../cellGrid';
import { emptyDeposit } from '../deposit';
import { flood } from '../flood';
import { cloudsOn } from '../unevenness';
import type { ShapePatch } from './shapePatch';

/** In mark units: how far water goes past the outline at most, and how much further it is followed. */
export interface Reach {
  readonly dry: number;
  readonly spare: number;
}

export interface Creep extends Bleed {
  /** In mark units: the furthest that ink may go here, so that holes and gaps stay open. */
  readonly room: Float32Array;
}

/** The share of the way to the middle of a hole or gap that the wettest ink may go. */
const GAP_SHARE = 0.5;
const SOURCE_MASK = 0.3;
const LEAST_LEAK = 0.33;
const LEAKS = [
  [0.24, 0.85],
  [0.08, 0.4],
  [0.02, 0.12],
] as const;

/** For each cell outside the shape, half the width of the gap that it lies in, up to `limit`. */
function gapsOf(shape: ShapePatch, limit: number): Float32Array {
  const { mask, width, cellsPerUnit, inked } = shape;
  const around = neighbourOffsets(width);
  const edge = inked.filter(
    (cell) =>
      mask[cell] > SOURCE_MASK &&
      Math.min(mask[cell - 1], mask[cell + 1], mask[cell - width], mask[cell + width]) <= SOURCE_MASK,
  );
  const resistance = emptyField(shape);
  for (let i = 0; i < resistance.length; i++) resistance[i] = mask[i] > SOURCE_MASK ? limit * cellsPerUnit : 1;
  const { level, order } = flood(
    shape,
    resistance,
    Array.from(edge, (cell) => ({ cell, level: 0 })),
    limit,
  );
  const gaps = level.slice();
  for (let step = order.length - 1; step >= 0; step--) {
    const cell = order[step];
    for (let side = 0; side < 8; side++) {
      const next = cell + around[side];
      // Only straight away from the outline: along a slit, the way is level.
      const climbs =
        (level[next] - level[cell]) * cellsPerUnit > (side < 4 ? 0.6 : 0.85) || level[next] >= 0.999 * limit;
      if (climbs && mask[next] <= SOURCE_MASK && gaps[next] > gaps[cell]) gaps[cell] = gaps[next];
    }
  }
  const isOutside = emptyField(shape);
  for (let i = 0; i < mask.length; i++) isOutside[i] = Number(mask[i] <= SOURCE_MASK);
  spreadNearest(gaps, isOutside, width);
  const eased = soften(shape, gaps, 0.004);
  for (let i = 0; i < gaps.length; i++) gaps[i] = Math.min(1.5 * gaps[i], eased[i]);
  return gaps;
}

/** Lets water past the outline: a little everywhere, more beside pools, and never across a hole. */
export function creep(shape: ShapePatch, clock: Float32Array, pool: Float32Array, reach: Reach, random: Random): Creep {
  const { mask, cellsPerUnit, width } = shape;
  const leaks = cloudsOn(shape, LEAKS, random);
  const bulk = soften(shape, mask, 0.16 * reach.dry);
  const deposit = { ...emptyDeposit(shape), clock };
  for (const cell of shape.inked) {
    if (mask[cell] <= SOURCE_MASK) continue;
    const leak = mix(LEAST_LEAK, 1, smoothstep(-0.1, 0.8, leaks[cell] + 0.5 * pool[cell]));
    deposit.water[cell] = reach.dry * cellsPerUnit * leak * clamp(2.2 * bulk[cell]);
    deposit.tone[cell] = Math.max(mask[cell], mask[cell - 1], mask[cell + 1], mask[cell - width], mask[cell + width]);
  }
  const room = gapsOf(shape, (reach.dry + reach.spare) / GAP_SHARE);
  for (let i = 0; i < room.length; i++) room[i] *= GAP_SHARE;
  return { ...bleed(shape, deposit, reach.spare * cellsPerUnit), room };
}
