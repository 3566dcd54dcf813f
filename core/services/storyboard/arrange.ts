import type { Gesture } from '../../engine/marks/gesture';
import { addBeat, moveBeatToShot, updateBeat } from '../../piece/edits/beatEdits';
import { updateShot } from '../../piece/edits/shotEdits';
import { LIMITS } from '../../piece/limits';
import type { Beat, Piece, Shot } from '../../piece/schema';
import { findBeat } from '../../piece/timing';
import { beatsInTime } from './stills';

/** The stillness left on each side of a beat that the storyboard places. */
const BREATH_SECONDS = 1;

const endOf = ({ start, duration }: Beat): number => start + duration;
const lastEnd = (beats: readonly Beat[]): number => Math.max(0, ...beats.map(endOf));

function lengthened(piece: Piece, shot: Shot, seconds: number): Piece {
  return seconds > shot.duration ? updateShot(piece, shot.id, { duration: seconds }) : piece;
}

function retimed(piece: Piece, beats: readonly Beat[]): Piece {
  return beats.reduce((result, { id, start, locked }) => (locked ? result : updateBeat(result, id, { start })), piece);
}

/** The beats change places, and the pauses between them stay where they were. */
function reordered(piece: Piece, shot: Shot, beat: Beat, place: number): Piece {
  const before = beatsInTime(shot);
  const order = before.filter((other) => other !== beat).toSpliced(place, 0, beat);
  if (order.every((each, index) => each === before[index])) return piece;
  const after: Beat[] = [];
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
  return retimed(fits ? piece : lengthened(piece, shot, lastEnd(after)), after);
}

/** Later beats make way, and the shot grows if they need it to. */
function inserted(piece: Piece, shot: Shot, beat: Beat, place: number): Piece {
  const following = beatsInTime(shot).slice(place);
  const start = following[0]?.start ?? lastEnd(shot.beats) + BREATH_SECONDS;
  const later = following.map((each) => ({ ...each, start: each.start + beat.duration + BREATH_SECONDS }));
  const roomy = lengthened(piece, shot, lastEnd([{ ...beat, start }, ...later]) + BREATH_SECONDS);
  return moveBeatToShot(retimed(roomy, later), beat.id, shot.id, start);
}

/** Retimes a beat so that it comes after `place` others in a shot. Locked beats keep their times. */
export function slotBeat(piece: Piece, id: string, shotId: string, place: number): Piece {
  const from = findBeat(piece, id);
  const shot = piece.shots.find((each) => each.id === shotId);
  if (!from || !shot || from.beat.locked) return piece;
  return (shot === from.shot ? reordered : inserted)(piece, shot, from.beat, Math.max(0, place));
}

/** Moves a beat one place earlier or later in the film, into the neighbouring shot from either end of its own. */
export function stepBeat(piece: Piece, id: string, step: 1 | -1): Piece {
  const found = findBeat(piece, id);
  if (!found) return piece;
  const place = beatsInTime(found.shot).indexOf(found.beat) + step;
  if (place >= 0 && place < found.shot.beats.length) return slotBeat(piece, id, found.shot.id, place);
  const neighbour = piece.shots[found.index + step];
  return neighbour ? slotBeat(piece, id, neighbour.id, step > 0 ? 0 : neighbour.beats.length) : piece;
}

/** Seconds into a shot for something that comes a breath after `place` of its beats, or as late as there is room. */
export function startAfter(shot: Shot, place: number): number {
  const latest = Math.max(shot.duration / 2, shot.duration - BREATH_SECONDS);
  return Math.min(latest, lastEnd(beatsInTime(shot).slice(0, place)) + BREATH_SECONDS);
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
