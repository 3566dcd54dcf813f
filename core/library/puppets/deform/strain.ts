import type { PartMesh } from '../mesh/PartMesh';
import { nextEdge } from '../mesh/triangles/Triangulation';

/** The triangles that a pose has turned over, or flattened. */
export function flippedTriangles({ triangles }: PartMesh, posed: Float32Array): number[] {
  const flipped: number[] = [];
  for (let first = 0; first < triangles.length; first += 3) {
    const a = 2 * triangles[first];
    const b = 2 * triangles[first + 1];
    const c = 2 * triangles[first + 2];
    const twiceArea =
      (posed[b] - posed[a]) * (posed[c + 1] - posed[a + 1]) - (posed[b + 1] - posed[a + 1]) * (posed[c] - posed[a]);
    if (!(twiceArea > 0)) flipped.push(first / 3);
  }
  return flipped;
}

/** Gives the function that finds the greatest |length / rest length − 1| among a mesh's edges. */
export function stretchGauge({ points, triangles, outline }: PartMesh): (posed: Float32Array) => number {
  const pairs = [...outline];
  for (const [edge, from] of triangles.entries()) {
    if (from < triangles[nextEdge(edge)]) pairs.push(from, triangles[nextEdge(edge)]);
  }
  const ends = Uint32Array.from(pairs, (vertex) => 2 * vertex);
  const squared = (of: Float32Array, edge: number): number =>
    (of[ends[edge]] - of[ends[edge + 1]]) ** 2 + (of[ends[edge] + 1] - of[ends[edge + 1] + 1]) ** 2;
  const perRest = Float64Array.from({ length: ends.length / 2 }, (_, edge) => 1 / squared(points, 2 * edge));
  return (posed) => {
    let least = 1;
    let most = 1;
    for (let edge = 0; edge < perRest.length; edge++) {
      const ratio = squared(posed, 2 * edge) * perRest[edge];
      if (ratio < least) least = ratio;
      if (ratio > most) most = ratio;
    }
    return Math.max(Math.sqrt(most) - 1, 1 - Math.sqrt(least));
  };
}
