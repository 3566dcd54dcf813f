import type { Point } from '../../../basics/math/affine';
import type { PathValue } from '../../../basics/params/spec';
import { flattenPathData, runsOf } from '../../../basics/paths/polylines';

const MAX_TOUCHES = 48;

/** The points of a path parameter as they were given, thinned evenly if there are very many. */
export function touchPoints(path: PathValue): Point[] {
  const points = (typeof path === 'string' ? flattenPathData(path) : runsOf(path)).flat();
  const stride = Math.ceil(points.length / MAX_TOUCHES);
  return points.filter((_, index) => index % stride === 0).map(([x, y]) => [x, y]);
}
