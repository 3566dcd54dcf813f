import { clamp } from '@moyun/core';
import type { Rectangle } from 'electron';

/** Brings a window wholly within a screen's work area, since the screen that it was last on may have gone. */
export function placeWindow(
  wanted: Pick<Rectangle, 'width' | 'height'> & Partial<Rectangle>,
  room: Rectangle,
): Rectangle {
  const [width, height] = [Math.min(wanted.width, room.width), Math.min(wanted.height, room.height)];
  const along = (at: number | undefined, start: number, spare: number): number =>
    Math.round(clamp(at ?? start + spare / 2, start, start + spare));
  return {
    width,
    height,
    x: along(wanted.x, room.x, room.width - width),
    y: along(wanted.y, room.y, room.height - height),
  };
}
