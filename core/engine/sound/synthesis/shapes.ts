import { noise1 } from '../../../basics/math/noise';
import type { Random } from '../../../basics/math/random';
import { smoothstep } from '../../../basics/math/scalar';

/** A value over a cue's own time. */
export type Shape = (seconds: number) => number;

const NOISE_OFFSETS = 60_000;

/** Rises over `attack` and falls over the last `release` seconds. Both shrink to fit a short cue. */
export function envelope(length: number, attack: number, release: number): Shape {
  const fit = Math.min(1, length / (attack + release));
  return (seconds) => smoothstep(0, attack * fit, seconds) * smoothstep(length, length - release * fit, seconds);
}

/** A seeded, smooth wavering from -1 to 1, with about `hertz` turns a second. */
export function wander(random: Random, hertz: number): Shape {
  const offset = random(0, NOISE_OFFSETS);
  return (seconds) => noise1(offset + seconds * hertz);
}
