import {
  type CameraMoment,
  centreOf,
  hasCameraKey,
  panCamera,
  resizeCamera,
  sheetInView,
  shotAt,
  toggleCameraKey,
  transformPoint,
} from '@moyun/core';
import type { KeyboardEvent, PointerEvent } from 'react';
import { arrowSteps } from '../../../base/controls/arrowSteps';
import { dragEdit, type DragOutcome } from '../../../base/controls/drag';
import { currentPiece, edit } from '../../../base/document/documentStore';
import { transport } from '../../../base/playback/transport';
import { currentScene, inRoom } from '../stageScene';
import { currentFraming } from '../stageStore';
import { straightened } from '../tools/markDrags';

const LEAST_SCALE = 0.02;
/** An arrow key moves the camera this share of the frame's shorter side, or zooms it by as much. */
const KEY_STEP = 0.01;

/** The camera of the shot on the stage, at the playhead unless told when. */
function momentAt(shotTime?: number): CameraMoment {
  const { shot, start } = shotAt(currentPiece(), transport.time);
  const framing = { ...currentFraming(), sources: currentScene().view.sources };
  return { shotId: shot.id, shotTime: shotTime ?? transport.time - start, framing };
}

export function isCameraKeyed(): boolean {
  const { shot, start } = shotAt(currentPiece(), transport.time);
  return hasCameraKey(shot, transport.time - start, currentFraming().layout);
}

export function keyCamera(shotTime?: number): void {
  edit((piece) => toggleCameraKey(piece, momentAt(shotTime)));
}

/** Says whether the press is the camera's. A camera that went on travelling would slip from the hand. */
function takeHold(press: PointerEvent): boolean {
  if (press.button !== 0) return false;
  press.stopPropagation();
  transport.pause();
  return true;
}

export function dragCamera(press: PointerEvent, shotTime?: number, onEnd?: (outcome: DragOutcome) => void): void {
  if (!takeHold(press)) return;
  const [moment, { scale }] = [momentAt(shotTime), currentScene()];
  dragEdit(
    press,
    (move) => {
      const [x, y] = straightened(move);
      return (piece) => panCamera(piece, moment, [x / scale, y / scale]);
    },
    { cursor: 'move', onEnd },
  );
}

export function dragCameraCorner(press: PointerEvent): void {
  if (!takeHold(press)) return;
  const [moment, { piece, view, toRoom }] = [momentAt(), currentScene()];
  const centre = transformPoint(toRoom, centreOf(sheetInView(piece, view)));
  const [x, y] = inRoom(press.currentTarget, press).map((at, axis) => at - centre[axis]);
  dragEdit(
    press,
    ({ dx, dy }) =>
      (before) =>
        resizeCamera(before, moment, Math.max(LEAST_SCALE, 1 + (dx * x + dy * y) / (x * x + y * y || 1))),
    { cursor: getComputedStyle(press.currentTarget).cursor },
  );
}

/** The arrows move it. With Alt, up comes closer and down draws back. */
export function nudgeCamera(event: KeyboardEvent, shotTime?: number): void {
  const steps = arrowSteps(event);
  if (!steps || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  transport.pause();
  const [moment, x, y] = [momentAt(shotTime), steps[0] * KEY_STEP, steps[1] * KEY_STEP];
  edit((piece) => (event.altKey ? resizeCamera(piece, moment, Math.exp(y)) : panCamera(piece, moment, [x, y])));
}
