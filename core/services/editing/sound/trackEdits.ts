import { clamp } from '../../../basics/math/scalar';
import { LIMITS } from '../../../piece/limits';
import type { Piece } from '../../../piece/schema';
import type { Track } from '../../../piece/soundSchema';
import { TRACK_SETTINGS } from '../../../piece/soundSettings';
import { addItem, updateItem, withinRanges } from './lists';

export type TrackChanges = Partial<Omit<Track, 'id'>>;

/** How long a track plays, given the length of its file (`Waveform.seconds`). */
export function trackSeconds({ trim, duration }: Pick<Track, 'trim' | 'duration'>, fileSeconds: number): number {
  return clamp(fileSeconds - trim, 0, duration > 0 ? duration : Infinity);
}

/** Adds a track, as the last of `piece.tracks`. */
export function addTrack(piece: Piece, fields: TrackChanges & Pick<Track, 'source'>): Piece {
  return addItem(piece, 'tracks', 'track', withinRanges(TRACK_SETTINGS, fields));
}

export function updateTrack(piece: Piece, id: string, changes: TrackChanges): Piece {
  return updateItem(piece, 'tracks', id, withinRanges(TRACK_SETTINGS, changes));
}

/** Brings one end of a track to `time` in the piece, as far as its file reaches. What still plays does not move. */
export function trimTrack(piece: Piece, id: string, edge: 'start' | 'end', time: number, fileSeconds: number): Piece {
  const track = piece.tracks.find((candidate) => candidate.id === id);
  if (!track) return piece;
  const { start, trim, duration } = track;
  if (edge === 'end') {
    const seconds = Math.max(LIMITS.minSeconds, time - start);
    return updateTrack(piece, id, { duration: seconds < fileSeconds - trim ? seconds : 0 });
  }
  const longestCut = Math.max(0, trackSeconds(track, fileSeconds) - LIMITS.minSeconds);
  const cut = clamp(time - start, -Math.min(start, trim), longestCut);
  return updateTrack(piece, id, { start: start + cut, trim: trim + cut, duration: duration > 0 ? duration - cut : 0 });
}
