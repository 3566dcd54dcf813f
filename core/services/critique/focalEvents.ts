import type { Beat, Piece } from '../../piece/schema';
import { placeShots, transitionReach } from '../../piece/timing';
import { BeatPlan } from '../../scene/BeatPlan';
import { shownBeats } from '../storyboard/stills';
import type { Finding } from './rule';

/** The stillness that belongs on each side of a gesture. */
export const STILLNESS_SECONDS = 0.8;

/** A beat that takes the eye. Times are seconds from the start of the piece. */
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

function* listEvents(piece: Piece): Generator<FocalEvent> {
  let previous: FocalEvent | undefined;
  let sheetOpens = 0;
  for (const { shot, index, start: cut } of placeShots(piece)) {
    if (!shot.keepMarks) {
      previous = undefined;
      // A flood is a gesture of its own. Mist and a dissolve are stillness from their start.
      sheetOpens = cut + transitionReach(piece, index) * (shot.transition.kind === 'flood' ? 1 : -1);
    }
    for (const beat of shownBeats(shot)) {
      const settles = settleSeconds(BeatPlan.alone(piece, beat));
      if (settles === undefined) continue;
      const [start, end] = [cut + beat.start, cut + beat.start + beat.duration];
      const event = { beat, start, end, settled: end + Math.min(settles, STILLNESS_SECONDS), previous, sheetOpens };
      yield event;
      if (!previous || end > previous.end) previous = event;
    }
  }
}

const known = new WeakMap<Piece, readonly FocalEvent[]>();

/** In order of time. */
export function focalEvents(piece: Piece): readonly FocalEvent[] {
  if (!known.has(piece)) known.set(piece, [...listEvents(piece)]);
  return known.get(piece)!;
}

export function aboutBeat({ beat, start }: FocalEvent, figure: number, message: string): Finding {
  return { subject: { kind: 'beat', id: beat.id }, time: start, figure, message };
}
