import { compose, invert, mix, movePivot, type Point, type SceneNode, transformPoint, vectorTo } from '@moyun/core';
import type { PointerEvent } from 'react';
import { edit } from '../../../base/document/documentStore';
import { currentScene } from '../stageScene';
import { dragHandle, SNAP_PIXELS } from './markDrags';

/** As shares of a box: its centre, then clockwise from the middle of its foot. */
const STOPS: readonly Point[] = [
  [0.5, 0.5],
  [0.5, 1],
  [0, 1],
  [0, 0.5],
  [0, 0],
  [0.5, 0],
  [1, 0],
  [1, 0.5],
  [1, 1],
];
/** Of the box's longer side. */
const ON_A_STOP = 0.005;

const stopsOf = ({ box: [left, top, right, bottom] }: SceneNode): Point[] =>
  STOPS.map(([x, y]) => [mix(left, right, x), mix(top, bottom, y)]);

const apart = (a: Point, b: Point): number => Math.hypot(...vectorTo(a, b));

/** It snaps to the centre, the sides and the corners unless Alt is held. With Shift, no keys are added. */
export function dragPivot(press: PointerEvent, mark: SceneNode): void {
  const { toRoom, view } = currentScene();
  const fromMark = compose(toRoom, mark.toSheet);
  const [x, y] = transformPoint(toRoom, mark.pivot);
  dragHandle(press, 'crosshair', ({ dx, dy, event }) => {
    const far = (stop: Point): number => apart(transformPoint(fromMark, stop), [x + dx, y + dy]);
    const [nearest] = stopsOf(mark).sort((a, b) => far(a) - far(b));
    const snaps = !event.altKey && far(nearest) <= SNAP_PIXELS;
    const point = snaps ? nearest : transformPoint(invert(fromMark), [x + dx, y + dy]);
    return (piece) => movePivot(piece, mark.beat.id, view, point, !event.shiftKey);
  });
}

/** Takes the pivot to the next side or corner, or else to the centre. */
export function stepPivot(mark: SceneNode): void {
  const [stops, pivot, [left, top, right, bottom]] = [stopsOf(mark), mark.plan.pivotOf(mark.facts), mark.box];
  const now = stops.findIndex((stop) => apart(stop, pivot) < ON_A_STOP * Math.max(right - left, bottom - top));
  edit((piece) => movePivot(piece, mark.beat.id, currentScene().view, stops[(now + 1) % stops.length]));
}
