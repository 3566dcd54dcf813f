import { invert, type PathPoint, type Point, type PointAddress, spotOn, transformPoint } from '@moyun/core';
import type { PointerEvent } from 'react';
import { dragEdit } from '../../../base/controls/drag';
import { type Edit, edit } from '../../../base/document/documentStore';
import { inRoom } from '../stageScene';
import { type CurrentPath, holdPoint, splice, toRoomOf } from './currentPath';

/** However fine the line, a full press is this long a drag. */
const LEAST_PRESS_PIXELS = 24;

function inMark(current: CurrentPath, press: PointerEvent): Point {
  return transformPoint(invert(toRoomOf(current)), inRoom(press.currentTarget, press));
}

/** Moves the point at an address or, if it `isNew`, puts one there first. */
export function dragPoint(
  press: PointerEvent,
  current: CurrentPath,
  address: PointAddress,
  [x, y, pressure]: PathPoint,
  isNew = false,
): void {
  if (press.button !== 0) return;
  press.stopPropagation();
  const toRoom = toRoomOf(current);
  const [fromX, fromY] = transformPoint(toRoom, [x, y]);
  const put = (dx: number, dy: number): Edit =>
    splice(current, address, isNew ? 0 : 1, [...transformPoint(invert(toRoom), [fromX + dx, fromY + dy]), pressure]);
  holdPoint(current, address);
  dragEdit(press, ({ dx, dy }) => put(dx, dy), {
    cursor: 'move',
    onEnd: (outcome) => isNew && outcome === 'click' && edit(put(0, 0)),
  });
}

/** Adds a point on the line, under the pointer. */
export function insertPoint(press: PointerEvent, current: CurrentPath): void {
  const spot = spotOn(current.path, inMark(current, press));
  if (spot) dragPoint(press, current, spot.address, spot.point, true);
}

/** Carries the line on to the pointer: from its start if that point is held, or else from its end. */
export function extendPath(press: PointerEvent, current: CurrentPath): void {
  const { held, path } = current;
  const run = held?.address.run ?? path.runs.length - 1;
  const points = path.runs[run];
  const isAtStart = held?.address.index === 0 && points.length > 1;
  const pressure = points.at(isAtStart ? 0 : -1)?.[2];
  const place = inMark(current, press);
  dragPoint(press, current, { run, index: isAtStart ? 0 : points.length }, [...place, pressure], true);
}

/** Presses the held point harder as the pointer goes `outward`, by 100% for each radius of the brush. */
export function dragPressure(press: PointerEvent, current: CurrentPath, outward: Point, radiusPixels: number): void {
  if (press.button !== 0 || !current.held) return;
  press.stopPropagation();
  const {
    address,
    point: [x, y, pressure = 1],
  } = current.held;
  const perPixel = 1 / Math.max(radiusPixels, LEAST_PRESS_PIXELS);
  dragEdit(
    press,
    ({ dx, dy }) => splice(current, address, 1, [x, y, pressure + (dx * outward[0] + dy * outward[1]) * perPixel]),
    {
      cursor: 'grabbing',
    },
  );
}
