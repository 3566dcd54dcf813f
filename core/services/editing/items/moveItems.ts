import { clamp } from '../../../basics/math/scalar';
import { startWithin, withBeats } from '../../../piece/edits/beatEdits';
import { tidy } from '../../../piece/edits/change';
import { LIMITS } from '../../../piece/limits';
import type { Beat, Piece } from '../../../piece/schema';
import { pieceDuration, shotAt } from '../../../piece/timing';
import { moveCue } from '../sound/cueEdits';
import { findItems, itemsOfKind, outermost, type PlacedItem } from './pieceItems';

/** Those of `ids` that a drag takes along. Shots lie in a row, so they change places instead. */
export function movableItems(piece: Piece, ids: Iterable<string>): PlacedItem[] {
  return outermost(
    piece,
    findItems(piece, ids).filter(({ kind, locked }) => kind !== 'shot' && !locked),
  );
}

function shiftBeats(piece: Piece, items: readonly PlacedItem[], seconds: number): Piece {
  const rows = new Map<number, Map<string, Beat>>();
  const rowAt = (index: number): Map<string, Beat> => {
    if (!rows.has(index)) rows.set(index, new Map(piece.shots[index].beats.map((beat) => [beat.id, beat])));
    return rows.get(index)!;
  };
  for (const { id, start, beat, within } of itemsOfKind(items, 'beat')) {
    // One that is under way as its shot opens goes by the moment at which it is first seen.
    const early = Math.min(0, beat.start);
    const to = shotAt(piece, start - early + seconds);
    const wanted = start + seconds - to.start;
    if (to.index !== within.index) rowAt(within.index).delete(id);
    rowAt(to.index).set(id, { ...beat, start: wanted < 0 ? tidy(wanted, early, 0) : startWithin(to.shot, wanted) });
  }
  if (!rows.size) return piece;
  const shots = piece.shots.map((shot, index) =>
    rows.has(index) ? withBeats(shot, [...rowAt(index).values()]) : shot,
  );
  return { ...piece, shots };
}

/** Shifts those of the items that keep the piece's own time: free cues, tracks and markers. */
export function shiftFreeItems(piece: Piece, items: readonly PlacedItem[], seconds: number): Piece {
  const ids = new Set(items.map(({ id }) => id));
  const shifted = <Field extends string, Entry extends { id: string } & Record<Field, number>>(
    list: Entry[],
    field: Field,
  ): Entry[] => {
    if (!list.some(({ id }) => ids.has(id))) return list;
    const moved = (time: number): number => tidy(time + seconds, Math.min(time, 0), LIMITS.seconds);
    return list.map((entry) => (ids.has(entry.id) ? { ...entry, [field]: moved(entry[field]) } : entry));
  };
  const { cues, tracks, markers } = piece;
  return {
    ...piece,
    cues: shifted(cues, 'start'),
    tracks: shifted(tracks, 'start'),
    markers: shifted(markers, 'time'),
  };
}

/** Moves cues, tracks and markers, but not beats. */
export function shiftSounds(piece: Piece, items: readonly PlacedItem[], seconds: number): Piece {
  return itemsOfKind(items, 'cue')
    .filter(({ ownerId }) => ownerId !== undefined)
    .reduce((result, { id, start }) => moveCue(result, id, start + seconds), shiftFreeItems(piece, items, seconds));
}

/** As much of `seconds` as keeps the start of every item within the piece, or no further outside than it is. */
export function allowedShift(piece: Piece, items: readonly PlacedItem[], seconds: number): number {
  const last = pieceDuration(piece) - LIMITS.minSeconds;
  const shift = items.reduce((left, { start }) => clamp(left, Math.min(0, -start), Math.max(0, last - start)), seconds);
  return (items.length && tidy(shift, -LIMITS.seconds, LIMITS.seconds)) || 0;
}

/** Moves items together, keeping their distances. Each beat goes to the shot that is on screen at its new start. */
export function moveItems(piece: Piece, ids: Iterable<string>, seconds: number): Piece {
  const items = movableItems(piece, ids);
  const shift = allowedShift(piece, items, seconds);
  return shift ? shiftBeats(shiftSounds(piece, items, shift), items, shift) : piece;
}
