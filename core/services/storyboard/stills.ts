import { clamp } from '../../basics/math/scalar';
import { followedTracks } from '../../piece/follows';
import { resourcesUsedBy } from '../../piece/resources';
import type { Piece, Shot } from '../../piece/schema';
import { type PlacedShot, placeShots, shotsOnSheet } from '../../piece/timing';
import type { Entry } from './entries';
import { type Showing, showingsOf, type ShownEntry, shownEntries } from './showings';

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

/** One shot as the film shows it, `shotTime` seconds in, but with no transition or ending over it. */
export function stillOf(piece: Piece, index: number, shotTime: number): Still {
  const shots = shotsOnSheet(piece, index).map((shot): Shot => ({
    ...shot,
    transition: { ...shot.transition, kind: 'cut' },
  }));
  const opensAt = shots.slice(0, -1).reduce((sum, { duration }) => sum + duration, 0);
  const time = opensAt + clamp(shotTime, 0, piece.shots[index].duration - BEFORE_CUT_SECONDS);
  // The shots before its sheet are gone, so the tracks that its marks follow come that much sooner.
  const sooner = placeShots(piece)[index].start - opensAt;
  const tracks = followedTracks(
    piece.tracks,
    shots.flatMap(({ beats }) => beats),
  ).map((track) => ({ ...track, start: track.start - sooner }));
  return { piece: { ...piece, shots, tracks, ending: { ...piece.ending, kind: 'settle' } }, time };
}

/** Seconds into its shot at which a mark is whole, and has not begun to leave. */
export function restingMoment({ end, leavesAt }: Showing): number {
  return Math.min(end + REST_SECONDS, leavesAt);
}

/** The last moment at which the most of some marks are at rest together. */
function fullestMoment(showings: readonly Showing[], { duration }: Shot): number {
  const moments = showings.map((each) => Math.min(restingMoment(each), duration)).sort((a, b) => a - b);
  const departures = showings.map(({ leavesAt }) => leavesAt).sort((a, b) => a - b);
  let best = { time: duration / 2, marks: 0 };
  let gone = 0;
  for (const [earlier, time] of moments.entries()) {
    while (departures[gone] < time) gone++;
    if (earlier + 1 - gone >= best.marks) best = { time, marks: earlier + 1 - gone };
  }
  return best.time;
}

/** The shot when it holds the most marks. */
export function shotStill(piece: Piece, { shot, index }: Pick<PlacedShot, 'shot' | 'index'>): Still {
  return stillOf(piece, index, fullestMoment(showingsOf(shot), shot));
}

const asShown = (shot: Shot, entry: Entry): ShownEntry | undefined =>
  shownEntries(shot).find(({ beat }) => beat === entry.beat);

/** Seconds into its shot at which an entry is whole. */
export function entryMoment(shot: Shot, entry: Entry): number {
  const shown = asShown(shot, entry);
  return shown ? fullestMoment(shown.showings, shot) : entry.start + entry.duration;
}

/** Among the marks that came before it. One mark is caught in the act, and what is made of several is shown whole. */
export function entryStill(piece: Piece, index: number, entry: Entry): Still {
  const { beats, start, duration } = entry;
  const time = beats.length > 1 ? entryMoment(piece.shots[index], entry) : start + MID_GESTURE * duration;
  return stillOf(piece, index, time);
}

const UNSEEN_FIELDS = new Set(['name', 'notes', 'cues', 'locked']);

/** The same for two stills whose pictures must be, given the same files. */
export function stillKey({ piece, time }: Still): string {
  const { width, height, seed, paper, palette, ending, shots, tracks } = piece;
  const inputs = [width, height, seed, paper, palette, ending, shots, tracks, resourcesUsedBy(piece, shots), time];
  return JSON.stringify(inputs, (name, value) => (UNSEEN_FIELDS.has(name) ? undefined : value));
}
