import { compose, IDENTITY, invert, placement, scaleOf, transformPoint } from '../../../basics/math/affine';
import { clamp, length } from '../../../basics/math/scalar';
import { type Params, resolveParams } from '../../../basics/params/resolve';
import type { PathPoint } from '../../../basics/params/spec';
import { fewestKeys, fewestPoints } from '../../../basics/paths/fewest';
import type { Curve } from '../../../basics/time/curve';
import { type Key, keyedValue } from '../../../basics/time/keys';
import { BRUSH_PIXELS } from '../../../materials/brush/hand';
import { addBeat, updateBeat } from '../../../piece/edits/beatEdits';
import type { Piece } from '../../../piece/schema';
import { shotAt } from '../../../piece/timing';
import { rounded } from '../../../scene/edits/editMark';
import { setPath } from '../../../scene/edits/pathEdits';
import type { BrushSample, Painting } from '../../../scene/painting';
import { sheetNodes } from '../../../scene/picking';
import type { View } from '../../../scene/view';
import { STROKE_PARAMS } from './params';
import { distancesAlong, pressedPoints } from './pressure';
import { handOf, type StrokeFacts } from './touchAt';

const SHORTEST_SECONDS = 0.15;
const PROGRESS_TOLERANCE = 0.015;
const CURVE_PLACES = 3;
/** A hand that stays within this many radii has made a dab. */
const DAB_RADII = 1;
/** Samples nearer than this many tolerances show the grid of the screen, not the hand. */
const JITTER = 1.5;
/** A hand's line is shorter than an ensō, so it needs a drier brush. */
const PAINTED = { x: 0.5, y: 0.5, dryness: 0.75 };
/** A stroke that follows another gesture more closely than this is made on the same breath, and brings none. */
const STILL_SECONDS = 0.7;

export function brushRadius(brush: Params): number {
  const params = resolveParams(STROKE_PARAMS, { params: { ...brush, path: [[0, 0]] } });
  return handOf({ params, seed: 0 }).radius / BRUSH_PIXELS;
}

/** The points at which the hand had really moved. */
function steadied(points: readonly PathPoint[], apart: number): PathPoint[] {
  const kept = points.slice(0, 1);
  const isApart = (a: PathPoint, b: PathPoint): boolean => length(a[0] - b[0], a[1] - b[1]) >= apart;
  for (const point of points) if (isApart(point, kept[kept.length - 1])) kept.push(point);
  return kept.length > 1 ? kept.with(-1, points[points.length - 1]) : kept;
}

/** The curve that brings the brush to each place when the hand was there. Left alone, it would linger in turns. */
function curveOf(samples: readonly BrushSample[], distances: readonly number[], facts: StrokeFacts): Curve {
  const [touches] = handOf(facts).strokes;
  const progressByShare = touches.map(({ progress }, index): Key<number> => ({
    time: index / (touches.length - 1),
    value: progress,
    ease: 'drift',
  }));
  const [first, last] = [samples[0].seconds, samples[samples.length - 1].seconds];
  const keys = samples.map(({ seconds }, index) => ({
    time: rounded((seconds - first) / (last - first), CURVE_PLACES),
    value: rounded(keyedValue(progressByShare, distances[index] / distances[distances.length - 1]), CURVE_PLACES),
  }));
  const between = keys.filter(({ time }, index) => time > 0 && time < 1 && time < keys[index + 1].time);
  return { keys: fewestKeys([{ time: 0, value: 0 }, ...between, { time: 1, value: 1 }], PROGRESS_TOLERANCE) };
}

/** Adds a painted stroke on top of the shot in view. It starts then, or early enough to end in that shot. */
export function paintStroke(piece: Piece, view: View, painting: Painting): Piece {
  const { samples, brush, tolerance, toSheet = IDENTITY, followsOn } = painting;
  const radius = brushRadius(brush);
  const points = pressedPoints(samples, radius);
  const isDab = points.every(([x, y]) => length(x - points[0][0], y - points[0][1]) < DAB_RADII * radius);
  const hardest = points.reduce((a, b) => (b[2]! > a[2]! ? b : a));
  const onSheet = isDab ? [hardest] : fewestPoints(steadied(points, JITTER * tolerance), tolerance);
  // Mark space is the group's, scaled so that the line is as wide on the sheet as the brush was.
  const size = clamp(1 / scaleOf(toSheet), STROKE_PARAMS.size.min, STROKE_PARAMS.size.max);
  const fromSheet = invert(compose(toSheet, placement(0, 0, size)));
  const run = onSheet.map(([x, y, pressure]): PathPoint => [...transformPoint(fromSheet, [x, y]), pressure]);

  const { shot, index, start: shotStart } = shotAt(piece, view.time);
  const seconds = samples[samples.length - 1].seconds - samples[0].seconds;
  const room = shot.duration - 1 / piece.fps;
  const duration = rounded(Math.min(room, Math.max(SHORTEST_SECONDS, seconds)), 2);
  const start = clamp(view.time - shotStart, 0, room - duration);
  const params = { ...PAINTED, ...brush, size, path: run };
  const hasStillness = shot.beats.every(
    (other) => other.start > start || other.start + other.duration < start - STILL_SECONDS,
  );
  const cues =
    hasStillness && !followsOn ? {} : { cues: { breath: { offset: 0, muted: false, detached: true, params: {} } } };
  const added = addBeat(piece, shot.id, { gesture: 'stroke', start, duration, params, ...cues });
  if (added === piece) return piece;

  // A new mark belongs to every layout, so its place is stored as its own whichever one it was painted in.
  const ownView = { ...view, layout: undefined };
  const { id } = added.shots[index].beats[shot.beats.length];
  const placed = setPath(added, id, ownView, [run]);
  if (isDab || seconds <= 0) return placed;
  const facts = sheetNodes(placed, ownView, [id])[0].facts as StrokeFacts;
  return updateBeat(placed, id, { curve: curveOf(samples, distancesAlong(points), facts) });
}
