import { clamp } from '../../basics/math/scalar';
import { resourcesUsedBy } from '../../piece/resources';
import type { Beat, Piece, Shot } from '../../piece/schema';
import { type PlacedShot, shotsOnSheet } from '../../piece/timing';

/** A mark has all but stopped spreading this long after its beat. */
const REST_SECONDS = 1;
/** The share of its beat at which a gesture is plainly under way. */
const MID_GESTURE = 0.6;
/** Keeps a moment clear of the cut that follows it. */
const BEFORE_CUT_SECONDS = 0.005;

/** A moment of a piece. */
export interface Still {
  readonly piece: Piece;
  readonly time: number;
}

/** A shot stores its beats in stacking order. */
export function beatsInTime({ beats }: Shot): Beat[] {
  return beats.toSorted((a, b) => a.start - b.start);
}

/** The beats of a shot that are seen, in order of time. */
export function shownBeats(shot: Shot): Beat[] {
  return beatsInTime(shot).filter(({ muted, start }) => !muted && start < shot.duration);
}

/** One shot as the film shows it, `shotTime` seconds in, but with no transition or ending over it. */
export function stillOf(piece: Piece, index: number, shotTime: number): Still {
  const shots = shotsOnSheet(piece, index).map((shot): Shot => ({
    ...shot,
    transition: { ...shot.transition, kind: 'cut' },
  }));
  const opensAt = shots.slice(0, -1).reduce((sum, { duration }) => sum + duration, 0);
  const time = opensAt + clamp(shotTime, 0, piece.shots[index].duration - BEFORE_CUT_SECONDS);
  return { piece: { ...piece, shots, ending: { ...piece.ending, kind: 'settle' } }, time };
}

function leavesAt({ start, duration, exit }: Beat): number {
  return exit.kind === 'stay' ? Infinity : start + duration + exit.after;
}

/** Seconds into its shot at which a beat's mark is whole, and has not begun to leave. */
export function restingMoment(beat: Beat): number {
  return Math.min(beat.start + beat.duration + REST_SECONDS, leavesAt(beat));
}

/** The shot when it holds the most marks. */
export function shotStill(piece: Piece, { shot, index }: Pick<PlacedShot, 'shot' | 'index'>): Still {
  const beats = shownBeats(shot);
  const moments = beats.map((beat) => Math.min(restingMoment(beat), shot.duration)).sort((a, b) => a - b);
  const departures = beats.map(leavesAt).sort((a, b) => a - b);
  let best = { time: shot.duration / 2, marks: 0 };
  let gone = 0;
  for (const [earlier, time] of moments.entries()) {
    while (departures[gone] < time) gone++;
    if (earlier + 1 - gone >= best.marks) best = { time, marks: earlier + 1 - gone };
  }
  return stillOf(piece, index, best.time);
}

/** A beat caught in the act, among the marks that came before it. */
export function beatStill(piece: Piece, index: number, beat: Beat): Still {
  return stillOf(piece, index, beat.start + MID_GESTURE * beat.duration);
}

const UNSEEN_FIELDS = new Set(['name', 'notes', 'cues', 'locked']);

/** The same for two stills whose pictures must be, given the same files. */
export function stillKey({ piece, time }: Still): string {
  const { width, height, seed, paper, palette, ending, shots } = piece;
  const inputs = [width, height, seed, paper, palette, ending, shots, resourcesUsedBy(piece, shots), time];
  return JSON.stringify(inputs, (name, value) => (UNSEEN_FIELDS.has(name) ? undefined : value));
}
