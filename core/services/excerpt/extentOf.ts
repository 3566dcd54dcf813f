import type { Piece } from '../../piece/schema';
import { pieceDuration, placeShots, transitionReach } from '../../piece/timing';
import { frameScenes } from '../../scene/frameScenes';
import { lineOf } from '../../scene/placeShot';
import { shotPlan } from '../../scene/shotPlan';
import type { Framing, View } from '../../scene/view';

/** How much of a piece a stretch of time shows. Shots are given by index, first and last. */
export interface Extent {
  readonly shots: readonly [number, number];
  /** With the neighbours whose transitions reach into it. */
  readonly touched: readonly [number, number];
  readonly showsEnding: boolean;
  /** The ids of the beats that show, that wet one that does, or that hold one. */
  readonly beats: readonly string[];
}

/** More than the rounding in a sum of shots. */
const SLACK_SECONDS = 1e-6;

function beatsIn(piece: Piece, index: number, framing: Framing, from: number, to: number): string[] {
  return shotPlan(piece, index, framing)
    .beats.filter(({ plan: { life }, start, goneAt }) => start + life.appearsAt <= to && start + goneAt > from)
    .flatMap((placed) => [placed, ...placed.wetBeneath].flatMap(lineOf).map(({ plan }) => plan.beat.id));
}

/** From one moment to another, both included. */
export function extentOf(piece: Piece, view: Omit<View, 'time'>, from: number, to = from): Extent {
  const first = frameScenes(piece, { ...view, time: from })[0].shotIndex;
  const last = frameScenes(piece, { ...view, time: to }).at(-1)!.shotIndex;
  const [early, late] = [from - SLACK_SECONDS, to + SLACK_SECONDS];
  const shots = placeShots(piece);
  const isInTransition = (index: number, time: number): boolean =>
    Math.abs(time - shots[index]?.start) < transitionReach(piece, index);
  const shown = view.pass === 'paper' ? [] : shots.slice(first, last + 1);
  return {
    shots: [first, last],
    touched: [first - Number(isInTransition(first, early)), last + Number(isInTransition(last + 1, late))],
    showsEnding: piece.ending.kind !== 'settle' && late > pieceDuration(piece) - piece.ending.duration,
    beats: [...new Set(shown.flatMap(({ index, start }) => beatsIn(piece, index, view, early - start, late - start)))],
  };
}
