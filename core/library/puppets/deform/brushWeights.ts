import type { Point } from '../../../basics/math/affine';
import { clamp, radians, smoothstep } from '../../../basics/math/scalar';
import type { SoftBrush } from '../rig/schema';

/** Even the hardest dab has an edge that a mesh can follow. */
export const MOST_HARDNESS = 0.95;

/** A brush's weight at each of some points on the rest pose. Dabs reach their weight and never pile above it. */
export function brushWeights({ dabs, root }: SoftBrush, points: ArrayLike<number>): Float32Array {
  const weights = new Float32Array(points.length / 2);
  for (const { at, radii, turn, weight, hardness, erases } of dabs) {
    const [cos, sin, flat] = [Math.cos(radians(turn)), Math.sin(radians(turn)), Math.min(hardness, MOST_HARDNESS)];
    for (let vertex = 0; vertex < weights.length; vertex++) {
      const dx = points[2 * vertex] - at[0];
      const dy = points[2 * vertex + 1] - at[1];
      const squared = ((dx * cos + dy * sin) / radii[0]) ** 2 + ((dy * cos - dx * sin) / radii[1]) ** 2;
      if (squared >= 1) continue;
      const strength = weight * smoothstep(1, flat, Math.sqrt(squared));
      weights[vertex] = erases ? weights[vertex] * (1 - strength) : Math.max(weights[vertex], strength);
    }
  }
  if (!root) return weights;
  const [dx, dy] = [root.to[0] - root.from[0], root.to[1] - root.from[1]];
  return weights.map((weight, vertex) => {
    const along = (points[2 * vertex] - root.from[0]) * dx + (points[2 * vertex + 1] - root.from[1]) * dy;
    return weight * smoothstep(0, 1, clamp(along / (dx * dx + dy * dy || 1)));
  });
}

/** Where a brush is taken hold of: the middle of one of its strongest dabs. Undefined while it moves nothing. */
export function brushGrip(brush: SoftBrush): { at: Point; weight: number } | undefined {
  const places = brush.dabs.filter(({ erases }) => !erases).map(({ at }) => at);
  const weights = brushWeights(brush, places.flat());
  const weight = Math.max(0, ...weights);
  const strongest = places.filter((_, index) => weights[index] >= 0.99 * weight);
  return weight ? { at: strongest[Math.floor(strongest.length / 2)], weight } : undefined;
}
