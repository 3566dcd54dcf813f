import { type Point, type Rect, unionOf } from '../../basics/math/affine';
import { mix } from '../../basics/math/scalar';
import type { Piece } from '../../piece/schema';
import { movable, outermostNodes, sheetInView, sheetNodes } from '../picking';
import type { SceneNode } from '../SceneNode';
import type { View } from '../view';
import { movableNodes } from './editMark';
import { type Axis, carryMarks, moveEach } from './moveMarks';

const along = (axis: Axis, distance: number): Point => (axis ? [0, distance] : [distance, 0]);

/**
 * Lines up the boxes of several marks, or one with the frame: their left or top sides at 0, their middles at 0.5 and
 * their far sides at 1. A locked mark counts, and stays.
 */
export function alignMarks(piece: Piece, ids: readonly string[], view: View, axis: Axis, share: number): Piece {
  const marks = outermostNodes(sheetNodes(piece, view, ids));
  const lineOf = (box: Rect): number => mix(box[axis], box[axis + 2], share);
  if (marks.length === 1) {
    const frame = sheetInView(piece, view);
    return carryMarks(piece, [marks[0].beat.id], view, along(axis, lineOf(frame) - lineOf(marks[0].bounds)));
  }
  const line = lineOf(unionOf(marks.map(({ bounds }) => bounds)));
  return moveEach(piece, movable(marks), view, ({ bounds }) => ({ offset: along(axis, line - lineOf(bounds)) }));
}

/** Leaves equal gaps between the boxes of three marks or more. The first and the last stay. */
export function distributeMarks(piece: Piece, ids: readonly string[], view: View, axis: Axis): Piece {
  const spans = movableNodes(piece, view, ids)
    .map((mark) => ({ mark, from: mark.bounds[axis], to: mark.bounds[axis + 2] }))
    .sort((a, b) => a.from + a.to - b.from - b.to);
  const gap = spans.slice(1).reduce((sum, { from }, index) => sum + from - spans[index].to, 0) / (spans.length - 1);
  const distances = new Map<SceneNode, number>();
  for (let index = 1, carried = 0; index < spans.length - 1; index++) {
    carried += spans[index - 1].to + gap - spans[index].from;
    distances.set(spans[index].mark, carried);
  }
  return moveEach(piece, [...distances.keys()], view, (mark) => ({ offset: along(axis, distances.get(mark)!) }));
}
