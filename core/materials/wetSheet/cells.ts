import type { Rect } from '../../basics/math/affine';

/** The side of a cell, in sheet pixels, whatever the size of the output. */
export const CELL_PIXELS = 3;
/** The sheet takes one step, and is recorded once, for each key. */
export const KEYS_PER_SECOND = 15;
export const KEY_SECONDS = 1 / KEYS_PER_SECOND;
/** The side of the squares in which it is recorded, in cells. */
export const TILE = 8;

/** Whole tiles of cells. They count from the origin of the sheet, so no mark shifts the cells under another. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function boxRound([left, top, right, bottom]: Rect, margin = 0): Box {
  const [fromX, fromY] = [left, top].map((edge) => TILE * Math.floor((edge - margin) / TILE));
  const [toX, toY] = [right, bottom].map((edge) => TILE * Math.ceil((edge + margin) / TILE));
  // As small integers, which index far faster than floats.
  return { left: fromX | 0, top: fromY | 0, width: Math.max(0, toX - fromX) | 0, height: Math.max(0, toY - fromY) | 0 };
}

export const rectOf = ({ left, top, width, height }: Box): Rect => [left, top, left + width, top + height];

export const indexIn = ({ left, top, width }: Box, x: number, y: number): number =>
  (x - left + Math.imul(y - top, width)) | 0;

export const fieldOver = ({ width, height }: Box, channels = 1): Float32Array =>
  new Float32Array(channels * width * height);

/** Names the tile that holds a cell, within 32,768 tiles of the origin. */
export const tileAt = (x: number, y: number): number => (Math.floor(y / TILE) << 16) | (Math.floor(x / TILE) & 0xffff);
export const tileLeft = (tile: number): number => TILE * ((tile << 16) >> 16);
export const tileTop = (tile: number): number => TILE * (tile >> 16);
