import { BLOCK_FRAMES } from '../blocks';
import { SAMPLE_RATE, type Stereo } from '../units';

/** The master chain works on one reading for each hop of this many frames, not on samples. */
export const HOP_FRAMES = 128;
export const HOP_SECONDS = HOP_FRAMES / SAMPLE_RATE;
export const HOPS_PER_BLOCK = BLOCK_FRAMES / HOP_FRAMES;

export interface Levels {
  /** The K-weighted mean square of each hop, summed over both channels. */
  readonly power: Float32Array;
  /** The true peak of each hop, of either channel. */
  readonly peak: Float32Array;
  /** The treble of each hop: the RMS of its steps from sample to sample, scaled so that white noise reads its own RMS. */
  readonly hiss: Float32Array;
}

/** ITU-R BS.1770 at 48 kHz: a recordings for the head, then a high-pass whose numerator is 1, -2, 1. */
const SHELF = [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585];
const HIGH_PASS = [-1.99004745483398, 0.99007225036621];
/** How much of the block before is run through the filters to settle them. */
const LEAD_FRAMES = 4096;

const REACH = 12;
const OVERSAMPLING = 4;
/** A crest between samples is at most this many times the samples beside it, in all but contrived signals. */
const CREST_OVER_SAMPLE = 1.6;

/** A Hann-windowed sinc for each place between two samples. */
const INTERPOLATORS = Array.from({ length: OVERSAMPLING - 1 }, (_, index) =>
  Float64Array.from({ length: 2 * REACH }, (_, tap) => {
    const angle = Math.PI * (tap - REACH + 1 - (index + 1) / OVERSAMPLING);
    return (Math.sin(angle) / angle) * (0.5 + 0.5 * Math.cos(angle / REACH));
  }),
);

const joined = new Float32Array(LEAD_FRAMES + BLOCK_FRAMES);

function addPower(samples: Float32Array, power: Float32Array): void {
  const [b0, b1, b2, a1, a2] = SHELF;
  const [c1, c2] = HIGH_PASS;
  let s1 = 0;
  let s2 = 0;
  let t1 = 0;
  let t2 = 0;
  for (let start = 0; start < samples.length; start += HOP_FRAMES) {
    let sum = 0;
    for (let i = start; i < start + HOP_FRAMES; i++) {
      // The offset, which the high-pass removes, keeps silence from decaying into slow denormal numbers.
      const sample = samples[i] + 1e-18;
      const cached = b0 * sample + s1;
      s1 = b1 * sample - a1 * cached + s2;
      s2 = b2 * sample - a2 * cached;
      const weighted = cached + t1;
      t1 = -2 * cached - c1 * weighted + t2;
      t2 = cached - c2 * weighted;
      sum += weighted * weighted;
    }
    if (start >= LEAD_FRAMES) power[(start - LEAD_FRAMES) / HOP_FRAMES] += sum / HOP_FRAMES;
  }
}

function crestAfter(samples: Float32Array, index: number): number {
  let crest = 0;
  for (const taps of INTERPOLATORS) {
    let sum = 0;
    for (let tap = 0; tap < 2 * REACH; tap++) sum += taps[tap] * samples[index - REACH + 1 + tap];
    crest = Math.max(crest, Math.abs(sum));
  }
  return crest;
}

/** Interpolates only beside the larger turning points. It looks `REACH` frames back, to stay inside the block. */
function addPeaks(samples: Float32Array, peaks: Float32Array): void {
  for (let hop = 0; hop < HOPS_PER_BLOCK; hop++) {
    const start = LEAD_FRAMES + hop * HOP_FRAMES - REACH;
    let peak = peaks[hop];
    for (let i = start; i < start + HOP_FRAMES; i++) peak = Math.max(peak, Math.abs(samples[i]));
    for (let i = start; i < start + HOP_FRAMES; i++) {
      const here = samples[i];
      if (Math.abs(here) * CREST_OVER_SAMPLE <= peak) continue;
      const rise = Math.sign(here) * (here - samples[i - 1]);
      const fall = Math.sign(here) * (here - samples[i + 1]);
      if (rise >= 0 && fall >= 0) peak = Math.max(peak, crestAfter(samples, rise < fall ? i - 1 : i));
    }
    peaks[hop] = peak;
  }
}

function addHiss(samples: Float32Array, hiss: Float32Array): void {
  for (let hop = 0; hop < HOPS_PER_BLOCK; hop++) {
    const start = LEAD_FRAMES + hop * HOP_FRAMES;
    let sum = 0;
    for (let i = start; i < start + HOP_FRAMES; i++) {
      const step = samples[i] - samples[i - 1];
      sum += step * step;
    }
    hiss[hop] = Math.max(hiss[hop], Math.sqrt(sum / (2 * HOP_FRAMES)));
  }
}

/** The levels of that many hops of silence. */
export function silentLevels(hops: number): Levels {
  return { power: new Float32Array(hops), peak: new Float32Array(hops), hiss: new Float32Array(hops) };
}

/** The levels of a block, given the one before it. Either may be silent. */
export function measure(before: Stereo | undefined, block: Stereo | undefined): Levels {
  const levels = silentLevels(HOPS_PER_BLOCK);
  for (const channel of [0, 1]) {
    joined.fill(0);
    if (before) joined.set(before[channel].subarray(-LEAD_FRAMES));
    if (block) joined.set(block[channel], LEAD_FRAMES);
    addPower(joined, levels.power);
    addPeaks(joined, levels.peak);
    addHiss(joined, levels.hiss);
  }
  return levels;
}
