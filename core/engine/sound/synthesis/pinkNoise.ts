import { createRandom } from '../../../basics/math/random';
import { TAU } from '../../../basics/math/scalar';
import { SAMPLE_RATE } from '../units';

export const NOISE_FRAMES = 2 ** 19;
const SETTLE_FRAMES = 2 ** 13;
/** Low-passes two octaves apart, each half as strong as the last, add up to a slope of 3 dB an octave. */
const CORNERS_HERTZ = [40, 160, 640, 2560, 10_240];

/** Eleven seconds that loop without a seam, at an RMS of 1. Every band of one Q has the same power in it. */
export function pinkNoise(): Float32Array<ArrayBuffer> {
  const random = createRandom(1);
  const white = new Float32Array(NOISE_FRAMES);
  for (let i = 0; i < NOISE_FRAMES; i++) white[i] = random(-1, 1);

  const pink = new Float32Array(NOISE_FRAMES);
  for (const [index, hertz] of CORNERS_HERTZ.entries()) {
    const pull = 1 - Math.exp((-TAU * hertz) / SAMPLE_RATE);
    const weight = 2 ** -index;
    let state = 0;
    for (let i = NOISE_FRAMES - SETTLE_FRAMES; i < NOISE_FRAMES; i++) state += pull * (white[i] - state);
    for (let i = 0; i < NOISE_FRAMES; i++) pink[i] += weight * (state += pull * (white[i] - state));
  }

  let power = 0;
  for (let i = 0; i < NOISE_FRAMES; i++) power += pink[i] * pink[i];
  const scale = Math.sqrt(NOISE_FRAMES / power);
  for (let i = 0; i < NOISE_FRAMES; i++) pink[i] *= scale;
  return pink;
}
