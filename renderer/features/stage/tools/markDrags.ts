import { carryMarks, moveMarks, type Point, type SceneNode, transformPoint } from '@moyun/core';
import type { PointerEvent } from 'react';
import { dragEdit, type DragMove, type DragOutcome } from '../../../base/controls/drag';
import { frameBox } from '../../../base/viewport/viewport';
import { THIRDS } from '../Guides';
import { currentScene, idsOf, inRoom, onSheet, selectedMarks } from '../stageScene';
import { useStage } from '../stageStore';

const SNAP_PIXELS = 6;
const SNAP_DEGREES = 15;
const LEAST_SCALE = 0.02;

/** Shift keeps a move level or upright. With the thirds showing, a mark's centre snaps to them unless Alt is held. */
function guided({ dx, dy, event }: DragMove, centre: Point): Point {
  const { showsThirds, viewport } = useStage.getState();
  const { left, top, width, height } = frameBox(viewport, currentScene().view);
  const snapped = (travel: number, from: number, edge: number, side: number): number => {
    const stops = showsThirds && !event.altKey ? [...THIRDS, 0.5].map((share) => edge + share * side - from) : [];
    return stops.find((stop) => Math.abs(stop - travel) <= SNAP_PIXELS) ?? travel;
  };
  const [x, y] = [snapped(dx, centre[0], left, width), snapped(dy, centre[1], top, height)];
  return !event.shiftKey ? [x, y] : Math.abs(dx) > Math.abs(dy) ? [x, 0] : [0, y];
}

/** Carries the selected marks, by the one that was pressed. */
export function dragToMove(press: PointerEvent, held: SceneNode, onEnd: (outcome: DragOutcome) => void): void {
  const { view, scale, toRoom } = currentScene();
  const ids = idsOf(selectedMarks());
  const centre = transformPoint(toRoom, transformPoint(held.toSheet, [0, 0]));
  dragEdit(
    press,
    (move) => {
      const [x, y] = guided(move, centre);
      return (piece) => carryMarks(piece, ids, view, [x / scale, y / scale]);
    },
    { cursor: 'move', onEnd },
  );
}

/** Scales or turns the selected marks about a point of the room. */
export function dragAbout(press: PointerEvent, centre: Point, how: 'scale' | 'turn'): void {
  if (press.button !== 0) return;
  press.stopPropagation();
  const scene = currentScene();
  const marks = selectedMarks(scene);
  const pivot = onSheet(scene, centre);
  const [fromX, fromY] = inRoom(press.currentTarget, press);
  const [x, y] = [fromX - centre[0], fromY - centre[1]];
  const tilt = marks.length === 1 ? marks[0].facts.params.rotation : 0;
  let swept = 0;
  const scaleFor = ({ dx, dy }: DragMove): number =>
    Math.max(LEAST_SCALE, 1 + (dx * x + dy * y) / (x * x + y * y || 1));
  const degreesFor = ({ dx, dy, event }: DragMove): number => {
    const angle = ((Math.atan2(y + dy, x + dx) - Math.atan2(y, x)) * 180) / Math.PI;
    // Whole turns add up, for a mark that is keyed to spin.
    swept = angle + 360 * Math.round((swept - angle) / 360);
    const step = event.shiftKey ? SNAP_DEGREES : 1;
    return Math.round((tilt + swept) / step) * step - tilt;
  };
  dragEdit(
    press,
    (move) => {
      const movement = how === 'scale' ? { pivot, scale: scaleFor(move) } : { pivot, degrees: degreesFor(move) };
      return (piece) => moveMarks(piece, idsOf(marks), scene.view, movement);
    },
    { cursor: how === 'turn' ? 'grabbing' : getComputedStyle(press.currentTarget).cursor },
  );
}
