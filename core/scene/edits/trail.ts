import { compose, type Point, transformPoint } from '../../basics/math/affine';
import { mix } from '../../basics/math/scalar';
import { keyTimes } from '../../basics/params/resolve';
import type { Piece } from '../../piece/schema';
import type { SceneNode } from '../SceneNode';
import type { View } from '../view';
import { editMarks, movableNodes, PLACE, placeShift } from './editMark';

const MOST_PIECES = 24;
const MOST_POINTS = 600;

/** The way that a beat's pivot takes between the keys of its place: on the sheet, with its groups as they are now. */
export interface Trail {
  readonly line: readonly Point[];
  readonly dots: readonly { readonly age: number; readonly point: Point }[];
}

/** Undefined unless its place has keys at two moments or more. */
export function trailOf({ plan, outer }: SceneNode): Trail | undefined {
  const ages = keyTimes({ keys: { x: plan.keyed.keys?.x, y: plan.keyed.keys?.y } });
  if (ages.length < 2) return undefined;
  const pointAt = (age: number): Point => {
    const facts = plan.factsAt(age);
    return transformPoint(compose(outer, plan.toParent(facts)), plan.pivotOf(facts));
  };
  const length = Math.min(MOST_PIECES, Math.ceil(MOST_POINTS / ages.length));
  const between = ages
    .slice(1)
    .flatMap((to, index) => Array.from({ length }, (_, piece) => mix(ages[index], to, (piece + 1) / length)));
  return { line: [ages[0], ...between].map(pointAt), dots: ages.map((age) => ({ age, point: pointAt(age) })) };
}

/** Moves the dot of a trail at one age by a distance on the sheet, and none of the others. */
export function moveTrailDot(piece: Piece, id: string, view: View, age: number, offset: Point): Piece {
  const [mark] = movableNodes(piece, view, [id]);
  if (!mark) return piece;
  const shift = placeShift(mark, offset);
  return editMarks(piece, [mark], view.layout, (editor) => {
    const times = editor.timesOf(PLACE);
    PLACE.forEach((name, axis) => editor.shiftAt(name, times, (time) => (time === age ? shift[axis] : 0), PLACE));
  });
}
