import type { Point } from '../math/affine';
import { clamp, length, mix } from '../math/scalar';
import type { PathPoint } from '../params/spec';
import type { Polyline } from './polylines';

export interface Nearest {
  readonly point: PathPoint;
  readonly distance: number;
  /** The point of the line after which it lies. */
  readonly index: number;
}

/** The place on a line that is closest to a point. An empty line is infinitely far. */
export function nearestOn(line: Polyline, [x, y]: Point | PathPoint): Nearest {
  let nearest: Nearest = { point: [x, y], distance: Infinity, index: 0 };
  for (const [index, from] of line.entries()) {
    const to = line[index + 1] ?? from;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const share = clamp(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1));
    const [atX, atY] = [from[0] + share * dx, from[1] + share * dy];
    const distance = length(x - atX, y - atY);
    if (distance >= nearest.distance) continue;
    const point: PathPoint = from[2] === undefined ? [atX, atY] : [atX, atY, mix(from[2], to[2] ?? from[2], share)];
    nearest = { point, distance, index };
  }
  return nearest;
}
