// The ways that a beat travels along, and that a group lays its copies along.
import { centreOf, invert, type Point, transformPoint, transformVector } from '../../basics/math/affine';
import { frameExtent } from '../../basics/math/sheetSpace';
import type { PathValue } from '../../basics/params/spec';
import type { Polyline } from '../../basics/paths/polylines';
import type { Piece } from '../../piece/schema';
import { sheetInView } from '../picking';
import type { SceneNode } from '../SceneNode';
import type { View } from '../view';
import { keyAge, editMarks, movableNodes, PLACE, placeShift, rounded } from './editMark';
import type { MarkPath } from './markPath';

const STEP = ['stepX', 'stepY'] as const;
/** A new route, in shares of what the camera sees: each counted toward the middle of the frame. */
const FIRST_ROUTE: readonly Point[] = [
  [0.36, 0.04],
  [0.18, 0.12],
  [0, 0],
];

/** Gives a beat a route that ends at its place, and comes from the side where the frame has more room. */
export function addRoute(piece: Piece, id: string, view: View): Piece {
  const [mark] = movableNodes(piece, view, [id]);
  if (!mark || mark.facts.params.route.length) return piece;
  const frame = sheetInView(piece, view);
  const [wide, tall] = centreOf(frame).map(
    (middle, axis) => (mark.pivot[axis] < middle ? 1 : -1) * (frame[axis + 2] - frame[axis]),
  );
  const route = FIRST_ROUTE.map(([x, y]) => placeShift(mark, [x * wide, y * tall]).map((value) => rounded(value)));
  return editMarks(piece, [mark], view.layout, (editor) => editor.change<unknown>('route', () => route));
}

/** Gives a route or a repeat's path new points. The first copy lies on the first point, so the group moves with that. */
export function setCourse(piece: Piece, mark: SceneNode, view: View, path: MarkPath, runs: readonly Polyline[]): Piece {
  const stored = runs.map((run) => run.map(([x, y]): Point => [rounded(x), rounded(y)]));
  return editMarks(piece, [mark], view.layout, (editor) => {
    editor.change<PathValue>(path.param, () => (stored.length === 1 ? stored[0] : stored));
    if (path.param === 'route') return;
    const [[from], [to]] = [path.runs[0], stored[0]];
    const shift = placeShift(mark, transformVector(path.toSheet, [to[0] - from[0], to[1] - from[1]]));
    PLACE.forEach((name, axis) => editor.change(name, (value) => value + shift[axis]));
  });
}

/** For a group that repeats in a row: where the middle of each copy would be on the sheet, if none strayed. */
export function rowOf(group: SceneNode): Point[] | undefined {
  const { params, aspect } = group.facts;
  if (params.repeat !== 'row') return undefined;
  const [[x, y], [width, height]] = [group.contentCentre, frameExtent(aspect)];
  const [stepX, stepY] = STEP.map((name) => params[name] as number);
  return Array.from({ length: params.copies as number }, (_, copy) =>
    transformPoint(group.toSheet, [x + copy * stepX * width, y + copy * stepY * height]),
  );
}

/** Changes a row's step so that its second copy moves by a distance on the sheet. */
export function moveRowStep(piece: Piece, id: string, view: View, offset: Point): Piece {
  const [group] = movableNodes(piece, view, [id]);
  if (!group) return piece;
  const [travel, extent] = [transformVector(invert(group.toSheet), offset), frameExtent(group.plan.aspect)];
  const age = keyAge(group, view);
  return editMarks(piece, [group], view.layout, (editor) =>
    STEP.forEach((name, axis) => editor.change(name, (step) => step + travel[axis] / extent[axis], age)),
  );
}
