import type { Keyed } from '../../../basics/params/resolve';
import { Sources } from '../../../basics/Sources';
import { voiceOf } from '../../../piece/declarations';
import { streamSeed } from '../../../piece/ids';
import type { Piece } from '../../../piece/schema';
import type { MixSettings } from '../../../piece/soundSchema';
import { STEM_NAMES, type StemName } from '../../../piece/soundSettings';
import { pieceDuration } from '../../../piece/timing';
import { eachCue, findCue, type PlacedCue } from '../../../scene/pieceCues';
import { gatherPiece } from '../../../scene/shotPlan';
import { createPacer } from '../pacer';
import { MIN_RAMP_SECONDS, toFrames, toGain } from '../units';
import type { Plan, PlannedCue, PlannedMaster, PlannedTrack } from './plan';

const CLOSING_SILENCE_SECONDS = 0.15;
const LONGEST_FADE_SHARE = 0.25;
const PLACING_NAMES = ['level', 'pan', 'send'];

/** A stem's fader as a factor: 0 if it is muted, or another is on solo. */
function stemGain(mix: MixSettings, stem: StemName): number {
  const { level, muted, solo } = mix[stem];
  return muted || (!solo && STEM_NAMES.some((name) => mix[name].solo)) ? 0 : toGain(level);
}

/** The named values of a cue, defaults included, so that equal sounds are equal text. */
function valuesOf(cue: PlacedCue, names: readonly string[]): Keyed {
  const specs = voiceOf(cue).params;
  return {
    params: Object.fromEntries(names.map((name) => [name, cue.params[name] ?? specs[name].default])),
    keys: Object.fromEntries(names.map((name) => [name, cue.keys?.[name]])),
  };
}

function planCue(piece: Piece, cue: PlacedCue, gain: number): PlannedCue {
  const { params, stem } = voiceOf(cue);
  const voiced = Object.keys(params).filter((name) => !PLACING_NAMES.includes(name));
  return {
    voicing: JSON.stringify({ voice: cue.voice, seed: streamSeed(piece, cue), ...valuesOf(cue, voiced) }),
    placing: JSON.stringify(valuesOf(cue, PLACING_NAMES)),
    stem,
    startFrame: toFrames(cue.start),
    frames: toFrames(cue.length),
    gain,
  };
}

function planMaster(piece: Piece): PlannedMaster {
  const { normalize, loudness, compression, fadeOut } = piece.mix.master;
  const seconds = pieceDuration(piece);
  // The film is a whole number of frames, so its last may start a frame and a half before the piece ends.
  const closingSilence = Math.max(CLOSING_SILENCE_SECONDS, 1.5 / piece.fps);
  return {
    loudness: normalize ? loudness : undefined,
    fixedGain: 0,
    compression,
    fadeFrames: toFrames(Math.max(MIN_RAMP_SECONDS, Math.min(fadeOut, LONGEST_FADE_SHARE * seconds))),
    silentFrame: toFrames(seconds - closingSilence),
  };
}

/** `recordings` names the decoded file of each track, and has a gap for one that could not be decoded. */
export async function planScore(
  piece: Piece,
  sources: Sources | undefined,
  recordings: readonly (string | undefined)[],
  signal?: AbortSignal,
): Promise<Plan> {
  const frames = toFrames(pieceDuration(piece));
  const pace = createPacer();
  const cues: PlannedCue[] = [];
  await gatherPiece(piece, { width: piece.width, height: piece.height, sources });
  for (const cue of eachCue(piece, sources)) {
    const gain = stemGain(piece.mix, voiceOf(cue).stem);
    const isHeard = gain > 0 && !cue.muted && cue.start + cue.length > 0 && toFrames(cue.start) < frames;
    if (isHeard) cues.push(planCue(piece, cue, gain));
    await pace();
    signal?.throwIfAborted();
  }
  const tracks = piece.tracks.flatMap((track, index): PlannedTrack[] => {
    const { start, trim, duration, fadeIn, fadeOut, duck } = track;
    const recording = recordings[index];
    const gain = track.muted ? 0 : toGain(track.gain) * stemGain(piece.mix, 'imported');
    return recording && gain > 0 ? [{ recording, start, trim, duration, fadeIn, fadeOut, duck, gain }] : [];
  });
  return { frames, cues, tracks, reverb: piece.mix.reverb, master: planMaster(piece) };
}

/** One cue from its start to the end of its reverb, muted or not, under `makeUpGain` decibels. */
export function planAudition(piece: Piece, cueId: string, makeUpGain: number, sources?: Sources): Plan {
  const cue = findCue(piece, cueId, sources);
  if (!cue) throw new Error(`The piece has no cue "${cueId}".`);
  const { reverb } = piece.mix;
  const frames = toFrames(cue.length + reverb.preDelay + reverb.decay);
  const gain = toGain(piece.mix[voiceOf(cue).stem].level);
  return {
    frames,
    cues: [planCue(piece, { ...cue, start: 0 }, gain)],
    tracks: [],
    reverb,
    master: { fixedGain: makeUpGain, compression: 1, fadeFrames: toFrames(reverb.decay / 4), silentFrame: frames },
  };
}
