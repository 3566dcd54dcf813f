import type { Point } from './affine';

// Sheet space has its origin at the centre of the frame at rest, the frame's shorter side as its unit, and y down.

/** Paper grain and line widths are given in sheet pixels: this many to the unit, whatever the output size. */
export const SHEET_PIXELS = 1080;

/** The frame's width and height in sheet units. */
export function frameExtent(aspect: number): Point {
  return aspect >= 1 ? [aspect, 1] : [1, 1 / aspect];
}

/** From fractions of the frame at rest. */
export function sheetPoint(x: number, y: number, aspect: number): Point {
  const [width, height] = frameExtent(aspect);
  return [(x - 0.5) * width, (y - 0.5) * height];
}
