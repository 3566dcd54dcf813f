import type { Gesture } from '../../engine/marks/gesture';
import { addBeat, moveBeatToShot, startWithin } from '../../piece/edits/beatEdits';
import { retimed } from '../../piece/edits/retimed';
import { changeBeats } from '../../piece/edits/shotBeats';
import { updateShot } from '../../piece/edits/shotEdits';
import { LIMITS } from '../../piece/limits';
import type { Piece, Shot } from '../../piece/schema';
import { findBeat } from '../../piece/timing';
import { entriesOf, type Entry, entryWith, isEntryLocked } from './entries';

/** The stillness left on each side of a beat that the storyboard places. */
const BREATH_SECONDS = 1;

type Span = Pick<Entry, 'start' | 'duration'>;

const endOf = ({ start, duration }: Span): number => start + duration;
const lastEnd = (spans: readonly Span[]): number => Math.max(0, ...spans.map(endOf));

function lengthened(piece: Piece, shot: Shot, seconds: number): Piece {
  return seconds > shot.duration ? updateShot(piece, shot.id, { duration: seconds }) : piece;
}

/** Moves the beats of each entry together, so that it has its new start. */
function restarted(piece: Piece, shotId: string, entries: readonly Entry[]): Piece {
  const index = piece.shots.findIndex(({ id }) => id === shotId);
  const moves = entries
    .filter((entry) => !isEntryLocked(entry))
    .flatMap(({ beats, start }) => {
      const [from, to] = [Math.min(...beats.map((beat) => beat.start)), startWithin(piece.shots[index], start)];
      return beats.map((beat) => [beat, retimed(beat, from, to)] as const);
    });
  const moved = new Map(moves);
  return changeBeats(piece, index, moved.keys(), (beat) => moved.get(beat)!);
}

/** Starts the entry that a beat is in at some time in its shot. */
export function startEntry(piece: Piece, id: string, start: number): Piece {
  const found = findBeat(piece, id);
  return found ? restarted(piece, found.shot.id, [{ ...entryWith(found.shot, found.beat), start }]) : piece;
}

/** The entries change places, and the pauses between them stay where they were. */
function reordered(piece: Piece, shot: Shot, entry: Entry, place: number): Piece {
  const before = entriesOf(shot);
  const order = before.filter((other) => other !== entry).toSpliced(place, 0, entry);
  if (order.every((each, index) => each === before[index])) return piece;
  const after: Entry[] = [];
  for (const [index, each] of order.entries()) {
    const previous = after.at(-1);
    const pause = before[index].start - (previous ? endOf(before[index - 1]) : 0);
    const start = previous ? Math.max(endOf(previous) + pause, previous.start + LIMITS.minSeconds) : pause;
    after.push({ ...each, start });
  }
  const last = after[after.length - 1];
  const fits =
    last.start < shot.duration - LIMITS.minSeconds &&
    lastEnd(after) < Math.max(shot.duration, lastEnd(before)) + LIMITS.minSeconds;
  return restarted(fits ? piece : lengthened(piece, shot, lastEnd(after)), shot.id, after);
}

/** Later entries make way, and the shot grows if they need it to. The one that comes in lies on top. */
function inserted(piece: Piece, shot: Shot, entry: Entry, place: number): Piece {
  const following = entriesOf(shot).slice(place);
  const start = following[0]?.start ?? lastEnd(shot.beats) + BREATH_SECONDS;
  const later = following.map((each) => ({ ...each, start: each.start + entry.duration + BREATH_SECONDS }));
  const roomy = lengthened(piece, shot, lastEnd([{ ...entry, start }, ...later]) + BREATH_SECONDS);
  const first = entry.beats.find((beat) => beat.start === entry.start)!;
  return moveBeatToShot(restarted(roomy, shot.id, later), first.id, shot.id, start);
}

/** Retimes the entry that a beat is in, so that it comes after `place` others in a shot. Locked ones keep their times. */
export function slotBeat(piece: Piece, id: string, shotId: string, place: number): Piece {
  const from = findBeat(piece, id);
  const shot = piece.shots.find((each) => each.id === shotId);
  if (!from || !shot) return piece;
  const [entry, at] = [entryWith(from.shot, from.beat), Math.max(0, place)];
  if (isEntryLocked(entry)) return piece;
  return (shot === from.shot ? reordered : inserted)(piece, shot, entry, at);
}

/** Moves a beat's entry one place earlier or later in the film, into the neighbouring shot from either end of its own. */
export function stepBeat(piece: Piece, id: string, step: 1 | -1): Piece {
  const found = findBeat(piece, id);
  if (!found) return piece;
  const entries = entriesOf(found.shot);
  const place = entries.indexOf(entryWith(found.shot, found.beat)) + step;
  if (place >= 0 && place < entries.length) return slotBeat(piece, id, found.shot.id, place);
  const neighbour = piece.shots[found.index + step];
  return neighbour ? slotBeat(piece, id, neighbour.id, step > 0 ? 0 : neighbour.beats.length) : piece;
}

/** Seconds into a shot for something that comes a breath after `place` of its entries, or as late as there is room. */
export function startAfter(shot: Shot, place: number): number {
  const latest = Math.max(shot.duration / 2, shot.duration - BREATH_SECONDS);
  return Math.min(latest, lastEnd(entriesOf(shot).slice(0, place)) + BREATH_SECONDS);
}

/** Adds a gesture a breath after a shot's last, with the next seed for its kind. */
export function appendBeat(piece: Piece, shotId: string, { name, duration }: Gesture): Piece {
  const shot = piece.shots.find(({ id }) => id === shotId);
  if (!shot) return piece;
  const start = lastEnd(shot.beats) + BREATH_SECONDS;
  const seed = 1 + piece.shots.flatMap(({ beats }) => beats.filter(({ gesture }) => gesture === name)).length;
  const roomy = lengthened(piece, shot, start + duration + BREATH_SECONDS);
  const added = addBeat(roomy, shotId, { gesture: name, start, seed });
  return added === roomy ? piece : added;
}
