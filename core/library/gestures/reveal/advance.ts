import type { Point } from '../../../basics/math/affine';
import type { Random } from '../../../basics/math/random';
import { clamp, mix, TAU } from '../../../basics/math/scalar';
import type { Values } from '../../../basics/params/spec';
import { flood, veinsOf } from './flood';
import { cloudsOn, type Ground } from './ground';
import { paceOf, shareAt } from './pace';
import type { RevealSpecs } from './params';
import { edgeSprings, touchPoints, touchSprings } from './springs';

/** How the ink runs through the shape. */
export interface Advance {
  /** How far it has come on reaching each cell, in mark units, and the beat's progress then. */
  readonly distance: Float32Array;
  readonly clock: Float32Array;
  readonly veins: Float32Array;
  readonly pace: Float32Array;
  /** The cells where it was touched in. */
  readonly touches: readonly number[];
}

/** Gaps slow the ink, so that it follows the shape, yet islands still fill. A sweep hardly notices them. */
const GAP_SLOWNESS = { points: 2.6, direction: 1.3 };
const LOBES = [
  [0.16, 0.5],
  [0.05, 0.5],
  [0.016, 0.25],
] as const;
const LONGEST_WAY = 6;

/** What it costs water to cross each cell: fibres, and thick and thin places that make a front bulge in lobes. */
export function lobedResistance(ground: Ground, random: Random): Float32Array {
  const resistance = cloudsOn(ground, LOBES, random);
  for (let i = 0; i < resistance.length; i++) resistance[i] = ground.resistance[i] * Math.exp(resistance[i]);
  return resistance;
}

export function slowInGaps({ extent }: Ground, resistance: Float32Array, slowness: number): Float32Array {
  const slowed = resistance.slice();
  for (let i = 0; i < slowed.length; i++) slowed[i] *= mix(slowness, 1, clamp(8 * extent[i]));
  return slowed;
}

/** One touch toward an edge, and a second across from it. */
function ownPoints({ box }: Ground, random: Random): Point[] {
  const first = random(0, TAU);
  const angles = [first, first + random(2, TAU - 2)];
  return angles.map((angle) => [
    random(0.5, 0.8) * box[2] * Math.cos(angle),
    random(0.5, 0.8) * box[3] * Math.sin(angle),
  ]);
}

export function advance(
  ground: Ground,
  resistance: Float32Array,
  params: Values<RevealSpecs>,
  random: Random,
): Advance {
  const slowness = GAP_SLOWNESS[params.spread];
  const [given, own] = [touchPoints(params.points), ownPoints(ground, random)];
  const isSweep = params.spread === 'direction';
  const springs = isSweep ? edgeSprings(ground, params.direction) : touchSprings(ground, given.length ? given : own);
  const flooded = flood(ground, slowInGaps(ground, resistance, slowness), springs, LONGEST_WAY);
  const veins = veinsOf(ground, flooded);

  const distance = flooded.level;
  let [first, last] = [ground.inked[0], ground.inked[0]];
  for (const cell of ground.inked) {
    if (distance[cell] < distance[first]) first = cell;
    if (distance[cell] > distance[last]) last = cell;
  }
  const start = distance[first];
  for (let i = 0; i < distance.length; i++) distance[i] = Math.max(0, distance[i] - start);
  const pace = paceOf(distance, ground.inked, distance[last] + 2 / ground.cellsPerUnit);
  const clock = distance.slice();
  for (let i = 0; i < clock.length; i++) clock[i] = shareAt(pace, distance[i]);
  return { distance, clock, veins, pace, touches: isSweep ? [first] : springs.map(({ cell }) => cell) };
}
