import {
  type Axis,
  carryMarks,
  compose,
  invert,
  movable,
  type Movement,
  moveMarks,
  type Piece,
  type Point,
  type SceneNode,
  sheetInView,
  stretchMark,
  transformPoint,
  transformRect,
  transformVector,
} from '@moyun/core';
import type { PointerEvent } from 'react';
import { dragEdit, type DragMove, type DragOutcome } from '../../../base/controls/drag';
import type { Edit } from '../../../base/document/documentStore';
import { selectedItems } from '../../../base/selection/selection';
import { THIRDS } from '../Guides';
import { pictureView } from '../sheetViewport';
import { currentScene, idsOf, inRoom, onSheet, selectedMarks } from '../stageScene';
import { useStage } from '../stageStore';

export const SNAP_PIXELS = 6;
const SNAP_DEGREES = 15;
const LEAST_SCALE = 0.02;

/** What a drag of the selection moves: a group and not what it holds, and nothing that is locked. */
export function movableMarks(): SceneNode[] {
  const hasBeats = selectedItems().some(({ kind }) => kind === 'beat');
  return hasBeats ? movable(selectedMarks()) : [];
}

/** Shift keeps a move level or upright. */
export function straightened({ dx, dy, event }: DragMove, [x, y]: Point = [dx, dy]): Point {
  return !event.shiftKey ? [x, y] : Math.abs(dx) > Math.abs(dy) ? [x, 0] : [0, y];
}

/** With the thirds showing, a mark's pivot snaps to them unless Alt is held. */
function guided(move: DragMove, centre: Point): Point {
  const { dx, dy, event } = move;
  const [{ showsThirds }, { piece, view, toRoom }] = [useStage.getState(), currentScene()];
  const [left, top, right, bottom] = transformRect(toRoom, sheetInView(piece, view));
  const snapped = (travel: number, from: number, edge: number, side: number): number => {
    const stops = showsThirds && !event.altKey ? [...THIRDS, 0.5].map((share) => edge + share * side - from) : [];
    return stops.find((stop) => Math.abs(stop - travel) <= SNAP_PIXELS) ?? travel;
  };
  return straightened(move, [snapped(dx, centre[0], left, right - left), snapped(dy, centre[1], top, bottom - top)]);
}

/** Carries the selected marks by `held`, which is one of them, and keeps the mark that was `hit` under the pointer. */
export function dragToMove(
  press: PointerEvent,
  held: SceneNode,
  hit: SceneNode,
  onEnd: (outcome: DragOutcome) => void,
): void {
  const { view, scale, toRoom } = currentScene();
  const { region } = pictureView(useStage.getState().viewport, view, 1);
  const ids = idsOf(selectedMarks());
  const centre = transformPoint(toRoom, held.pivot);
  dragEdit(
    press,
    (move) => {
      const [x, y] = guided(move, centre);
      return (piece) => carryMarks(piece, ids, { ...view, region }, [x / scale, y / scale], hit.beat.id);
    },
    { cursor: 'move', onEnd },
  );
}

/** A drag of a handle, which what lies under it does not hear. */
export function dragHandle(press: PointerEvent, cursor: string, editFor: (move: DragMove) => Edit): void {
  if (press.button !== 0) return;
  press.stopPropagation();
  dragEdit(press, editFor, { cursor });
}

/** Gives an edit how far a handle has been dragged, on the sheet. */
export function dragOnSheet(press: PointerEvent, move: (piece: Piece, offset: Point) => Piece): void {
  const toSheet = invert(currentScene().toRoom);
  dragHandle(press, 'move', (drag) => (piece) => move(piece, transformVector(toSheet, straightened(drag))));
}

/** Pulls a side that lies `lever` from the pivot, in the mark's own space. */
export function dragToStretch(press: PointerEvent, mark: SceneNode, axis: Axis, lever: number): void {
  const { toRoom, view } = currentScene();
  const toMark = invert(compose(toRoom, mark.toSheet));
  dragHandle(press, getComputedStyle(press.currentTarget).cursor, ({ dx, dy }) => {
    const factor = 1 + transformVector(toMark, [dx, dy])[axis] / lever;
    return (piece) => stretchMark(piece, mark.beat.id, view, axis, factor);
  });
}

/** Scales or turns the selected marks about a point of the room. */
export function dragAbout(press: PointerEvent, centre: Point, how: 'scale' | 'turn'): void {
  const scene = currentScene();
  const ids = idsOf(movableMarks());
  const pivot = onSheet(scene, centre);
  const [fromX, fromY] = inRoom(press.currentTarget, press);
  const [x, y] = [fromX - centre[0], fromY - centre[1]];
  let swept = 0;
  const scaled = ({ dx, dy }: DragMove): Movement => ({
    scale: Math.max(LEAST_SCALE, 1 + (dx * x + dy * y) / (x * x + y * y || 1)),
  });
  const turned = ({ dx, dy, event }: DragMove): Movement => {
    const angle = ((Math.atan2(y + dy, x + dx) - Math.atan2(y, x)) * 180) / Math.PI;
    // Whole turns add up, for a mark that is keyed to spin.
    swept = angle + 360 * Math.round((swept - angle) / 360);
    const step = event.shiftKey ? SNAP_DEGREES : 1;
    if (ids.length > 1) return { degrees: Math.round(swept / step) * step };
    return { degrees: swept, arm: [x, y], stepDegrees: step };
  };
  dragHandle(press, how === 'turn' ? 'grabbing' : getComputedStyle(press.currentTarget).cursor, (move) => {
    const movement = { pivot, ...(how === 'scale' ? scaled(move) : turned(move)) };
    return (piece) => moveMarks(piece, ids, scene.view, movement);
  });
}
