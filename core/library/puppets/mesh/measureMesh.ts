import type { Pictures } from '../pictures';
import type { PartCut } from '../rig/cut';
import { CLEAR_ALPHA, type Layer, layersOf } from './layers';
import { type MeshFigures, type PartMesh, uprightMesh } from './PartMesh';

type Shape = Pick<PartMesh, 'points' | 'triangles'>;

/** Keeps a pixel's centre that lies on an edge from falling between two triangles. */
const ROUNDING = 1e-6;

/** In degrees; 60 where there is no triangle. */
export function leastAngle({ points, triangles }: Shape): number {
  let least = Math.PI / 3;
  for (let corner = 0; corner < triangles.length; corner++) {
    const [a, b, c] = [0, 1, 2].map((step) => 2 * triangles[corner - (corner % 3) + ((corner + step) % 3)]);
    const [ux, uy] = [points[b] - points[a], points[b + 1] - points[a + 1]];
    const [vx, vy] = [points[c] - points[a], points[c + 1] - points[a + 1]];
    least = Math.min(least, Math.atan2(Math.abs(ux * vy - uy * vx), ux * vx + uy * vy));
  }
  return (least * 180) / Math.PI;
}

/** 1 for each pixel whose centre lies in a triangle. */
function coveredPixels({ points, triangles }: Shape, { x, y, width, height }: Layer): Uint8Array {
  const covered = new Uint8Array(width * height);
  for (let first = 0; first < triangles.length; first += 3) {
    const xs = [0, 1, 2].map((corner) => points[2 * triangles[first + corner]] - x - 0.5);
    const ys = [0, 1, 2].map((corner) => points[2 * triangles[first + corner] + 1] - y - 0.5);
    const lastRow = Math.min(height - 1, Math.max(...ys));
    for (let row = Math.max(0, Math.ceil(Math.min(...ys))); row <= lastRow; row++) {
      let [from, to] = [Infinity, -Infinity];
      for (let a = 0, b = 2; a < 3; b = a++) {
        if (ys[a] === ys[b] || (row - ys[a]) * (row - ys[b]) > 0) continue;
        const crossing = xs[a] + ((row - ys[a]) / (ys[b] - ys[a])) * (xs[b] - xs[a]);
        from = Math.min(from, crossing);
        to = Math.max(to, crossing);
      }
      from = Math.max(0, Math.ceil(from - ROUNDING));
      to = Math.min(width - 1, Math.floor(to + ROUNDING));
      if (from <= to) covered.fill(1, row * width + from, row * width + to + 1);
    }
  }
  return covered;
}

/** Coverage is counted on every state's own pixels. A part with no ink is wholly covered. */
export function measureMesh(mesh: PartMesh, cut: PartCut, pictures: Pictures): MeshFigures {
  const upright = uprightMesh(mesh, cut.toDrawing);
  let [inked, inside] = [0, 0];
  for (const layer of layersOf(cut, pictures)) {
    const covered = coveredPixels(upright, layer);
    for (let pixel = 0; pixel < covered.length; pixel++) {
      if (layer.rgba[4 * pixel + 3] <= CLEAR_ALPHA) continue;
      inked++;
      inside += covered[pixel];
    }
  }
  return {
    triangles: mesh.triangles.length / 3,
    innerConstraints: mesh.inner.length / 2,
    coverage: inked ? inside / inked : 1,
    minAngle: leastAngle(mesh),
  };
}

/** The counts summed, with the worst coverage and the least angle. */
export function totalFigures(parts: readonly MeshFigures[]): MeshFigures {
  return {
    triangles: parts.reduce((sum, { triangles }) => sum + triangles, 0),
    innerConstraints: parts.reduce((sum, { innerConstraints }) => sum + innerConstraints, 0),
    coverage: Math.min(1, ...parts.map(({ coverage }) => coverage)),
    minAngle: Math.min(60, ...parts.map(({ minAngle }) => minAngle)),
  };
}
