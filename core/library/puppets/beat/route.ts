import { LRUCache } from 'lru-cache';
import type { Point } from '../../../basics/math/affine';
import { clamp, mix, wrapAngle } from '../../../basics/math/scalar';
import type { PathValue } from '../../../basics/params/spec';
import {
  fitLines,
  lineLength,
  pointAlong,
  type Polyline,
  polylinesOf,
  resample,
} from '../../../basics/paths/polylines';

const STEPS = 600;
const MOST_REMEMBERED = 64;

/** A path in mark space, read by the distance along it. Past either end, it runs straight on. */
export class Route {
  readonly length: number;
  /** Of each step, unwrapped. */
  private readonly headings: number[] = [];
  /** The sums of the headings before each step. */
  private readonly sums = [0];

  constructor(readonly line: Polyline) {
    this.length = lineLength(line);
    for (let step = 1; step < line.length; step++) {
      const last = this.headings.at(-1) ?? 0;
      const heading = Math.atan2(line[step][1] - line[step - 1][1], line[step][0] - line[step - 1][0]);
      this.headings.push(last + wrapAngle(heading - last));
      this.sums.push(this.sums[step - 1] + this.headings[step - 1]);
    }
  }

  pointAt(distance: number): Point {
    return pointAlong(this.line, distance / this.length);
  }

  /** The mean direction within `reach` of a place, so that even a corner is turned gradually. */
  headingAt(distance: number, reach: number): number {
    const [from, to] = [-reach, reach].map((offset) => ((distance + offset) / this.length) * this.headings.length);
    return (this.sumTo(to) - this.sumTo(from)) / (to - from);
  }

  private sumTo(place: number): number {
    const step = clamp(Math.floor(place), 0, this.headings.length - 1);
    return mix(this.sums[step], this.sums[step + 1], place - step);
  }
}

const routes = new LRUCache<string, { route?: Route }>({
  max: MOST_REMEMBERED,
  memoMethod(key) {
    const [path, travel] = JSON.parse(key) as [PathValue, number];
    const line = fitLines(polylinesOf(path), travel).flat();
    const total = lineLength(line);
    return total > 1e-6 * travel ? { route: new Route(resample(line, total / STEPS)) } : {};
  },
});

/** Several lines are joined into one. Undefined for a path that goes nowhere. */
export function routeOf({ path, travel }: { readonly path: PathValue; readonly travel: number }): Route | undefined {
  return routes.memo(JSON.stringify([path, travel])).route;
}
