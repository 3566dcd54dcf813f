// Measures sound with none of the product's own code.
import FFT from 'fft.js';
import { spawnSync } from 'node:child_process';
import { SAMPLE_RATE } from './media';

export const decibels = (gain: number) => 20 * Math.log10(gain);
export const hertzOf = (note: number) => 440 * 2 ** ((note - 69) / 12);
export const span = (samples: Float32Array, from: number, to = Infinity) =>
  samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
export const peakOf = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
export const rmsOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
export const slopesOf = (samples: Float32Array) => samples.subarray(1).map((sample, i) => sample - samples[i]);

const SPECTRUM_SIZE = 2 ** 18;
let fft: FFT | undefined;

/** Power by frequency, under a Hann window, for up to five seconds. */
export function spectrumOf(samples: Float32Array) {
  const windowed = new Float64Array(SPECTRUM_SIZE);
  samples.forEach(
    (sample, i) => (windowed[i] = (sample * Math.sin((Math.PI * i) / samples.length) ** 2) / samples.length),
  );
  const bins = new Float64Array(2 * SPECTRUM_SIZE);
  (fft ??= new FFT(SPECTRUM_SIZE)).realTransform(bins, windowed);
  function band(low: number, high: number) {
    let [power, moment] = [0, 0];
    for (let bin = Math.ceil((low * SPECTRUM_SIZE) / SAMPLE_RATE); bin < (high * SPECTRUM_SIZE) / SAMPLE_RATE; bin++) {
      const binPower = bins[2 * bin] ** 2 + bins[2 * bin + 1] ** 2;
      power += binPower;
      moment += (binPower * bin * SAMPLE_RATE) / SPECTRUM_SIZE;
    }
    return { level: 10 * Math.log10(power), centre: moment / power };
  }
  return { band, near: (hertz: number, share = 0.06) => band(hertz * (1 - share), hertz * (1 + share)) };
}

/** Gives what it logged. */
export function ffmpeg(...args: string[]): string {
  const { status, stderr } = spawnSync('ffmpeg', ['-hide_banner', '-nostats', '-y', ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`ffmpeg failed: ${stderr}`);
  return stderr;
}

/** The meter's own readings, which have more digits than its summary. */
export function ebur128(file: string) {
  const log = ffmpeg('-i', file, '-vn', '-af', 'ebur128=peak=true:metadata=1,ametadata=print', '-f', 'null', '-');
  const last = (key: string) => Number([...log.matchAll(new RegExp(`lavfi\\.r128\\.${key}=(\\S+)`, 'g'))].at(-1)![1]);
  return { loudness: last('I'), truePeak: decibels(last('true_peak')) };
}
