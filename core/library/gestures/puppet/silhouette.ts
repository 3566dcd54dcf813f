import { Tiles } from '../../../basics/fields/Tiles';
import { placement, type Rect, transformRect, unionOf } from '../../../basics/math/affine';

const CELLS_ACROSS = 64;

interface Shape {
  readonly points: Float32Array;
  readonly triangles: Uint32Array;
}

function boxOf({ points }: Shape): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < points.length; i += 2) {
    left = Math.min(left, points[i]);
    right = Math.max(right, points[i]);
    top = Math.min(top, points[i + 1]);
    bottom = Math.max(bottom, points[i + 1]);
  }
  return [left, top, right, bottom];
}

/** Boxes that hold every triangle. They are far tighter than the parts' own, which are mostly empty round a limb. */
export function silhouette(shapes: readonly Shape[]): Rect[] {
  const [left, top, right, bottom] = unionOf(shapes.map(boxOf));
  const cell = Math.max(right - left, bottom - top) / CELLS_ACROSS;
  if (!(cell > 0)) return [];
  const tiles = new Tiles(CELLS_ACROSS, CELLS_ACROSS, 1);
  for (const { points, triangles } of shapes) {
    const cells = points.map((place, at) => (place - (at % 2 ? top : left)) / cell);
    for (let first = 0; first < triangles.length; first += 3) {
      const a = 2 * triangles[first];
      const b = 2 * triangles[first + 1];
      const c = 2 * triangles[first + 2];
      tiles.add([
        Math.min(cells[a], cells[b], cells[c]),
        Math.min(cells[a + 1], cells[b + 1], cells[c + 1]),
        Math.max(cells[a], cells[b], cells[c]),
        Math.max(cells[a + 1], cells[b + 1], cells[c + 1]),
      ]);
    }
  }
  return tiles.runs().map((run) => transformRect(placement(left, top, cell), run));
}
