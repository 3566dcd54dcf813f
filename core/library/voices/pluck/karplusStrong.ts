import { createRandom } from '../../../basics/math/random';
import { mix, TAU } from '../../../basics/math/scalar';
import type { Shape } from '../../../engine/sound/synthesis/shapes';
import { ringDown, SAMPLE_RATE } from '../../../engine/sound/units';

export interface PluckedString {
  readonly hertz: number;
  /** The frequency over time, as a multiple of `hertz`. */
  readonly bend: Shape;
  /** Seconds for the fundamental to fall by 60 dB. */
  readonly ring: number;
  readonly brightness: number;
  /** Where it is plucked, as a share of its length from the bridge. */
  readonly position: number;
  readonly seed: number;
}

const CONTROL_FRAMES = 64;
const MOST_HARMONICS = 48;
/** Harmonics here die within about a second, on any note. */
const DAMPED_HERTZ = 2400;
/** Samples that the loop reads beyond one period, on either side. */
const REACH = 4;
const FRAMES_BETWEEN_YIELDS = 2 ** 13;

/** The string as the finger leaves it: a comb from where it is plucked, rounded by the finger's softness. */
function excite(samples: Float32Array, string: PluckedString, frames: number): void {
  const { hertz, brightness, position } = string;
  const random = createRandom(string.seed);
  const step = (TAU * hertz * string.bend(0)) / SAMPLE_RATE;
  const cutoff = Math.max(2 * hertz, 500 * 12 ** brightness);
  const count = Math.min(MOST_HARMONICS, Math.ceil(SAMPLE_RATE / 4 / hertz));
  let power = 0;
  const harmonics = Array.from({ length: count }, (_, index) => {
    const order = index + 1;
    const gain =
      (random(0.8, 1.2) * Math.sin(Math.PI * order * position)) / order / (1 + ((order * hertz) / cutoff) ** 2);
    power += gain * gain;
    return { order, gain, phase: random(-0.9, 0.9) };
  });
  for (const { order, gain, phase } of harmonics) {
    const scaled = gain / Math.sqrt(power);
    for (let i = 0; i < frames; i++) samples[i] += scaled * Math.sin(order * step * i + phase);
  }
}

/**
 * Fills `samples` with a string: each is the one a period before, smoothed a little. The smoothing is symmetric,
 * so it adds no delay to put the note out of tune, and the period is read between samples, so the note can slide.
 */
export function* karplusStrong(samples: Float32Array, string: PluckedString): Generator<void> {
  const { hertz, bend, ring, brightness } = string;
  const periodAt = (frame: number): number => Math.max(REACH, SAMPLE_RATE / (hertz * bend(frame / SAMPLE_RATE)));
  const first = Math.min(samples.length, Math.ceil(periodAt(0)) + REACH);
  excite(samples, string, first);

  const dulling = (frequency: number): number => 2 - 2 * Math.cos((TAU * frequency) / SAMPLE_RATE);
  const highLoss = 1 - ringDown(1 / hertz, mix(0.5, 2, brightness));
  const smoothing = Math.min(0.25, highLoss / dulling(Math.max(DAMPED_HERTZ, 3 * hertz)));
  const feedback = Math.min(1, ringDown(1 / hertz, ring) / (1 - smoothing * dulling(hertz)));
  const smoothed = new Float32Array(samples.length);
  const smooth = (at: number): void => {
    smoothed[at] = samples[at] + smoothing * (samples[at - 1] - 2 * samples[at] + samples[at + 1]);
  };
  for (let at = 1; at < first - 1; at++) smooth(at);

  const ringOn = (from: number, to: number): void => {
    for (let start = from; start < to; start += CONTROL_FRAMES) {
      const period = periodAt(start);
      const stretch = (periodAt(start + CONTROL_FRAMES) - period) / CONTROL_FRAMES;
      for (let i = start; i < Math.min(to, start + CONTROL_FRAMES); i++) {
        const place = Math.max(1, i - period - stretch * (i - start));
        const at = Math.floor(place);
        const x = place - at;
        // Lagrange's cubic, which loses far less treble than a straight line.
        const outer = (x * (x - 1) * ((x + 1) * smoothed[at + 2] - (x - 2) * smoothed[at - 1])) / 6;
        const inner = ((x + 1) * (x - 2) * ((x - 1) * smoothed[at] - x * smoothed[at + 1])) / 2;
        samples[i] = feedback * (outer + inner);
        smooth(i - 1);
      }
    }
  };
  for (let from = first; from < samples.length; from += FRAMES_BETWEEN_YIELDS) {
    yield ringOn(from, Math.min(samples.length, from + FRAMES_BETWEEN_YIELDS));
  }
}
