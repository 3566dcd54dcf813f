import FFT from 'fft.js';
import { mix, TAU } from '../../../basics/math/scalar';
import { createPacer } from '../pacer';
import { type Channels, SAMPLE_RATE } from '../units';

export interface Onset {
  /** Seconds into the file. */
  readonly time: number;
  /** From 0 to 1, against the file's strongest. */
  readonly strength: number;
}

const WINDOW_FRAMES = 1024;
const HOP_FRAMES = 480;
const HIGHEST_BIN = 340;
/** Magnitudes are compared on a log scale above about 1/`LOG_KNEE` of the file's peak. */
const LOG_KNEE = 300;
/** A window is compared with the one this many hops before, which it does not overlap much. */
const LAG_HOPS = 2;
const SPACING_HOPS = 5;
const CONTEXT_HOPS = 25;
/** Steady noise and tone stay under this much flux. */
const LEAST_FLUX = 1.5;
const REFINE_FRAMES = 48;
const REFINE_CONTEXT_STEPS = 8;

function peakOf(channels: Channels): number {
  let peak = 0;
  for (const samples of channels) for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  return peak;
}

function monoAt(channels: Channels, frame: number): number {
  if (frame < 0 || frame >= channels[0].length) return 0;
  return (channels[0][frame] + channels[channels.length - 1][frame]) / 2;
}

/** How much the spectrum rose at each hop. A bin must outdo its neighbours' past too, so vibrato does not count. */
async function spectralFlux(channels: Channels): Promise<Float32Array> {
  const fft = new FFT(WINDOW_FRAMES);
  const scale = (4 * LOG_KNEE) / (WINDOW_FRAMES * Math.max(peakOf(channels), 0.01));
  const hann = Float64Array.from({ length: WINDOW_FRAMES }, (_, i) => 0.5 - 0.5 * Math.cos((TAU * i) / WINDOW_FRAMES));
  const windowed = new Float64Array(WINDOW_FRAMES);
  const bins = new Float64Array(2 * WINDOW_FRAMES);
  const recent = Array.from({ length: LAG_HOPS + 1 }, () => new Float32Array(HIGHEST_BIN + 2));
  // No window reaches past the end, where a file that is cut off would seem to strike.
  const flux = new Float32Array(Math.max(0, Math.ceil((channels[0].length - WINDOW_FRAMES / 2) / HOP_FRAMES)));
  const pace = createPacer();
  for (let hop = 0; hop < flux.length; hop++) {
    const start = hop * HOP_FRAMES - WINDOW_FRAMES / 2;
    for (let i = 0; i < WINDOW_FRAMES; i++) windowed[i] = hann[i] * monoAt(channels, start + i);
    fft.realTransform(bins, windowed);
    const now = recent[hop % recent.length];
    const past = recent[(hop + 1) % recent.length];
    for (let bin = 1; bin <= HIGHEST_BIN; bin++) {
      now[bin] = Math.log(1 + scale * Math.sqrt(bins[2 * bin] ** 2 + bins[2 * bin + 1] ** 2));
      // Weighted toward the bass, where a note has few bins to show in.
      flux[hop] += (Math.max(0, now[bin] - Math.max(past[bin - 1], past[bin], past[bin + 1])) * 4) / Math.sqrt(bin);
    }
    await pace();
  }
  return flux;
}

/** The millisecond near a hop at which the energy leaps furthest over what came just before. */
function refine(channels: Channels, hop: number): number {
  const from = hop * HOP_FRAMES - WINDOW_FRAMES - REFINE_CONTEXT_STEPS * REFINE_FRAMES;
  const steps = Math.ceil((1.5 * WINDOW_FRAMES) / REFINE_FRAMES) + 2 * REFINE_CONTEXT_STEPS;
  const totals = [0];
  for (let step = 0; step < steps; step++) {
    let energy = 0;
    for (let i = from + step * REFINE_FRAMES; i < from + (step + 1) * REFINE_FRAMES; i++) {
      energy += (monoAt(channels, i) - 0.95 * monoAt(channels, i - 1)) ** 2;
    }
    totals.push(totals[step] + energy);
  }
  const floor = totals[steps] / 100;
  const leap = (step: number): number =>
    (totals[step + REFINE_CONTEXT_STEPS] - totals[step]) / (totals[step] - totals[step - REFINE_CONTEXT_STEPS] + floor);
  let best = REFINE_CONTEXT_STEPS;
  for (let step = best; step <= steps - REFINE_CONTEXT_STEPS; step++) if (leap(step) >= leap(best)) best = step;
  return Math.max(0, from + best * REFINE_FRAMES) / SAMPLE_RATE;
}

/** Where notes and hits begin. `sensitivity` runs from 0, for only the strongest, to 1. */
export async function detectOnsets(channels: Channels, sensitivity: number): Promise<Onset[]> {
  const flux = await spectralFlux(channels);
  const around = (hop: number, reach: number): Float32Array => flux.subarray(Math.max(0, hop - reach), hop + reach + 1);
  const crests = [...flux.keys()].filter((hop) => {
    if (flux[hop] < LEAST_FLUX || flux[hop] === flux[hop - 1]) return false;
    if (around(hop, SPACING_HOPS).some((other) => other > flux[hop])) return false;
    const context = around(hop, CONTEXT_HOPS).toSorted();
    return flux[hop] > LEAST_FLUX + mix(4, 2, sensitivity) * context[context.length >> 1];
  });
  const strongest = crests.reduce((most, hop) => Math.max(most, flux[hop]), 0);
  return crests
    .filter((hop) => flux[hop] >= 0.6 * 0.04 ** sensitivity * strongest)
    .map((hop) => ({ time: refine(channels, hop), strength: flux[hop] / strongest }));
}
