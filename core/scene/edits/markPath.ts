import { boundsOf, type Point } from '../../basics/math/affine';
import type { PathPoint, PathValue } from '../../basics/params/spec';
import { fewestPoints } from '../../basics/paths/fewest';
import { nearestOn } from '../../basics/paths/nearestOn';
import { lineLength, type Polyline, polylinesOf, resample, runsOf } from '../../basics/paths/polylines';
import { splineThrough } from '../../basics/paths/spline';
import type { GesturePath } from '../behaviour';
import type { SceneNode } from '../SceneNode';

/** In mark units: how closely points stand in for a path that has none. */
const TOLERANCE = 0.004;
/** More points than this are too close together to take hold of, so fewer stand in. */
const MOST_POINTS = 800;
const MOST_SAMPLES = 2000;
const PIECES = 16;

/** A mark's path as points that can be taken hold of. */
export interface MarkPath extends Pick<GesturePath, 'shape' | 'hasPressure'> {
  /** In mark space. */
  readonly runs: readonly Polyline[];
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

function fittedRuns(kind: GesturePath, { facts }: SceneNode): Polyline[] {
  const given = runsOf(facts.params[kind.param] as PathValue);
  const drawn = kind.lines(facts);
  if (!given.length || given.flat().length > MOST_POINTS) {
    const step = Math.max(TOLERANCE, drawn.reduce((sum, line) => sum + lineLength(line), 0) / MOST_SAMPLES);
    return drawn.map((line) => fewestPoints(resample(line, step), TOLERANCE));
  }
  const { centre, extent } = fitOf(given);
  const scale = (kind.span ? (facts.params[kind.span] as number) : 1) / (extent || 1);
  return given.map((run, index) =>
    run.map(([x, y, pressure]): PathPoint => {
      const place: Point = [(x - centre[0]) * scale, (y - centre[1]) * scale];
      return kind.hasPressure ? [...place, pressure ?? nearestOn(drawn[index], place).point[2]] : place;
    }),
  );
}

/** Undefined if the gesture has no path, or is not using it. */
export function markPath(mark: SceneNode): MarkPath | undefined {
  const kind = mark.gesture.path;
  if (!kind || kind.isUnused?.(mark.facts)) return undefined;
  const { shape, hasPressure, girth } = kind;
  const runs = shape === 'points' ? kind.lines(mark.facts) : fittedRuns(kind, mark);
  return { shape, hasPressure, runs, radius: girth?.of(mark.facts) ?? 0 };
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
