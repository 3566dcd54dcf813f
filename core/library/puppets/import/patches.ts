import type { Rect } from '../../../basics/math/affine';
import { paintedBox } from '../../../materials/sources/pictures/pixels';
import type { PlacedPixels, Placed } from './Drawing';

export function boxAround(patches: readonly Placed[]): Rect {
  return [
    Math.min(...patches.map(({ x }) => x)),
    Math.min(...patches.map(({ y }) => y)),
    Math.max(...patches.map(({ x, width }) => x + width)),
    Math.max(...patches.map(({ y, height }) => y + height)),
  ];
}

/** A copy of what lies within a box of the drawing. It may be empty. */
export function cropped(patch: PlacedPixels, [left, top, right, bottom]: Rect): PlacedPixels {
  const [x, y] = [Math.max(left, patch.x), Math.max(top, patch.y)];
  const width = Math.max(0, Math.min(right, patch.x + patch.width) - x);
  const height = Math.max(0, Math.min(bottom, patch.y + patch.height) - y);
  const rgba = new Uint8Array(4 * width * height);
  for (let row = 0; row < height; row++) {
    const from = 4 * ((row + y - patch.y) * patch.width + x - patch.x);
    rgba.set(patch.rgba.subarray(from, from + 4 * width), 4 * width * row);
  }
  return { ...patch, x, y, width, height, rgba };
}

/** Without its clear margin; undefined if it is all clear. */
export function trimmed(patch: PlacedPixels): PlacedPixels | undefined {
  const box = paintedBox(patch);
  return box && cropped(patch, [patch.x + box[0], patch.y + box[1], patch.x + box[2], patch.y + box[3]]);
}

export function isOpaque({ rgba }: PlacedPixels): boolean {
  for (let alpha = 3; alpha < rgba.length; alpha += 4) if (rgba[alpha] < 255) return false;
  return true;
}
