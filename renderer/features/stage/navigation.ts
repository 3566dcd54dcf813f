import { clamp, type Point } from '@moyun/core';
import type { PointerEvent } from 'react';
import { drag } from '../../base/controls/drag';
import type { Size } from '../../base/controls/useSize';
import { pannedTo, type Viewport, zoomedBy } from '../../base/viewport/viewport';
import { inRoom } from './stageScene';
import { changeViewport, useStage } from './stageStore';

const ZOOM_PER_PIXEL = 0.008;
/** A pinch sends many small steps and a wheel few large ones, which would zoom too far. */
const LARGEST_STEP_PIXELS = 30;

const MIDDLE_BUTTON = 1;

export const isPanning = ({ button }: PointerEvent, tool: string): boolean =>
  tool === 'hand' || button === MIDDLE_BUTTON;

/** Pans a viewport from where it is, through the function that changes it. */
export function dragViewport(press: PointerEvent, pan: Point, change: typeof changeViewport): void {
  drag(press, ({ dx, dy }) => change((viewport, frame) => pannedTo(viewport, frame, [pan[0] + dx, pan[1] + dy])), {
    button: press.button === MIDDLE_BUTTON ? MIDDLE_BUTTON : 0,
    cursor: 'grabbing',
    onEnd: (outcome) => outcome === 'cancel' && change(() => ({ pan })),
  });
}

/** A pinch comes as the wheel with Control. A frame that is wholly in sight is not scrolled. */
export function afterWheel(viewport: Viewport, frame: Size, event: WheelEvent, [x, y]: Point): Partial<Viewport> {
  const { room, pan, zoom } = viewport;
  if (event.ctrlKey || event.metaKey) {
    const factor = Math.exp(-ZOOM_PER_PIXEL * clamp(event.deltaY, -LARGEST_STEP_PIXELS, LARGEST_STEP_PIXELS));
    return zoomedBy(viewport, frame, factor, [x - room.width / 2, y - room.height / 2]);
  }
  if (zoom === 'thumbnail' || (zoom <= 1 && !viewport.showsSheet)) return {};
  return pannedTo(viewport, frame, [pan[0] - event.deltaX, pan[1] - event.deltaY]);
}

export function panOrZoomByWheel(room: Element, event: WheelEvent): void {
  if (useStage.getState().isFullScreen) return;
  changeViewport((viewport, frame) => afterWheel(viewport, frame, event, inRoom(room, event)));
}
