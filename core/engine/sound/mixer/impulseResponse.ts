import { createRandom } from '../../../basics/math/random';
import { mix, smoothstep, TAU } from '../../../basics/math/scalar';
import type { Plan } from '../score/plan';
import { ringDown, SAMPLE_RATE, type Stereo, toFrames } from '../units';

const SEEDS = [11, 23];
const BUILD_SECONDS = 0.025;
const OPENING_HERTZ = 9000;
/** Below this the tail is thinned, or a gong would turn it to mud. */
const LOW_CUT_HERTZ = 140;
const CONTROL_FRAMES = 64;

export function impulseFrames({ preDelay, decay }: Plan['reverb']): number {
  return toFrames(preDelay + decay);
}

function pullAt(hertz: number): number {
  return 1 - Math.exp((-TAU * hertz) / SAMPLE_RATE);
}

function tail(reverb: Plan['reverb'], seed: number): Float32Array<ArrayBuffer> {
  const { amount, decay, preDelay, darkness } = reverb;
  const samples = new Float32Array(impulseFrames(reverb));
  const random = createRandom(seed);
  const first = toFrames(preDelay);
  const closingHertz = OPENING_HERTZ * 0.04 ** darkness;
  const lowPull = pullAt(LOW_CUT_HERTZ);
  // Noise of unit power under this envelope has unit energy: the middle of the spectrum comes back as loud as it went.
  const scale = amount * Math.sqrt((3 * 6 * Math.LN10) / (decay * SAMPLE_RATE));
  let [once, twice, low, pull, level] = [0, 0, 0, 0, 0];
  for (let i = first; i < samples.length; i++) {
    if ((i - first) % CONTROL_FRAMES === 0) {
      const seconds = (i - first) / SAMPLE_RATE;
      pull = pullAt(1 / mix(1 / OPENING_HERTZ, 1 / closingHertz, seconds / decay));
      level = scale * ringDown(seconds, decay) * smoothstep(0, BUILD_SECONDS, seconds);
      level *= smoothstep(decay, 0.85 * decay, seconds);
    }
    once += pull * (random(-1, 1) - once);
    twice += pull * (once - twice);
    low += lowPull * (twice - low);
    samples[i] = level * (twice - low);
  }
  return samples;
}

/** The space: seeded noise, different for each ear, that decays and darkens. */
export function impulseResponse(reverb: Plan['reverb']): Stereo {
  return [tail(reverb, SEEDS[0]), tail(reverb, SEEDS[1])];
}
