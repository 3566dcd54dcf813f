import type { Affine, Rect } from '../../basics/math/affine';

/** A rectangle of pixels laid over part of the sheet. Row 0 is at the top. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly region: Rect;
}

export function gridScale({ width, region }: Grid): number {
  return width / (region[2] - region[0]);
}

export function sheetToPixels({ width, height, region: [left, top, right, bottom] }: Grid): Affine {
  const [scaleX, scaleY] = [width / (right - left), height / (bottom - top)];
  return [scaleX, 0, 0, scaleY, -left * scaleX, -top * scaleY];
}

/** To texture coordinates, from 0 to 1. */
export function sheetToUnit({ region }: Pick<Grid, 'region'>): Affine {
  return sheetToPixels({ width: 1, height: 1, region });
}
