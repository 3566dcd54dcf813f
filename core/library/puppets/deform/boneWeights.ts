import { length } from '../../../basics/math/scalar';
import type { PartMesh } from '../mesh/PartMesh';
import { distanceTo, gapBetween } from '../mesh/SegmentGrid';
import { nextEdge } from '../mesh/triangles/Triangulation';
import { apart } from '../rig/rigSpace';
import type { Bone } from '../rig/schema';

/** A way along edges is longer than a straight one. It counts for this share, and so tells only where there is a detour. */
const EDGE_WALK = 0.75;
/** Of the bones' mean length: how gradually one hands over to the next. */
const SOFTNESS = 0.25;
/** Weights fall with distance to twice this power. */
const FALL = 4;
/** Of a vertex's strongest weight. Taking it off them all lets far bones go without a step. */
const NEGLIGIBLE = 0.01;

/** From each vertex to a bone, without leaving the part if the bone lies on it. */
function distancesTo({ from, to }: Bone, { points, triangles }: PartMesh): Float64Array {
  const at = (vertex: number): [number, number] => [points[2 * vertex], points[2 * vertex + 1]];
  const straight = Float64Array.from({ length: points.length / 2 }, (_, vertex) => distanceTo([from, to], at(vertex)));
  const walked = straight.map(() => Infinity);
  const neighbours = Array.from(straight, (): number[] => []);
  const waiting = new Set<number>();
  for (const [edge, a] of triangles.entries()) {
    const b = triangles[nextEdge(edge)];
    neighbours[a].push(b);
    neighbours[b].push(a);
    const span = length(points[2 * a] - points[2 * b], points[2 * a + 1] - points[2 * b + 1]);
    if (straight[a] > span || gapBetween([from, to], [at(a), at(b)]) > 1e-3) continue;
    for (const end of [a, b]) walked[end] = straight[end];
    waiting.add(a).add(b);
  }
  for (const a of waiting) {
    waiting.delete(a);
    for (const b of neighbours[a]) {
      const way = walked[a] + length(points[2 * a] - points[2 * b], points[2 * a + 1] - points[2 * b + 1]);
      if (way >= walked[b]) continue;
      walked[b] = way;
      waiting.add(b);
    }
  }
  return straight.map((way, vertex) => (walked[vertex] < Infinity ? Math.max(way, EDGE_WALK * walked[vertex]) : way));
}

/** For each vertex in turn, the share of each bone. One leg's bone does not pull the leg beside it. */
export function boneWeights(bones: readonly Bone[], mesh: PartMesh): Float32Array {
  const total = bones.reduce((sum, { from, to }) => sum + apart(from, to), 0);
  const soft = Math.max(1e-6, (SOFTNESS * total) / bones.length);
  const distances = bones.map((bone) => distancesTo(bone, mesh));
  const weights = new Float32Array((bones.length * mesh.points.length) / 2);
  for (let vertex = 0; vertex < mesh.points.length / 2; vertex++) {
    const squares = distances.map((each) => each[vertex] ** 2 + soft ** 2);
    const least = Math.min(...squares);
    const pulls = squares.map((square) => Math.max(0, (least / square) ** FALL - NEGLIGIBLE));
    const sum = pulls.reduce((a, b) => a + b);
    for (const [bone, pull] of pulls.entries()) weights[vertex * bones.length + bone] = pull / sum;
  }
  return weights;
}
