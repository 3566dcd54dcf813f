import type { Point } from '../../../basics/math/affine';
import type { Random } from '../../../basics/math/random';
import { clamp, mix, TAU } from '../../../basics/math/scalar';
import { flood } from '../flood';
import { channelsOf } from '../veins';
import { edgeOrigins, touchOrigins } from './origins';
import { paceOf, shareAt } from './pace';
import type { ShapePatch } from './shapePatch';

/** Ink sets out from some points, or its own if there are none, or else sweeps across at an angle in degrees. */
export type Spread = { readonly points: readonly Point[] } | { readonly direction: number };

/** How the ink runs through the shape. */
export interface Advance {
  /** How far it has come on reaching each cell, in mark units, and the progress then. */
  readonly distance: Float32Array;
  readonly clock: Float32Array;
  readonly veins: Float32Array;
  readonly pace: Float32Array;
  /** The cells where it was touched in. */
  readonly touches: readonly number[];
}

/** Gaps slow the ink, so that it follows the shape, yet islands still fill. A sweep hardly notices them. */
const GAP_SLOWNESS = { points: 2.6, sweep: 1.3 };
const LONGEST_WAY = 6;

export function slowInGaps({ extent }: ShapePatch, resistance: Float32Array, slowness: number): Float32Array {
  const slowed = resistance.slice();
  for (let i = 0; i < slowed.length; i++) slowed[i] *= mix(slowness, 1, clamp(8 * extent[i]));
  return slowed;
}

/** One touch toward an edge, and a second across from it. */
function ownPoints({ box }: ShapePatch, random: Random): Point[] {
  const first = random(0, TAU);
  const angles = [first, first + random(2, TAU - 2)];
  return angles.map((angle) => [
    random(0.5, 0.8) * box[2] * Math.cos(angle),
    random(0.5, 0.8) * box[3] * Math.sin(angle),
  ]);
}

export function advance(shape: ShapePatch, resistance: Float32Array, spread: Spread, random: Random): Advance {
  const own = ownPoints(shape, random);
  const isSweep = 'direction' in spread;
  const slowness = isSweep ? GAP_SLOWNESS.sweep : GAP_SLOWNESS.points;
  const origins = isSweep
    ? edgeOrigins(shape, spread.direction)
    : touchOrigins(shape, spread.points.length ? spread.points : own);
  const flooded = flood(shape, slowInGaps(shape, resistance, slowness), origins, LONGEST_WAY);
  const veins = channelsOf(shape, flooded);

  const distance = flooded.level;
  let [first, last] = [shape.inked[0], shape.inked[0]];
  for (const cell of shape.inked) {
    if (distance[cell] < distance[first]) first = cell;
    if (distance[cell] > distance[last]) last = cell;
  }
  const start = distance[first];
  for (let i = 0; i < distance.length; i++) distance[i] = Math.max(0, distance[i] - start);
  const pace = paceOf(distance, shape.inked, distance[last] + 2 / shape.cellsPerUnit);
  const clock = distance.slice();
  for (let i = 0; i < clock.length; i++) clock[i] = shareAt(pace, distance[i]);
  return { distance, clock, veins, pace, touches: isSweep ? [first] : origins.map(({ cell }) => cell) };
}
