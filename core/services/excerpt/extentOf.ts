import type { Piece } from '../../piece/schema';
import { pieceDuration, placeShots, transitionReach } from '../../piece/timing';
import { frameScenes } from '../../scene/frameScenes';
import type { PlacedBeat } from '../../scene/placeShot';
import { shotPlan } from '../../scene/shotPlan';
import type { View } from '../../scene/view';
import { drawnIn, mattedIn, measuredIn, partOf, type Stretch } from '../preflight/usedBeats';
import type { Parked } from './parkedBeats';

/** How much of a piece a stretch of time shows. Shots are given by index, first and last. */
export interface Extent {
  readonly shots: readonly [number, number];
  /** With the neighbours whose transitions reach into it. */
  readonly touched: readonly [number, number];
  readonly showsEnding: boolean;
  /** The ids of the beats that show, and of those that mask, wet or hold one that does. */
  readonly beats: readonly string[];
  /** The ids of the groups among them whose boxes are read. */
  readonly measured: readonly string[];
  readonly parked?: Parked;
}

/** More than the rounding in a sum of shots. */
const SLACK_SECONDS = 1e-6;

/** The part of a stretch in which any of a mark may be seen: it needs something of each matte to show through. */
function seenPart(stretch: Stretch, mark: PlacedBeat, parked?: Parked): Stretch | undefined {
  const part = parked?.has(mark.plan.beat.id) ? undefined : partOf(stretch, mark);
  const isUncovered = ({ plan, matte }: PlacedBeat): boolean =>
    plan.beat.matteInverted || matte!.some((each) => seenPart(part!, each, parked));
  return part && mattedIn(mark).every(isUncovered) ? part : undefined;
}

/** From one moment to another, both included. `parked` has the marks that are known to stay outside the frame. */
export function extentOf(piece: Piece, view: Omit<View, 'time'>, from: number, to = from, parked?: Parked): Extent {
  const first = frameScenes(piece, { ...view, time: from })[0].shotIndex;
  const last = frameScenes(piece, { ...view, time: to }).at(-1)!.shotIndex;
  const [early, late] = [from - SLACK_SECONDS, to + SLACK_SECONDS];
  const shots = placeShots(piece);
  const isInTransition = (index: number, time: number): boolean =>
    Math.abs(time - shots[index]?.start) < transitionReach(piece, index);
  const shown = view.pass === 'paper' ? [] : shots.slice(first, last + 1);
  const [beats, measured] = [new Set<string>(), new Set<string>()];
  for (const { index, start } of shown) {
    const stretch: Stretch = [early - start, late - start];
    const drawn = drawnIn(shotPlan(piece, index, view), stretch, (part, mark) => seenPart(part, mark, parked));
    for (const { plan } of drawn) beats.add(plan.beat.id);
    for (const { id } of measuredIn(drawn, stretch, view.layout)) measured.add(id);
  }
  return {
    shots: [first, last],
    touched: [first - Number(isInTransition(first, early)), last + Number(isInTransition(last + 1, late))],
    showsEnding: piece.ending.kind !== 'settle' && late > pieceDuration(piece) - piece.ending.duration,
    beats: [...beats],
    measured: [...measured],
    parked,
  };
}
