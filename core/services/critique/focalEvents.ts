import type { Beat, Piece } from '../../piece/schema';
import { placeShots, transitionReach } from '../../piece/timing';
import { BeatPlan } from '../../scene/BeatPlan';
import { showingsOf, type ShownEntry, shownEntries } from '../storyboard/showings';
import type { Finding } from './rule';

/** The stillness that belongs on each side of a gesture. */
export const STILLNESS_SECONDS = 0.8;

/** A beat, a group or a matted pair that takes the eye. Times are seconds from the start of the piece. */
export interface FocalEvent {
  readonly beat: Beat;
  readonly start: number;
  readonly end: number;
  /** When its mark has come near enough to rest for the next gesture. */
  readonly settled: number;
  /** Of those begun earlier on its sheet, the one that ends last. */
  readonly previous?: FocalEvent;
  /** When the viewer's eye can first rest on its sheet. */
  readonly sheetOpens: number;
}

/** What is ambient may move through a stillness, and scenery that stands ready is no event. */
function settleSeconds(plan: BeatPlan): number | undefined {
  const [{ gesture }, facts] = [plan, plan.factsAt(0)];
  const isScenery = gesture.composesForFrame && gesture.standsReady?.(facts.params);
  return gesture.isAmbient || isScenery ? undefined : gesture.settleSeconds(facts);
}

/** Seconds from the start of the shot. Undefined if none of its marks, or their mattes, takes the eye. */
function timesOf(piece: Piece, { showings }: ShownEntry): Pick<FocalEvent, 'start' | 'end' | 'settled'> | undefined {
  let [start, end, settled] = [Infinity, -Infinity, -Infinity];
  const settles = new Map<Beat, number | undefined>();
  for (const showing of showings) {
    for (const { beat, ...painting } of showing.paintings) {
      if (!settles.has(beat)) settles.set(beat, settleSeconds(BeatPlan.alone(piece, beat)));
      // What is painted before its matte uncovers it is not seen being painted.
      if (settles.get(beat) === undefined || painting.end <= showing.start) continue;
      start = Math.min(start, Math.max(showing.start, painting.start));
      end = Math.max(end, painting.end);
      settled = Math.max(settled, painting.end + Math.min(settles.get(beat)!, STILLNESS_SECONDS));
    }
  }
  return start < end ? { start, end, settled } : undefined;
}

function* listEvents(piece: Piece): Generator<FocalEvent> {
  let previous: FocalEvent | undefined;
  let sheetOpens = 0;
  for (const { shot, index, start: cut } of placeShots(piece)) {
    if (!shot.keepMarks) {
      previous = undefined;
      // A flood is a gesture of its own. Mist and a dissolve are stillness from their start.
      sheetOpens = cut + transitionReach(piece, index) * (shot.transition.kind === 'flood' ? 1 : -1);
    }
    const timed = shownEntries(shot).flatMap((entry) => {
      const times = timesOf(piece, entry);
      return times ? [{ beat: entry.beat, ...times }] : [];
    });
    for (const { beat, start, end, settled } of timed.sort((a, b) => a.start - b.start)) {
      const event = { beat, start: cut + start, end: cut + end, settled: cut + settled, previous, sheetOpens };
      yield event;
      if (!previous || event.end > previous.end) previous = event;
    }
  }
}

const known = new WeakMap<Piece, readonly FocalEvent[]>();

/** In order of time. */
export function focalEvents(piece: Piece): readonly FocalEvent[] {
  if (!known.has(piece)) known.set(piece, [...listEvents(piece)]);
  return known.get(piece)!;
}

export type FocalMark = Pick<FocalEvent, 'beat' | 'start' | 'end'>;

/** Each mark of those events by itself, as its sounds are. In order of time. */
export function focalMarks(piece: Piece): FocalMark[] {
  const marks = placeShots(piece).flatMap(({ shot, start: cut }) =>
    [...new Set(showingsOf(shot).flatMap(({ paintings }) => paintings))]
      .filter(({ beat }) => settleSeconds(BeatPlan.alone(piece, beat)) !== undefined)
      .map(({ beat, start }) => ({ beat, start: cut + start, end: cut + start + beat.duration })),
  );
  return marks.sort((a, b) => a.start - b.start);
}

export function aboutBeat({ beat, start }: FocalEvent, figure: number, message: string): Finding {
  return { subject: { kind: 'beat', id: beat.id }, time: start, figure, message };
}
