import { clamp } from '../../../basics/math/scalar';
import { startWithin } from '../../../piece/edits/beatEdits';
import { tidy } from '../../../piece/edits/change';
import { retimed } from '../../../piece/edits/retimed';
import { withBeats } from '../../../piece/edits/shotBeats';
import { familyFault } from '../../../piece/familyFault';
import { kinOf, outermostBeats, withHeld } from '../../../piece/kin';
import { LIMITS } from '../../../piece/limits';
import type { Beat, Piece } from '../../../piece/schema';
import { pieceDuration, type PlacedShot, shotAt } from '../../../piece/timing';
import { moveCue } from '../sound/cueEdits';
import { findItems, itemsOfKind, outermost, type PlacedItem } from './pieceItems';

/** Those of `ids` that a drag takes along. Shots lie in a row, so they change places instead. */
export function movableItems(piece: Piece, ids: Iterable<string>): PlacedItem[] {
  return outermost(
    piece,
    findItems(piece, ids).filter(({ kind, locked }) => kind !== 'shot' && !locked),
  );
}

/** The moving beats of each shot, in the sets that must be in one shot. One is bound if some of its kin stay behind. */
function movingKin(items: readonly PlacedItem[]): { from: PlacedShot; beats: Beat[]; isBound: boolean }[] {
  const chosen = itemsOfKind(items, 'beat');
  return [...new Set(chosen.map(({ within }) => within))].flatMap((from) => {
    const outer = chosen.filter(({ within }) => within === from).map(({ beat }) => beat);
    const [kin, moving] = [kinOf(from.shot), new Set(withHeld(from.shot, outer))];
    return [...new Set([...moving].map((beat) => kin.get(beat)!))].map((all) => {
      const beats = all.filter((beat) => moving.has(beat));
      return { from, beats, isBound: beats.length < all.length };
    });
  });
}

const firstStart = (beats: readonly Beat[]): number => Math.min(...beats.map(({ start }) => start));

function shiftBeats(piece: Piece, items: readonly PlacedItem[], seconds: number): Piece {
  const rows = new Map<number, Map<string, Beat>>();
  const rowAt = (index: number): Map<string, Beat> => {
    if (!rows.has(index)) rows.set(index, new Map(piece.shots[index].beats.map((beat) => [beat.id, beat])));
    return rows.get(index)!;
  };
  for (const { from, beats, isBound } of movingKin(items)) {
    // One that is under way as its shot opens goes by the moment at which it is first seen.
    const first = firstStart(beats);
    const early = Math.min(0, first);
    const to = isBound ? from : shotAt(piece, from.start + first - early + seconds);
    const wanted = from.start + first + seconds - to.start;
    const start = wanted < 0 ? tidy(wanted, early, 0) : startWithin(to.shot, wanted);
    for (const beat of beats) {
      if (to.index !== from.index) rowAt(from.index).delete(beat.id);
      rowAt(to.index).set(beat.id, retimed(beat, first, start));
    }
  }
  if (!rows.size) return piece;
  const shots = piece.shots.map((shot, index) =>
    rows.has(index) ? withBeats(shot, [...rowAt(index).values()]) : shot,
  );
  return shots.some((shot, index) => rows.has(index) && familyFault(shot)) ? piece : { ...piece, shots };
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

/**
 * As much of `seconds` as keeps the start of every item within the piece, or no further outside than it is. A beat
 * that would leave its group or its matte behind stays within its shot.
 */
export function allowedShift(piece: Piece, items: readonly PlacedItem[], seconds: number): number {
  const length = pieceDuration(piece);
  const bound = movingKin(items).filter(({ isBound }) => isBound);
  const shift = [
    ...items.map(({ start }) => [start, length]),
    ...bound.flatMap(({ from, beats }) =>
      outermostBeats(
        from.shot,
        beats.map(({ id }) => id),
      ).map(({ start }) => [start, from.shot.duration]),
    ),
  ].reduce(
    (left, [start, end]) => clamp(left, Math.min(0, -start), Math.max(0, end - LIMITS.minSeconds - start)),
    seconds,
  );
  return (items.length && tidy(shift, -LIMITS.seconds, LIMITS.seconds)) || 0;
}

/** Moves items together, keeping their distances. Each beat goes to the shot that is on screen at its new start. */
export function moveItems(piece: Piece, ids: Iterable<string>, seconds: number): Piece {
  const items = movableItems(piece, ids);
  const shift = allowedShift(piece, items, seconds);
  return shift ? shiftBeats(shiftSounds(piece, items, shift), items, shift) : piece;
}
