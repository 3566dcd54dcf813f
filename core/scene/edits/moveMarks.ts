import {
  type Affine,
  centreOf,
  compose,
  invert,
  placement,
  type Point,
  transformPoint,
  transformVector,
  unionOf,
  vectorTo,
} from '../../basics/math/affine';
import { radians, wrapAngle } from '../../basics/math/scalar';
import type { Piece } from '../../piece/schema';
import { movable, sheetInView, sheetNodes } from '../picking';
import type { SceneNode } from '../SceneNode';
import type { View } from '../view';
import { keyAge, editMarks, type MarkEditor, movableNodes, PLACE, placeShift } from './editMark';

/** A camera that leaves less than this share of a move to be seen cannot be outrun. */
const LEAST_SEEN = 0.1;
const FLIPS = ['across', 'down'] as const;
const STRETCHES = ['stretchX', 'stretchY'] as const;

/** 0 is across, and 1 is down. */
export type Axis = 0 | 1;

/** On the sheet: marks are scaled and turned about the pivot, or each about its own, then moved by the offset. */
export interface Movement {
  readonly offset?: Point;
  readonly pivot?: Point;
  readonly scale?: number;
  readonly degrees?: number;
  /** In a stretched group each direction turns by its own angle. This one, or else the mark's upright, is exact. */
  readonly arm?: Point;
  /** Each mark's turn comes to a multiple of this. */
  readonly stepDegrees?: number;
}

/** The turn within a group that takes a direction on the sheet round by some degrees. */
function turnWithin(outer: Affine, arm: Point, degrees: number): number {
  const [from, to] = [0, degrees].map((turn) => {
    const [x, y] = transformVector(compose(invert(outer), placement(0, 0, 1, radians(turn))), arm);
    return Math.atan2(y, x);
  });
  const plain = Math.sign(outer[0] * outer[3] - outer[1] * outer[2]) * degrees;
  return plain + wrapAngle(to - from - radians(plain)) / radians(1);
}

/** Gives each mark its own movement. They may be those of an earlier piece, in which they lay as they do in this. */
export function moveEach(
  piece: Piece,
  marks: readonly SceneNode[],
  view: View,
  movementOf: (mark: SceneNode) => Movement,
): Piece {
  return editMarks(piece, marks, view.layout, (editor, mark) => {
    const { offset = [0, 0], pivot = mark.pivot, scale = 1, degrees = 0, arm, stepDegrees } = movementOf(mark);
    const map = placement(pivot[0] + offset[0], pivot[1] + offset[1], scale, radians(degrees));
    const shift = placeShift(mark, vectorTo(mark.pivot, transformPoint(map, vectorTo(pivot, mark.pivot))));
    const { rotation } = mark.facts.params;
    const free = turnWithin(mark.outer, arm ?? transformVector(mark.toSheet, [0, -1]), degrees);
    const turn = stepDegrees ? Math.round((rotation + free) / stepDegrees) * stepDegrees - rotation : free;
    const age = keyAge(mark, view);
    PLACE.forEach((name, axis) => editor.change(name, (value) => value + shift[axis], age));
    editor.change('size', (size) => size * scale, age);
    editor.change('rotation', (value) => value + turn, age);
  });
}

/** Changes where unlocked marks and groups lie, at the view's time and in its layout. */
export function moveMarks(piece: Piece, ids: readonly string[], view: View, movement: Movement): Piece {
  return moveEach(piece, movableNodes(piece, view, ids), view, () => movement);
}

/**
 * Moves marks so that the one that is held is seen to move by `offset`, though the camera may follow it, or it may lie
 * deeper than the group that is moved. A view of a region does not go with the camera.
 */
export function carryMarks(piece: Piece, ids: readonly string[], view: View, offset: Point, heldId = ids[0]): Piece {
  const nodes = sheetNodes(piece, view, [...ids, heldId]);
  const marks = movable(nodes.filter(({ beat }) => ids.includes(beat.id)));
  const moved = moveEach(piece, marks, view, () => ({ offset }));
  const held = nodes.find(({ beat }) => beat.id === heldId);
  const [before, after] = [piece, moved].map((each) => centreOf(view.region ?? sheetInView(each, view)));
  if (moved === piece || !held || (String(before) === String(after) && !nodes.some(({ depth }) => depth))) return moved;
  const [from, to] = [vectorTo(before, held.pivot), vectorTo(after, sheetNodes(moved, view, [heldId])[0].pivot)];
  const seen = Math.hypot(...vectorTo(from, to)) / Math.hypot(...offset);
  return seen < LEAST_SEEN
    ? moved
    : moveEach(piece, marks, view, () => ({ offset: [offset[0] / seen, offset[1] / seen] }));
}

/** Mirrors a mark along one of its own axes, and changes its turn to suit. Both flips together make a half turn. */
function mirror(editor: MarkEditor, mark: SceneNode, view: View, axis: Axis, turn: (degrees: number) => number): void {
  const { flip, rotation } = mark.facts.params;
  const half = flip !== FLIPS[1 - axis] ? 0 : turn(rotation) > 0 ? -180 : 180;
  const age = editor.keysOf('flip').length ? keyAge(mark, view) : undefined;
  editor.change<string>('flip', (value) => (value === 'none' ? FLIPS[axis] : 'none'), age);
  editor.change('rotation', (value) => turn(value) + half, age);
}

/** Stretches a mark along one of its own axes, about its pivot. A factor below zero flips it too. */
export function stretchMark(piece: Piece, id: string, view: View, axis: Axis, factor: number): Piece {
  const [mark] = movableNodes(piece, view, [id]);
  if (!mark) return piece;
  return editMarks(piece, [mark], view.layout, (editor) => {
    editor.change(STRETCHES[axis], (value) => value * Math.abs(factor), keyAge(mark, view));
    if (factor < 0) mirror(editor, mark, view, axis, (degrees) => degrees);
  });
}

/**
 * Mirrors one mark about its pivot, or several about their middle. In a turned group, the mirror follows whichever of
 * the group's axes is nearer to the one asked for.
 */
export function flipMarks(piece: Piece, ids: readonly string[], view: View, wanted: Axis): Piece {
  const marks = movableNodes(piece, view, ids);
  const middle = marks.length === 1 ? marks[0].pivot : centreOf(unionOf(marks.map(({ bounds }) => bounds)));
  return editMarks(piece, marks, view.layout, (editor, mark) => {
    const [across, down] = [0, 2].map(
      (at) => Math.abs(mark.outer[at + wanted]) / Math.hypot(...mark.outer.slice(at, at + 2)),
    );
    const axis = across >= down ? 0 : 1;
    const shift = 2 * placeShift(mark, vectorTo(mark.pivot, middle))[axis];
    mirror(editor, mark, view, axis, (degrees) => -degrees);
    editor.change(PLACE[axis], (value) => value + shift, keyAge(mark, view));
  });
}
