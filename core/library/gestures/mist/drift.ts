import { clamp } from '../../../basics/math/scalar';

/** How long mist goes on drifting once it has gathered. */
export const DRIFT_SECONDS = 40;
const SLOWING_SECONDS = 12;
/** Lengths a second. Much faster, and the edges boil. */
const FULL_SPEED = 0.022;

/** How far the nearest bank has moved, in lengths: steadily, then slowing to rest. */
export function driftedBy(time: number, duration: number, drift: number): number {
  const steadySeconds = duration + DRIFT_SECONDS - SLOWING_SECONDS;
  const slowed = clamp((time - steadySeconds) / SLOWING_SECONDS);
  return drift * FULL_SPEED * (Math.min(time, steadySeconds) + SLOWING_SECONDS * slowed * (1 - slowed / 2));
}
