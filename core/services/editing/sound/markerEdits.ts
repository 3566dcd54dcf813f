import { resolveParams } from '../../../basics/params/resolve';
import type { Values } from '../../../basics/params/spec';
import type { Onset } from '../../../engine/sound/tracks/detectOnsets';
import { sameValue, tidy } from '../../../piece/edits/change';
import { assignIds } from '../../../piece/ids';
import { LIMITS } from '../../../piece/limits';
import type { Piece } from '../../../piece/schema';
import type { Marker } from '../../../piece/soundSchema';
import { type MarkerKind, SOUND_LIMITS, TEMPO_GRID_SETTINGS } from '../../../piece/soundSettings';
import { pieceDuration } from '../../../piece/timing';
import { addItem, removeItems, updateItem, withinRanges } from './lists';
import { trackSeconds } from './trackEdits';

export type TempoGrid = Values<typeof TEMPO_GRID_SETTINGS>;

const SLOWEST_LIKELY_TEMPO = 55;

function tidyTime(seconds: number): number {
  return tidy(seconds, 0, LIMITS.seconds);
}

/** Markers of one kind that are closer than this are the same one. */
const SAME_SECONDS = 0.001;

/**
 * Lays markers at `times` in place of the `stale` ones of their kind. One that the user has named stays. Does nothing
 * if they would be too many.
 */
function replaceMarkers(
  piece: Piece,
  fields: Pick<Marker, 'kind' | 'track'>,
  times: readonly number[],
  isStale: (marker: Marker) => boolean,
): Piece {
  const stale = piece.markers.filter((marker) => marker.kind === fields.kind && isStale(marker));
  const [named, replaced] = [stale.filter(({ name }) => name), new Set(stale.filter(({ name }) => !name))];
  const kept = piece.markers.filter((marker) => !replaced.has(marker));
  const laid = times
    .filter((time) => !named.some((marker) => Math.abs(marker.time - time) < SAME_SECONDS))
    .map((time) => ({ id: '', time: tidyTime(time), ...fields }));
  const placesOf = (markers: readonly Marker[]): unknown[] => markers.map(({ time, track }) => [time, track]);
  if (sameValue(placesOf(laid), placesOf([...replaced]))) return piece;
  if (kept.length + laid.length > SOUND_LIMITS.markers) return piece;
  const result = { ...piece, markers: [...kept, ...laid] };
  assignIds(result);
  return result;
}

/** Adds a tapped marker at `time` in the piece, as the last of `piece.markers`. */
export function addMarker(piece: Piece, time: number): Piece {
  return addItem(piece, 'markers', `marker-${Math.round(1000 * tidyTime(time))}`, { time: tidyTime(time) });
}

export function updateMarker(piece: Piece, id: string, changes: Partial<Omit<Marker, 'id'>>): Piece {
  return updateItem(
    piece,
    'markers',
    id,
    changes.time === undefined ? changes : { ...changes, time: tidyTime(changes.time) },
  );
}

/** Removes the markers of one kind, or all. */
export function clearMarkers(piece: Piece, kind?: MarkerKind): Piece {
  return removeItems(piece, 'markers', (marker) => kind === undefined || marker.kind === kind);
}

/** For a grid that was stored without its tempo: marks that far apart are more likely bars than so slow a beat. */
function guessGrid(times: readonly number[]): Partial<TempoGrid> {
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const step = gaps.sort((a, b) => a - b)[gaps.length >> 1];
  if (!step) return {};
  const every = [1, 4, 8, 16].find((counts) => (60 * counts) / step >= SLOWEST_LIKELY_TEMPO) ?? 32;
  return { tempo: Number(((60 * every) / step).toFixed(2)), every };
}

/** The grid as it was last laid, or from where its markers now start if they have been moved off it. */
export function tempoGridOf({ tempoGrid, markers }: Piece): TempoGrid {
  const times = markers.flatMap(({ kind, time }) => (kind === 'grid' ? time : [])).sort((a, b) => a - b);
  const grid = resolveParams(TEMPO_GRID_SETTINGS, { params: tempoGrid ?? { ...guessGrid(times), from: times[0] } });
  const step = (60 * grid.every) / grid.tempo;
  const isOnGrid = (time: number): boolean =>
    Math.abs(grid.from + step * Math.round((time - grid.from) / step) - time) < SAME_SECONDS;
  return times.length === 0 || times.some(isOnGrid) ? grid : { ...grid, from: times[0] };
}

/** Lays markers on a tempo to the end of the piece, in place of the last grid. What is not given takes its default. */
export function layTempoGrid(piece: Piece, wanted: Partial<TempoGrid>): Piece {
  const values = withinRanges(TEMPO_GRID_SETTINGS, resolveParams(TEMPO_GRID_SETTINGS, { params: wanted }));
  const tempoGrid = { ...values, every: Math.round(values.every) };
  const { tempo, from, every } = tempoGrid;
  const step = (60 * every) / tempo;
  const count = Math.ceil((pieceDuration(piece) - from) / step - 1e-6);
  if (Number.isNaN(count)) return piece;
  const times = Array.from({ length: Math.max(0, count) }, (_, index) => from + index * step);
  const laid = replaceMarkers(piece, { kind: 'grid' }, times, () => true);
  return sameValue(piece.tempoGrid, tempoGrid) ? laid : { ...laid, tempoGrid };
}

/**
 * Marks what `Scorer.onsets` found in a track's file, where the track plays it, in place of that track's earlier onsets.
 * A film is cut to its song, so those past the end of the piece are marked too, and show as it grows.
 */
export function markOnsets(piece: Piece, trackId: string, onsets: readonly Pick<Onset, 'time'>[]): Piece {
  const track = piece.tracks.find(({ id }) => id === trackId);
  if (!track) return piece;
  const end = Math.min(LIMITS.seconds, track.start + trackSeconds(track, Infinity));
  const times = onsets
    .map(({ time }) => track.start + time - track.trim)
    .filter((time) => time >= track.start && time < end);
  // A marker that names no track is surely this one's only if there is no other, or it is found again.
  const found = new Set(times.map(tidyTime));
  const isOwn = ({ time }: Marker): boolean =>
    found.has(time) || (piece.tracks.length === 1 && time >= track.start && time <= end);
  return replaceMarkers(piece, { kind: 'onset', track: trackId }, times, (marker) =>
    marker.track === undefined ? isOwn(marker) : marker.track === trackId,
  );
}
