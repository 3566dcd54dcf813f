import { smoothstep } from '../../../basics/math/scalar';
import { type Channels, SAMPLE_RATE, toDecibels } from '../units';

/** A picture of sound for a timeline. */
export interface Waveform {
  /** The length of the sound. */
  readonly seconds: number;
  readonly peaksPerSecond: number;
  /** The largest sample of either channel in each step, where 1 is full scale. */
  readonly peaks: Float32Array;
}

export const STEP_FRAMES = 256;
const STEP_SECONDS = STEP_FRAMES / SAMPLE_RATE;

/** The score makes way this long before a track sounds, and comes back over this long after. */
export const DUCK_ATTACK_SECONDS = 0.15;
export const DUCK_RELEASE_SECONDS = 0.8;
/** The gaps between words and notes are shorter than this, and do not let the score back up. */
const DUCK_HOLD_SECONDS = 0.25;
/** A track ducks fully above the second of these levels, in decibels against its own peak, and not below the first. */
const PRESENCE_RANGE = [-42, -28] as const;
const QUIETEST_PEAK = 0.01;

function stepPeaks(channels: Channels): Float32Array {
  const peaks = new Float32Array(Math.ceil(channels[0].length / STEP_FRAMES));
  for (const samples of channels) {
    for (let step = 0; step < peaks.length; step++) {
      const end = Math.min(samples.length, (step + 1) * STEP_FRAMES);
      let peak = peaks[step];
      for (let i = step * STEP_FRAMES; i < end; i++) {
        // A float WAV can hold values that would poison every sum they touch.
        if (!Number.isFinite(samples[i])) samples[i] = 0;
        peak = Math.max(peak, Math.abs(samples[i]));
      }
      peaks[step] = peak;
    }
  }
  return peaks;
}

function presenceOf(peaks: Float32Array): Float32Array {
  const loudest = peaks.reduce((most, peak) => Math.max(most, peak), QUIETEST_PEAK);
  const presence = peaks.map((peak) => smoothstep(...PRESENCE_RANGE, toDecibels(peak / loudest)));
  let [level, heldSeconds] = [0, 0];
  for (let step = 0; step < presence.length; step++) {
    heldSeconds = presence[step] >= level ? 0 : heldSeconds + STEP_SECONDS;
    if (heldSeconds > DUCK_HOLD_SECONDS) level -= STEP_SECONDS / DUCK_RELEASE_SECONDS;
    presence[step] = level = Math.max(level, presence[step]);
  }
  for (let step = presence.length - 2; step >= 0; step--) {
    presence[step] = Math.max(presence[step], presence[step + 1] - STEP_SECONDS / DUCK_ATTACK_SECONDS);
  }
  return presence;
}

/** A decoded file at the mix's rate. It takes over the channels that it is given. */
export class Recording {
  readonly frames: number;
  /** For each step, from 0 where the file is quiet to 1 where it sounds. */
  readonly presence: Float32Array;
  private readonly peaks: Float32Array;

  constructor(readonly channels: Channels) {
    this.frames = channels[0].length;
    this.peaks = stepPeaks(channels);
    this.presence = presenceOf(this.peaks);
  }

  waveform(): Waveform {
    return { seconds: this.frames / SAMPLE_RATE, peaksPerSecond: 1 / STEP_SECONDS, peaks: this.peaks.slice() };
  }
}
