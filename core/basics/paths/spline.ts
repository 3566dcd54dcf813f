import { length, mix } from '../math/scalar';
import type { PathPoint } from '../params/spec';

/** Second derivatives of the natural cubic spline through `values`, by the tridiagonal algorithm. */
function bends(values: readonly number[], spans: readonly number[]): number[] {
  const bend = values.map(() => 0);
  const carried = values.map(() => 0);
  for (let i = 1; i < values.length - 1; i++) {
    const turn = (values[i + 1] - values[i]) / spans[i] - (values[i] - values[i - 1]) / spans[i - 1];
    const pivot = 2 * (spans[i - 1] + spans[i]) - spans[i - 1] * carried[i - 1];
    carried[i] = spans[i] / pivot;
    bend[i] = (6 * turn - spans[i - 1] * bend[i - 1]) / pivot;
  }
  for (let i = values.length - 2; i > 0; i--) bend[i] -= carried[i] * bend[i + 1];
  return bend;
}

/**
 * A smooth line through every point, as `pieces` short steps between each pair. Its curvature is continuous, so it
 * shows no elbows, and its centripetal spacing keeps it from looping between uneven points.
 */
export function splineThrough(given: readonly PathPoint[], pieces: number): PathPoint[] {
  const points = given.filter(([x, y], i) => i === 0 || x !== given[i - 1][0] || y !== given[i - 1][1]);
  const spans = points.slice(1).map(([x, y], i) => Math.sqrt(length(x - points[i][0], y - points[i][1])) || 1e-12);
  const [bendX, bendY] = [0, 1].map((axis) =>
    bends(
      points.map((point) => point[axis]!),
      spans,
    ),
  );
  const line = points.slice(0, 1);
  for (const [i, span] of spans.entries()) {
    const [from, to] = [points[i], points[i + 1]];
    for (let piece = 1; piece <= pieces; piece++) {
      const share = piece / pieces;
      const rest = 1 - share;
      const at = (axis: 0 | 1, bend: number[]): number =>
        rest * from[axis] +
        share * to[axis] +
        (span * span * ((rest ** 3 - rest) * bend[i] + (share ** 3 - share) * bend[i + 1])) / 6;
      const [fromPressure, toPressure] = [from[2] ?? to[2], to[2] ?? from[2]];
      const pressure =
        fromPressure === undefined ? undefined : mix(fromPressure, toPressure!, share * share * (3 - 2 * share));
      line.push([at(0, bendX), at(1, bendY), pressure]);
    }
  }
  return line;
}
