import type { Gesture } from '../../engine/marks/gesture';
import { addBeat, startWithin } from '../../piece/edits/beatEdits';
import { tidy } from '../../piece/edits/change';
import { withBeats } from '../../piece/edits/shotBeats';
import { updateShot } from '../../piece/edits/shotEdits';
import { LIMITS } from '../../piece/limits';
import type { Beat, Piece, Shot } from '../../piece/schema';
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

function withShot(piece: Piece, id: string, change: (shot: Shot) => Shot): Piece {
  return { ...piece, shots: piece.shots.map((shot) => (shot.id === id ? change(shot) : shot)) };
}

/** The beats of an entry, moved together so that it starts at some time in a shot. */
function startedAt(shot: Shot, { beats }: Entry, start: number): Beat[] {
  const shift = startWithin(shot, start) - Math.min(...beats.map((beat) => beat.start));
  return beats.map((beat) => ({ ...beat, start: tidy(beat.start + shift, 0, LIMITS.seconds) }));
}

function retimed(piece: Piece, shotId: string, entries: readonly Entry[]): Piece {
  const free = entries.filter((entry) => !isEntryLocked(entry));
  const shot = piece.shots.find(({ id }) => id === shotId)!;
  const moved = new Map(free.flatMap((entry) => startedAt(shot, entry, entry.start)).map((beat) => [beat.id, beat]));
  const beats = shot.beats.map((beat) =>
    (moved.get(beat.id) ?? beat).start === beat.start ? beat : moved.get(beat.id)!,
  );
  return beats.every((beat, at) => beat === shot.beats[at])
    ? piece
    : withShot(piece, shotId, () => ({ ...shot, beats }));
}

/** Starts the entry that a beat is in at some time in its shot. */
export function startEntry(piece: Piece, id: string, start: number): Piece {
  const found = findBeat(piece, id);
  return found ? retimed(piece, found.shot.id, [{ ...entryWith(found.shot, found.beat), start }]) : piece;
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
  return retimed(fits ? piece : lengthened(piece, shot, lastEnd(after)), shot.id, after);
}

/** Later entries make way, and the shot grows if they need it to. The one that comes in lies on top. */
function inserted(piece: Piece, from: Shot, shot: Shot, entry: Entry, place: number): Piece {
  const following = entriesOf(shot).slice(place);
  const start = following[0]?.start ?? lastEnd(shot.beats) + BREATH_SECONDS;
  const later = following.map((each) => ({ ...each, start: each.start + entry.duration + BREATH_SECONDS }));
  const roomy = lengthened(piece, shot, lastEnd([{ ...entry, start }, ...later]) + BREATH_SECONDS);
  const others = from.beats.filter((beat) => !entry.beats.includes(beat));
  const left = withShot(retimed(roomy, shot.id, later), from.id, () => withBeats(from, others));
  return withShot(left, shot.id, (to) => ({ ...to, beats: [...to.beats, ...startedAt(to, entry, start)] }));
}

/** Retimes the entry that a beat is in, so that it comes after `place` others in a shot. Locked ones keep their times. */
export function slotBeat(piece: Piece, id: string, shotId: string, place: number): Piece {
  const from = findBeat(piece, id);
  const shot = piece.shots.find((each) => each.id === shotId);
  if (!from || !shot) return piece;
  const [entry, at] = [entryWith(from.shot, from.beat), Math.max(0, place)];
  if (isEntryLocked(entry)) return piece;
  return shot === from.shot ? reordered(piece, shot, entry, at) : inserted(piece, from.shot, shot, entry, at);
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
