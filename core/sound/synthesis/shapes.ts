import { noise1 } from '../../math/noise';
import type { Random } from '../../math/random';
import { smoothstep, TAU } from '../../math/scalar';
import { ringDown, SAMPLE_RATE } from '../units';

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

export interface Ping {
  readonly start: number;
  readonly hertz: number;
  readonly gain: number;
  readonly attack: number;
  /** Seconds to fall by 60 dB. */
  readonly ring: number;
  /** The frequency as a multiple of `hertz`, over the ping's own time. */
  readonly glide?: Shape;
}

/** Adds a damped sine: a bubble, or the tick of one bristle. */
export function addPing(samples: Float32Array, { start, hertz, gain, attack, ring, glide }: Ping): void {
  const first = Math.round(start * SAMPLE_RATE);
  const count = Math.min(Math.round(1.3 * ring * SAMPLE_RATE), samples.length - first);
  const fall = ringDown(1 / SAMPLE_RATE, ring);
  let phase = 0;
  let level = gain;
  for (let i = 0; i < count; i++) {
    const seconds = i / SAMPLE_RATE;
    samples[first + i] += level * smoothstep(0, attack, seconds) * Math.sin(phase);
    phase += Math.min(0.9 * Math.PI, (TAU * hertz * (glide?.(seconds) ?? 1)) / SAMPLE_RATE);
    level *= fall;
  }
}
