import { mix } from '../../../basics/math/scalar';
import type { Pictures } from '../pictures';
import type { PartCut } from '../rig/cut';
import { inkBox, layersOf } from './layers';
import { emptyMesh, type PartMesh, placeMesh } from './PartMesh';

/** A plain grid of about so many triangles over the box of a part's ink, to compare a fitted mesh with. */
export function gridMesh(cut: PartCut, pictures: Pictures, triangleCount: number): PartMesh {
  const box = inkBox(layersOf(cut, pictures));
  if (!box) return emptyMesh(cut.id);
  const [left, top, right, bottom] = box;
  const cells = Math.max(1, Math.round(triangleCount / 2));
  const columns = Math.min(cells, Math.max(1, Math.round(Math.sqrt((cells * (right - left)) / (bottom - top)))));
  const rows = Math.round(cells / columns);
  const [points, triangles, outline]: number[][] = [[], [], []];
  for (let row = 0, corner = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, corner++) {
      const [beside, below] = [corner + 1, corner + columns + 1];
      points.push(mix(left, right, column / columns), mix(top, bottom, row / rows));
      if (column < columns && row < rows) triangles.push(corner, beside, below + 1, corner, below + 1, below);
      if (column < columns && row % rows === 0) outline.push(corner, beside);
      if (row < rows && column % columns === 0) outline.push(corner, below);
    }
  }
  const upright = {
    ...emptyMesh(cut.id),
    points: Float32Array.from(points),
    triangles: Uint32Array.from(triangles),
    outline: Uint32Array.from(outline),
  };
  return placeMesh(upright, cut.toDrawing);
}
