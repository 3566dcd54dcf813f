import { type Affine, boundsOf, compose, type Point, vectorTo } from '../../basics/math/affine';
import { frameExtent, sheetPoint } from '../../basics/math/sheetSpace';
import type { PathPoint, PathValue } from '../../basics/params/spec';
import { fewestPoints } from '../../basics/paths/fewest';
import { nearestOn } from '../../basics/paths/nearestOn';
import { lineLength, type Polyline, polylinesOf, resample, runsOf } from '../../basics/paths/polylines';
import { splineThrough } from '../../basics/paths/spline';
import { isGroup } from '../../piece/family';
import type { GesturePath } from '../behaviour';
import { ARCH } from '../copyPlace';
import type { SceneNode } from '../SceneNode';

/** In mark units: how closely points stand in for a path that has none. */
const TOLERANCE = 0.004;
/** More points than this are too close together to take hold of, so fewer stand in. */
const MOST_POINTS = 800;
const MOST_SAMPLES = 2000;
const PIECES = 16;

/** A mark's path as points that can be taken hold of. */
export interface MarkPath extends Pick<GesturePath, 'shape' | 'hasPressure'> {
  readonly param: string;
  /** In mark space or, for a route or a repeat's path, in frame widths and heights. */
  readonly runs: readonly Polyline[];
  /** From the space of its points. */
  readonly toSheet: Affine;
  /** Half the line's width at full pressure, in mark space. */
  readonly radius: number;
}

export interface PointAddress {
  readonly run: number;
  readonly index: number;
}

/** Where a gesture finds the middle and the extent of a path that it fits to its size. */
export function fitOf(runs: readonly Polyline[]): { centre: Point; extent: number } {
  const [left, top, right, bottom] = boundsOf(polylinesOf(runs).flat());
  return { centre: [(left + right) / 2, (top + bottom) / 2], extent: Math.max(right - left, bottom - top) };
}

function standIns(lines: readonly Polyline[]): Polyline[] {
  const step = Math.max(TOLERANCE, lines.reduce((sum, line) => sum + lineLength(line), 0) / MOST_SAMPLES);
  return lines.map((line) => fewestPoints(resample(line, step), TOLERANCE));
}

const canBeHeld = (runs: readonly Polyline[]): boolean => runs.length > 0 && runs.flat().length <= MOST_POINTS;

function fittedRuns(kind: GesturePath, { facts }: SceneNode): Polyline[] {
  const given = runsOf(facts.params[kind.param] as PathValue);
  const drawn = kind.lines(facts);
  if (!canBeHeld(given)) return standIns(drawn);
  const { centre, extent } = fitOf(given);
  const scale = (kind.span ? (facts.params[kind.span] as number) : 1) / (extent || 1);
  return given.map((run, index) =>
    run.map(([x, y, pressure]): PathPoint => {
      const place: Point = [(x - centre[0]) * scale, (y - centre[1]) * scale];
      return kind.hasPressure ? [...place, pressure ?? nearestOn(drawn[index], place).point[2]] : place;
    }),
  );
}

/** The parameters whose paths a beat is using: its gesture's own, its repeat's and its route. */
export function pathParamsOf({ beat, gesture: { path }, facts }: SceneNode): string[] {
  return [
    ...(path && !path.isUnused?.(facts) ? [path.param] : []),
    ...(isGroup(beat) && facts.params.repeat === 'path' ? ['repeatPath'] : []),
    ...(facts.params.route.length ? ['route'] : []),
  ];
}

/** A route is laid from the beat's place, in its group. A repeat's path starts at the middle of the first copy. */
function course(mark: SceneNode, param: string): MarkPath | undefined {
  const { params, aspect } = mark.facts;
  const stored = params[param] as PathValue;
  const value = stored.length ? stored : ARCH;
  const runs = canBeHeld(runsOf(value)) ? runsOf(value) : standIns(polylinesOf(value));
  if (!runs.length) return undefined;
  const [width, height] = frameExtent(aspect);
  const [homeX, homeY] = isGroup(mark.beat) ? [params.pivotX, params.pivotY] : [0, 0];
  const [space, origin] =
    param === 'route'
      ? [mark.outer, sheetPoint(params.x + homeX, params.y + homeY, aspect)]
      : [mark.toSheet, vectorTo([runs[0][0][0] * width, runs[0][0][1] * height], mark.contentCentre)];
  return { param, shape: 'line', runs, radius: 0, toSheet: compose(space, [width, 0, 0, height, ...origin]) };
}

/** The path that a parameter holds, or else the beat's first. Undefined if it is not using that one. */
export function markPath(mark: SceneNode, param = pathParamsOf(mark)[0]): MarkPath | undefined {
  if (!pathParamsOf(mark).includes(param)) return undefined;
  const kind = mark.gesture.path;
  if (kind?.param !== param) return course(mark, param);
  const { shape, hasPressure, girth } = kind;
  const runs = shape === 'points' ? kind.lines(mark.facts) : fittedRuns(kind, mark);
  return { param, shape, hasPressure, runs, radius: girth?.of(mark.facts) ?? 0, toSheet: mark.toSheet };
}

/** The smooth lines through a path's points. */
export function linesThrough({ runs, shape }: MarkPath): Polyline[] {
  if (shape === 'points') return [];
  return runs.map((run) => [...splineThrough(run, PIECES), ...(shape === 'outline' ? run.slice(0, 1) : [])]);
}

/** The spot on a path's lines that is nearest to a point, and the address that a new point there would have. */
export function spotOn(path: MarkPath, near: Point): { address: PointAddress; point: PathPoint } | undefined {
  const spots = linesThrough(path).map((line, run) => ({ run, ...nearestOn(line, near) }));
  const spot = spots.sort((a, b) => a.distance - b.distance).at(0);
  return spot && { address: { run: spot.run, index: Math.floor(spot.index / PIECES) + 1 }, point: spot.point };
}
