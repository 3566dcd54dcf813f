import { type Rect, unionOf } from '../../../basics/math/affine';
import { inkBox } from '../mesh/layers';
import type { Placed, PlacedPixels } from './Drawing';

export function boxAround(patches: readonly Placed[]): Rect {
  return unionOf(patches.map(({ x, y, width, height }) => [x, y, x + width, y + height]));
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
  const box = inkBox([patch], 0);
  return box && cropped(patch, box);
}

export function isOpaque({ rgba }: PlacedPixels): boolean {
  for (let alpha = 3; alpha < rgba.length; alpha += 4) if (rgba[alpha] < 255) return false;
  return true;
}
