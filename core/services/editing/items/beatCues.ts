import { Family } from '../../../piece/family';
import type { Beat, Piece, Shot } from '../../../piece/schema';
import { eachCue, type PlacedCue } from '../../../scene/pieceCues';

interface Known {
  readonly inputs: readonly unknown[];
  readonly cues: readonly PlacedCue[];
}

/** By the beat's parameters, which stay the same object however the beat is moved. */
const known = new WeakMap<object, Map<string, Known>>();

/** A beat's cues, in seconds from its start. Working them out is slow, and moving a beat must not repeat that. */
export function beatCues(piece: Piece, shot: Shot, beat: Beat): readonly PlacedCue[] {
  if (beat.start >= shot.duration) return [];
  const { id, params, gesture, seed, seedId, duration, curve, keys, cues: changes } = beat;
  const muted = Family.of(shot).inherits(beat, 'muted');
  const inputs = [gesture, seed, seedId, duration, curve, keys, changes, muted, piece.seed, piece.width, piece.height];
  const byId = known.get(params) ?? new Map<string, Known>();
  const found = byId.get(id);
  if (found?.inputs.every((input, index) => input === inputs[index])) return found.cues;
  const cues = [...eachCue({ ...piece, cues: [], shots: [{ ...shot, beats: [{ ...beat, muted, start: 0 }] }] })];
  known.set(params, byId.set(id, { inputs, cues }));
  return cues;
}
