import { invert, type PathPoint, type Point, type PointAddress, spotOn, transformPoint } from '@moyun/core';
import type { PointerEvent } from 'react';
import { dragEdit } from '../../../base/controls/drag';
import { type Edit, edit } from '../../../base/document/documentStore';
import { inRoom } from '../sight';
import { holdPoint, type PathInHand, splice, toRoomOf } from './pathInHand';

/** However fine the line, a full press is this long a drag. */
const LEAST_PRESS_PIXELS = 24;

function inMark(hand: PathInHand, press: PointerEvent): Point {
  return transformPoint(invert(toRoomOf(hand)), inRoom(press.currentTarget, press));
}

/** Moves the point at an address or, if it `isNew`, puts one there first. */
export function dragPoint(
  press: PointerEvent,
  hand: PathInHand,
  address: PointAddress,
  [x, y, pressure]: PathPoint,
  isNew = false,
): void {
  if (press.button !== 0) return;
  press.stopPropagation();
  const toRoom = toRoomOf(hand);
  const [fromX, fromY] = transformPoint(toRoom, [x, y]);
  const put = (dx: number, dy: number): Edit =>
    splice(hand, address, isNew ? 0 : 1, [...transformPoint(invert(toRoom), [fromX + dx, fromY + dy]), pressure]);
  holdPoint(hand, address);
  dragEdit(press, ({ dx, dy }) => put(dx, dy), {
    cursor: 'move',
    onEnd: (outcome) => isNew && outcome === 'click' && edit(put(0, 0)),
  });
}

/** Adds a point on the line, under the pointer. */
export function insertPoint(press: PointerEvent, hand: PathInHand): void {
  const spot = spotOn(hand.path, inMark(hand, press));
  if (spot) dragPoint(press, hand, spot.address, spot.point, true);
}

/** Carries the line on to the pointer: from its start if that point is held, or else from its end. */
export function extendPath(press: PointerEvent, hand: PathInHand): void {
  const { held, path } = hand;
  const run = held?.address.run ?? path.runs.length - 1;
  const points = path.runs[run];
  const isAtStart = held?.address.index === 0 && points.length > 1;
  const pressure = points.at(isAtStart ? 0 : -1)?.[2];
  const place = inMark(hand, press);
  dragPoint(press, hand, { run, index: isAtStart ? 0 : points.length }, [...place, pressure], true);
}

/** Presses the held point harder as the pointer goes `outward`, by 100% for each radius of the brush. */
export function dragPressure(press: PointerEvent, hand: PathInHand, outward: Point, radiusPixels: number): void {
  if (press.button !== 0 || !hand.held) return;
  press.stopPropagation();
  const {
    address,
    point: [x, y, pressure = 1],
  } = hand.held;
  const perPixel = 1 / Math.max(radiusPixels, LEAST_PRESS_PIXELS);
  dragEdit(
    press,
    ({ dx, dy }) => splice(hand, address, 1, [x, y, pressure + (dx * outward[0] + dy * outward[1]) * perPixel]),
    {
      cursor: 'grabbing',
    },
  );
}
