export const SAMPLE_RATE = 48_000;

/** No gain changes faster than this, or it would click. */
export const MIN_RAMP_SECONDS = 0.005;

export type Stereo = [left: Float32Array<ArrayBuffer>, right: Float32Array<ArrayBuffer>];

/** One channel for mono, two for stereo. */
export type Channels = readonly Float32Array<ArrayBuffer>[];

export function silence(frames: number): Stereo {
  return [new Float32Array(frames), new Float32Array(frames)];
}

export function toFrames(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function toGain(decibels: number): number {
  return Math.exp((decibels * Math.LN10) / 20);
}

export function toDecibels(gain: number): number {
  return 20 * Math.log10(gain);
}

/** The frequency ratio of an interval. */
export function interval(semitones: number): number {
  return 2 ** (semitones / 12);
}

/** Of a MIDI note, with A4 at 440 Hz. */
export function noteHertz(note: number): number {
  return 440 * interval(note - 69);
}

/** What is left after `seconds` of a sound that falls by 60 dB in `ringSeconds`. */
export function ringDown(seconds: number, ringSeconds: number): number {
  return toGain((-60 * seconds) / ringSeconds);
}
