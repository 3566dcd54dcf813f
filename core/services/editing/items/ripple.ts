// A ripple edit shifts what follows. Among beats and shots it adds time to the film or takes time out, so later
// shots, free cues and tracks go along. A sound or a marker pushes only the later ones of its own kind.
import { clamp } from '../../../basics/math/scalar';
import { lastKeyTime, layoutsOf, seenIn } from '../../../basics/params/resolve';
import type { Key } from '../../../basics/time/keys';
import { tidy } from '../../../piece/edits/change';
import { fitGroups } from '../../../piece/edits/fitGroups';
import { mapKeyLists } from '../../../piece/edits/paramEdits';
import { Family } from '../../../piece/family';
import { LIMITS } from '../../../piece/limits';
import type { Beat, Piece, Shot } from '../../../piece/schema';
import { pieceDuration, type PlacedShot } from '../../../piece/timing';
import { deletableItems, deleteItems } from './deleteItems';
import { gapsLeft, SAME_SECONDS, type Span } from './gapsLeft';
import { allowedShift, movableItems, moveItems, shiftFreeItems, shiftSounds } from './moveItems';
import {
  itemSeconds,
  itemsOfKind,
  outermost,
  pieceItems,
  type PlacedItem,
  type SoundLengths,
  spanOf,
} from './pieceItems';
import { type Edge, SHORTEST_TRIMMED_SHOT_SECONDS, trimItem } from './trimItem';

const FILM_SOUNDS = ['cue', 'track'] as const;

function freeItemsFrom(piece: Piece, kinds: readonly PlacedItem['kind'][], time: number): PlacedItem[] {
  return [...pieceItems(piece).values()].filter(
    ({ kind, ownerId, locked, start }) => kinds.includes(kind) && !ownerId && !locked && start > time - SAME_SECONDS,
  );
}

/** Shifts the keys after `from`. Any in the time that is taken out are drawn together, between the keys on either side. */
function shiftKeys(keys: readonly Key[], from: number, seconds: number, end: number): Key[] {
  const isTaken = ({ time }: Key): boolean => time > from + seconds && time <= from;
  const before = keys.findLast(({ time }) => time <= from + seconds)?.time ?? 0;
  const after = keys.find(({ time }) => time > from)?.time ?? end;
  const moved = (key: Key): number => {
    if (isTaken(key)) return key.time + (seconds * (key.time - before)) / (after - before);
    return key.time > from ? key.time + seconds : key.time;
  };
  return keys.map((key) => ({ ...key, time: tidy(moved(key), -LIMITS.seconds, LIMITS.seconds) }));
}

/** The time at the end of a shot in which a beat does nothing: it has been drawn, passed its keys and left. */
function roomAfter(shot: Shot, beat: Beat): number {
  const { start, duration, exit } = beat;
  const leaves = duration + exit.after;
  const hasExit = exit.kind !== 'stay' && start + leaves < shot.duration;
  const lastKeys = [undefined, ...layoutsOf(beat)].map((layout) => lastKeyTime(seenIn(beat, layout)));
  return shot.duration - start - Math.max(hasExit ? leaves + exit.duration : duration, ...lastKeys);
}

/** Shifts what follows `time` in a shot. The shot grows with it, or shrinks as far as cuts off none of the beats that stay. */
function stretchShot(
  piece: Piece,
  { index, start }: PlacedShot,
  time: number,
  seconds: number,
  keptId?: string,
): Piece {
  const shot = piece.shots[index];
  const family = Family.of(shot);
  const from = clamp(time - start, 0, shot.duration);
  const shift = tidy(seconds, -from, Math.max(0, LIMITS.seconds - pieceDuration(piece)));
  if (!shift) return piece;
  // A group that has been stretched has already moved what it holds.
  const isKept = (beat: Beat): boolean =>
    family.inherits(beat, 'locked') || family.ancestorsOf(beat).some(({ id }) => id === keptId);
  const follows = (beat: Beat): boolean => !isKept(beat) && Math.max(0, beat.start) > from - SAME_SECONDS;
  const isShown = (beat: Beat): boolean => beat.start < shot.duration;
  const room = shot.beats
    .filter((beat) => isShown(beat) && !follows(beat) && !family.descendantsOf(beat).some(follows))
    .reduce((least, beat) => Math.min(least, roomAfter(shot, beat)), shot.duration - SHORTEST_TRIMMED_SHOT_SECONDS);
  const growth = Math.max(shift, -Math.max(0, room));
  // The keys of a group stay in step with what it holds, as the camera's do.
  const spansRipple = (group: Beat): boolean =>
    !isKept(group) && family.descendantsOf(group).some((beat) => follows(beat) || beat.id === keptId);
  const stretched = {
    ...shot,
    duration: tidy(shot.duration + growth, LIMITS.minSeconds, LIMITS.seconds),
    camera: mapKeyLists(shot.camera, (keys) => shiftKeys(keys, from, shift, shot.duration)),
    beats: shot.beats.map((beat) =>
      follows(beat)
        ? {
            ...beat,
            start: tidy(beat.start + (isShown(beat) ? shift : growth), Math.min(0, beat.start), LIMITS.seconds),
          }
        : spansRipple(beat)
          ? mapKeyLists(beat, (keys) => shiftKeys(keys, from - beat.start, shift, shot.duration - beat.start))
          : beat,
    ),
  };
  const sounds = freeItemsFrom(piece, FILM_SOUNDS, start + from);
  const isInShot = (sound: PlacedItem): boolean => sound.start < start + shot.duration - SAME_SECONDS;
  const result = shiftFreeItems(
    { ...piece, shots: piece.shots.with(index, fitGroups(stretched)) },
    sounds.filter(isInShot),
    shift,
  );
  return shiftFreeItems(
    result,
    sounds.filter((sound) => !isInShot(sound)),
    growth,
  );
}

/** Shifts what follows `time`, on behalf of an item that has been changed or deleted. `time` is as it was before. */
function shiftFollowers(piece: Piece, cause: PlacedItem, time: number, seconds: number): Piece {
  if (cause.kind === 'beat') return stretchShot(piece, cause.within, time, seconds, cause.id);
  // A beat's cue is an ornament of its beat, and pushes nothing.
  if (cause.ownerId !== undefined) return piece;
  const later = freeItemsFrom(piece, cause.kind === 'shot' ? FILM_SOUNDS : [cause.kind], time);
  return later.length ? shiftFreeItems(piece, later, seconds) : piece;
}

/** Moves items, and all that starts with or after them. A beat stays in its shot, which grows or shrinks. */
export function rippleMove(piece: Piece, ids: Iterable<string>, seconds: number): Piece {
  const items = movableItems(piece, ids);
  const [first] = itemsOfKind(items, 'beat').sort((a, b) => a.start - b.start);
  if (!first) {
    const shift = allowedShift(piece, items, seconds);
    if (!shift) return piece;
    const free = items.filter(({ ownerId }) => ownerId === undefined);
    const later = freeItemsFrom(piece, [...new Set(free.map(({ kind }) => kind))], spanOf(free).from);
    return shiftSounds(piece, [...items, ...later], shift);
  }
  const stretched = stretchShot(piece, first.within, first.start, seconds);
  const placed = pieceItems(stretched);
  const movedBy = ({ id, start }: PlacedItem): number => (placed.get(id)?.start ?? start) - start;
  const lags = items.map((item) => tidy(movedBy(first) - movedBy(item), -LIMITS.seconds, LIMITS.seconds));
  const lagging = (lag: number): string[] => items.filter((_, index) => lags[index] === lag).map(({ id }) => id);
  return [...new Set(lags)].reduce((result, lag) => moveItems(result, lagging(lag), lag), stretched);
}

/** Items follow one another in rows: a shot's beats, the shots, and each kind of free item. */
const rowOf = (item: PlacedItem): string => `${item.kind} ${item.kind === 'beat' ? item.within.shot.id : item.ownerId}`;

/** The items that keep their time when some give theirs up. What those hold does not, nor do the groups round them. */
function othersThan(piece: Piece, items: readonly PlacedItem[]): PlacedItem[] {
  const related = itemsOfKind(items, 'beat').flatMap(({ within, beat }) => {
    const family = Family.of(within.shot);
    return [...family.ancestorsOf(beat), ...family.descendantsOf(beat)];
  });
  const ids = new Set([...items, ...related].map(({ id }) => id));
  return [...pieceItems(piece).values()].filter(({ id }) => !ids.has(id));
}

/** A beat is over when its shot is. */
function shownSpan(item: PlacedItem, sounds?: SoundLengths): Span {
  const cut = item.kind === 'beat' ? item.within.start + item.within.shot.duration : Infinity;
  return { from: item.start, to: Math.min(item.start + itemSeconds(item, sounds), cut) };
}

/** Takes out the time that items have given up, wherever the `others` in their rows do not need it. */
function closeGaps(
  piece: Piece,
  freed: readonly (Span & { readonly cause: PlacedItem })[],
  others: readonly PlacedItem[],
  sounds?: SoundLengths,
): Piece {
  const gaps = [...new Map(freed.map(({ cause }) => [rowOf(cause), cause]))].flatMap(([row, cause]) => {
    const spans = freed.filter((span) => rowOf(span.cause) === row);
    const occupied = others.filter((item) => rowOf(item) === row).map((item) => shownSpan(item, sounds));
    return gapsLeft(spans, occupied).map((gap) => ({ ...gap, cause }));
  });
  // Working back from the end leaves the earlier times true.
  return gaps
    .sort((a, b) => b.to - a.to)
    .reduce((result, { cause, from, to }) => shiftFollowers(result, cause, to, from - to), piece);
}

/**
 * Gives an edit of one item's timing its ripple. If the item has another start in `edited`, all that follows moves
 * with it; if another length, all that followed its end.
 */
export function rippleEdit(piece: Piece, edited: Piece, id: string, sounds?: SoundLengths): Piece {
  const [before, after] = [piece, edited].map((each) => pieceItems(each).get(id));
  if (!before || !after) return edited;
  if (Math.abs(after.start - before.start) > SAME_SECONDS) return rippleMove(piece, [id], after.start - before.start);
  const [end, newEnd] = [before, after].map((item) => before.start + itemSeconds(item, sounds));
  if (newEnd === end) return edited;
  if (newEnd > end) return shiftFollowers(edited, before, end, newEnd - end);
  const others = othersThan(piece, [before]);
  return closeGaps(edited, [{ ...shownSpan(before, sounds), from: newEnd, cause: before }], others, sounds);
}

/** Trims an item, which keeps its start whichever end is taken, and shifts what followed its end. */
export function rippleTrim(piece: Piece, id: string, edge: Edge, time: number, sounds?: SoundLengths): Piece {
  const before = pieceItems(piece).get(id);
  if (!before) return piece;
  const end = before.start + itemSeconds(before, sounds);
  // Only a track has a head to lose: any other item just gets shorter.
  const trimsHead = edge === 'start' && (before.kind === 'track' || before.kind === 'shot');
  const trimmed = trimsHead
    ? trimItem(piece, id, 'start', time, sounds)
    : trimItem(piece, id, 'end', edge === 'end' ? time : end - (time - before.start), sounds);
  if (trimmed === piece) return piece;
  const after = pieceItems(trimmed).get(id)!;
  const inPlace = trimsHead ? shiftFreeItems(trimmed, [after], before.start - after.start) : trimmed;
  return rippleEdit(piece, inPlace, id, sounds);
}

/** A group that would be emptied stands for what it holds, since its copies take up time too. */
function withEmptiedGroups(piece: Piece, items: readonly PlacedItem[]): PlacedItem[] {
  const left = pieceItems(
    deleteItems(
      piece,
      items.map(({ id }) => id),
    ),
  );
  const gone = itemsOfKind(pieceItems(piece).values(), 'beat').filter(({ id }) => !left.has(id));
  return outermost(piece, [...new Set([...items, ...gone])]);
}

/** Deletes items and closes the gaps that they leave. */
export function rippleDelete(piece: Piece, ids: Iterable<string>, sounds?: SoundLengths): Piece {
  const items = withEmptiedGroups(piece, deletableItems(piece, ids));
  const idsOf = (areShots: boolean): string[] =>
    items.filter(({ kind }) => (kind === 'shot') === areShots).map(({ id }) => id);
  // Sounds that go with the picture follow it, and must not be shifted a second time.
  const ofFilm = items.filter(({ kind }) => kind === 'shot' || kind === 'beat');
  const freed = (ofFilm.length ? ofFilm : items).map((cause) => ({ ...shownSpan(cause, sounds), cause }));
  const others = othersThan(piece, items);
  // The shots stay in their row until the gaps are closed.
  return deleteItems(closeGaps(deleteItems(piece, idsOf(false)), freed, others, sounds), idsOf(true));
}
