import type { Mix } from '../../engine/sound/Mix';
import { toDecibels, toFrames, toGain } from '../../engine/sound/units';
import { VOICES } from '../../library/voices/registry';
import type { Piece } from '../../piece/schema';
import { pieceDuration } from '../../piece/timing';
import { pieceCues } from '../../scene/pieceCues';
import { spread } from './spread';

const SILENCE = toGain(-60);
/** How long before the silence the last level is taken. */
const LAST_SOUND_SECONDS = 0.1;
const MOST_NOTES = 32;
/** A note is heard, or lost, in its opening. */
const NOTE_SECONDS = 1;

export interface MixMeasures extends Pick<Mix, 'loudness' | 'unlimitedPeak' | 'shortfall'> {
  /** When the mix falls silent for good, and its peak just before, in dBFS. */
  readonly lastSound?: { readonly seconds: number; readonly decibels: number };
  /** How much louder the mix is with its notes than without, in dB, and the time of the one that adds least. */
  readonly melody?: { readonly decibels: number; readonly seconds: number };
}

export function measureMix({
  loudness,
  unlimitedPeak,
  shortfall,
  overview: { peaks, peaksPerSecond },
}: Mix): MixMeasures {
  const end = peaks.findLastIndex((peak) => peak > SILENCE) + 1;
  if (end === 0) return { loudness, unlimitedPeak, shortfall };
  const last = peaks.subarray(Math.max(0, end - Math.round(LAST_SOUND_SECONDS * peaksPerSecond)), end);
  const lastSound = { seconds: end / peaksPerSecond, decibels: toDecibels(Math.max(...last)) };
  return { loudness, unlimitedPeak, shortfall, lastSound };
}

interface Energies {
  readonly whole: number;
  readonly without: number;
}

const lift = ({ whole, without }: Energies): number => toDecibels(Math.sqrt(whole / without));

async function energiesAt(mix: Mix, stem: Mix, start: number, seconds: number): Promise<Energies> {
  const [all, notes] = await Promise.all([mix, stem].map((each) => each.read(toFrames(start), toFrames(seconds))));
  let [whole, without] = [0, 0];
  for (const [channel, samples] of all.entries()) {
    for (let frame = 0; frame < samples.length; frame++) {
      whole += samples[frame] ** 2;
      without += (samples[frame] - notes[channel][frame]) ** 2;
    }
  }
  return { whole, without };
}

/** Compares the mix with and without its melody while notes sound. The stem is rendered only if there are any. */
export async function measureMelody(
  piece: Piece,
  mix: Mix,
  renderStem: () => Promise<Mix>,
  signal?: AbortSignal,
): Promise<MixMeasures['melody']> {
  const end = pieceDuration(piece);
  const notes = pieceCues(piece).filter(
    ({ voice, muted, start }) => VOICES[voice].stem === 'melody' && !muted && start >= 0 && start < end,
  );
  const stem = notes.length > 0 ? await renderStem() : undefined;
  if (!stem || stem.truePeak === -Infinity) return undefined;
  const total = { whole: 0, without: 0 };
  let weakest = { decibels: Infinity, seconds: notes[0].start };
  for (const { start, length } of spread(notes, MOST_NOTES)) {
    const energies = await energiesAt(mix, stem, start, Math.min(length, NOTE_SECONDS));
    signal?.throwIfAborted();
    total.whole += energies.whole;
    total.without += energies.without;
    if (lift(energies) < weakest.decibels) weakest = { decibels: lift(energies), seconds: start };
  }
  return total.whole > 0 ? { decibels: lift(total), seconds: weakest.seconds } : undefined;
}
