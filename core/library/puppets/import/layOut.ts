import type { Placed } from './Drawing';

/** Between neighbours, against the side of the square that they would fill. */
const GAP_SHARE = 0.02;
/** Rows leave room unused, and a frame is wider than it is high. */
const ROW_STRETCH = 1.35;

/** Sets pictures in rows, the tallest first, from `left` on. They come back in the order given. */
export function layOut<Picture extends Placed>(pictures: readonly Picture[], left = 0): Picture[] {
  const side = Math.sqrt(pictures.reduce((sum, { width, height }) => sum + width * height, 0));
  const gap = Math.ceil(GAP_SHARE * side);
  const start = left && left + gap;
  const placed = [...pictures];
  let [x, y, rowHeight] = [0, 0, 0];
  for (const [index, picture] of [...pictures.entries()].sort(([, a], [, b]) => b.height - a.height)) {
    if (x && x + picture.width > ROW_STRETCH * side) [x, y, rowHeight] = [0, y + rowHeight + gap, 0];
    placed[index] = { ...picture, x: start + x, y };
    x += picture.width + gap;
    rowHeight = Math.max(rowHeight, picture.height);
  }
  return placed;
}
