import type { Sources } from '../../../basics/Sources';
import { FULL_LOUDNESS, type Loudness, LOUDNESS_STEPS_PER_SECOND } from '../../../scene/loudness';
import { createPacer } from '../pacer';
import { type Channels, SAMPLE_RATE } from '../units';
import { decodeSound } from './decodeSound';

const STEP_FRAMES = SAMPLE_RATE / LOUDNESS_STEPS_PER_SECOND;
const PASSAGE_STEPS = LOUDNESS_STEPS_PER_SECOND / 2;
/** Against the loudest. A passage under this is a pause, however many of them there are. */
const PAUSE_LEVEL = 0.05;
/** This share of the passages stays within full loudness, so one crash does not flatten the rest. */
const WITHIN_FULL = 0.9;
/** The hiss of a silent file is not raised to full. */
const QUIETEST_FULL = 0.003;

/** The root mean square of each step, over all channels. */
async function stepLevels(channels: Channels): Promise<Float32Array> {
  const levels = new Float32Array(Math.ceil(channels[0].length / STEP_FRAMES));
  const pace = createPacer();
  for (let step = 0; step < levels.length; step++) {
    let sum = 0;
    for (const samples of channels) {
      const end = Math.min(samples.length, (step + 1) * STEP_FRAMES);
      for (let i = step * STEP_FRAMES; i < end; i++) sum += samples[i] * samples[i];
    }
    levels[step] = Number.isFinite(sum) ? Math.sqrt(sum / (STEP_FRAMES * channels.length)) : 0;
    if (step % PASSAGE_STEPS === 0) await pace();
  }
  return levels;
}

export async function loudnessOfSamples(channels: Channels): Promise<Loudness> {
  const levels = await stepLevels(channels);
  const peaks = Array.from({ length: Math.ceil(levels.length / PASSAGE_STEPS) }, (_, passage) =>
    Math.max(...levels.subarray(passage * PASSAGE_STEPS, (passage + 1) * PASSAGE_STEPS)),
  ).sort((a, b) => a - b);
  const sounding = peaks.filter((peak) => peak >= PAUSE_LEVEL * peaks.at(-1)!);
  const full = Math.max(QUIETEST_FULL, sounding[Math.round(WITHIN_FULL * (sounding.length - 1))] ?? 0);
  return Uint8Array.from(levels, (level) => Math.round(FULL_LOUDNESS * Math.min(1, level / full)));
}

export async function measureLoudness(sources: Sources, source: string): Promise<Loudness> {
  return loudnessOfSamples(await decodeSound(source, await sources.bytes(source)));
}
