import type { Random } from '../../../basics/math/random';
import { smoothstep, TAU } from '../../../basics/math/scalar';
import { ringDown, SAMPLE_RATE } from '../units';
import type { Shape } from './shapes';

/** A damped sine: a bubble, or the tick of one bristle. */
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

/** Moments up to `seconds` that fall independently of one another, `perSecond` of them on average. */
export function* scatter(random: Random, perSecond: number, seconds: number): Generator<number> {
  const gap = (): number => -Math.log(1 - random()) / perSecond;
  for (let time = gap(); time < seconds; time += gap()) yield time;
}
