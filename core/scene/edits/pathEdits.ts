import { transformVector } from '../../basics/math/affine';
import { frameExtent } from '../../basics/math/sheetSpace';
import { isLayoutsOwn } from '../../basics/params/resolve';
import type { PathPoint, PathValue } from '../../basics/params/spec';
import type { Polyline } from '../../basics/paths/polylines';
import { tidy } from '../../piece/edits/change';
import type { Piece } from '../../piece/schema';
import { BeatPlan } from '../BeatPlan';
import { sheetNodes } from '../picking';
import type { View } from '../view';
import { setCourse } from './courseEdits';
import { framesReached, editMarks, PLACE, rounded } from './editMark';
import { fitOf, markPath, type PointAddress } from './markPath';
import { ABOUT_PIVOT, PIVOT } from './movePivot';

/** The hardest press that can be set by hand. */
export const MAX_PRESSURE = 1.4;
const PRESSURE_PLACES = 2;
/** A lone point has no extent of its own, and is given this many radii. */
const DAB_RADII = 10;
const FEWEST_POINTS = { line: 2, outline: 3, points: 0 };

/** Whether it matters where a mark's pivot is. If not, the pivot keeps to the middle of a path that is reshaped. */
function usesPivot(plan: BeatPlan): boolean {
  const { pivotX, pivotY, sway, facesRoute } = plan.factsAt(0).params;
  const isKeyed = [...ABOUT_PIVOT, ...PIVOT, 'sway', 'facesRoute'].some((name) => plan.keyed.keys?.[name]?.length);
  return Boolean(pivotX || pivotY || sway || facesRoute || isKeyed);
}

/**
 * Gives a mark new points, in its present mark space. A gesture fits its path to its size, so the mark's place or
 * pivot, size and width are changed to match: every point lands where it was put, and the line stays as wide as it was.
 */
export function setPath(piece: Piece, id: string, view: View, runs: readonly Polyline[]): Piece {
  const [mark] = sheetNodes(piece, view, [id]);
  const kind = mark?.gesture.path;
  if (!kind) return piece;
  const { beat, facts } = mark;
  const girth = kind.girth?.of(facts) ?? 0;
  const { centre, ...fit } = kind.shape === 'points' ? { centre: [0, 0] as const, extent: 1 } : fitOf(runs);
  const extent = fit.extent || DAB_RADII * girth || 1;
  const stored = runs.map((run) =>
    run.map(([x, y, pressure]): PathPoint => {
      const place = [rounded((x - centre[0]) / extent), rounded((y - centre[1]) / extent)] as const;
      return pressure === undefined ? place : [...place, rounded(tidy(pressure, 0, MAX_PRESSURE), PRESSURE_PLACES)];
    }),
  );
  const path = stored.length === 1 ? stored[0] : stored;
  const [span, growth] = kind.span ? [facts.params[kind.span] as number, 1] : [1, extent];
  const newGirth = growth * (kind.girth?.of({ ...facts, params: { ...facts.params, [kind.param]: path } }) ?? 0);

  const frames = framesReached(piece, view).map((frame) => ({
    layout: frame.layout,
    plan: BeatPlan.of(piece, {}, beat, frame),
    isOwn: (name: string) => frame === view || isLayoutsOwn(beat, name, frame.layout!),
  }));
  const sharing = frames.filter(({ isOwn }, index) => !index || !isOwn(kind.param));
  const keepsPivot = sharing.some(({ plan }) => usesPivot(plan));
  const reshaped = sharing.reduce(
    (result, { layout, plan, isOwn }) =>
      editMarks(result, [mark], layout, (editor) => {
        const change = (name: string, to: (value: number) => number): void => {
          if (isOwn(name)) editor.change(name, to);
        };
        const shift = transformVector(plan.toParent(plan.factsAt(mark.age)), centre);
        if (isOwn(kind.param)) editor.change<PathValue>(kind.param, () => path);
        for (const axis of [0, 1]) {
          if (keepsPivot) change(PIVOT[axis], (value) => (value - centre[axis]) / growth);
          else change(PLACE[axis], (value) => value + shift[axis] / frameExtent(plan.aspect)[axis]);
        }
        change(kind.span ?? 'size', (value) => (value * extent) / span);
        if (kind.girth) change(kind.girth.param, (value) => (value * girth) / newGirth);
      }),
    piece,
  );
  // A layout that has a path of its own keeps the values that fit that one.
  const fitted = [...PLACE, ...PIVOT, kind.span ?? 'size', ...(kind.girth ? [kind.girth.param] : [])];
  return frames
    .filter((frame) => !sharing.includes(frame))
    .reduce(
      (result, { layout, plan }) => editMarks(result, [mark], layout, (editor) => editor.restore(fitted, plan.keyed)),
      reshaped,
    );
}

/** A point of the path that a parameter holds, or of the beat's first path. */
export type PathAddress = PointAddress & { readonly param?: string };

/**
 * Takes `count` points out of a path at an address, and puts others there. A line keeps two at least, but that a route
 * goes with the last but one.
 */
export function splicePath(
  piece: Piece,
  id: string,
  view: View,
  { param, run, index }: PathAddress,
  count: number,
  ...points: PathPoint[]
): Piece {
  const [mark] = sheetNodes(piece, view, [id]);
  const path = mark && markPath(mark, param);
  if (!path?.runs[run]) return piece;
  const changed = path.runs[run].toSpliced(index, count, ...points);
  const isTooShort = points.length < count && changed.length < FEWEST_POINTS[path.shape];
  if (isTooShort && path.runs.length === 1 && path.param !== 'route') return piece;
  const runs = path.runs.toSpliced(run, 1, ...(isTooShort ? [] : [changed]));
  const isOwnPath = path.param === mark.gesture.path?.param;
  return isOwnPath ? setPath(piece, id, view, runs) : setCourse(piece, mark, view, path, runs);
}
