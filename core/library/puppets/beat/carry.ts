import { type Affine, compose, placement } from '../../../basics/math/affine';
import { clamp, radians } from '../../../basics/math/scalar';
import type { Values } from '../../../basics/params/spec';
import type { PuppetSpecs } from './params';
import { type Route, routeOf } from './route';

/** Corners are rounded over this much of the drawing's size, either way. */
const TURNING_REACH = 0.2;
const SPINE_STEP = 1 / 64;
/** The inner side of a bend is squeezed by no more than this share, so it cannot fold. */
const MOST_SQUEEZE = 0.6;
/** In radians over the drawing's size. */
const MOST_CURVATURE = 3;

type Figure = readonly Float32Array[];

export function transformFigure(figure: Figure, [a, b, c, d, e, f]: Affine): void {
  for (const points of figure) {
    for (let i = 0; i < points.length; i += 2) {
      const [x, y] = [points[i], points[i + 1]];
      points[i] = a * x + c * y + e;
      points[i + 1] = b * x + d * y + f;
    }
  }
}

/** x, y and heading at each step, from `steps` behind the origin to as many ahead. It turns as the route does, or less. */
function spineOf(route: Route, distance: number, steps: number, mostCurvature: number): Float64Array {
  const spine = new Float64Array(3 * (2 * steps + 1));
  const mostTurn = mostCurvature * SPINE_STEP;
  for (const way of [-1, 1]) {
    let [x, y, heading] = [0, 0, route.headingAt(distance, TURNING_REACH)];
    for (let step = 0; step <= steps; step++) {
      spine.set([x, y, heading], 3 * (steps + way * step));
      const wanted = route.headingAt(distance + way * (step + 1) * SPINE_STEP, TURNING_REACH);
      const turn = clamp(wanted - heading, -mostTurn, mostTurn);
      x += way * SPINE_STEP * Math.cos(heading + turn / 2);
      y += way * SPINE_STEP * Math.sin(heading + turn / 2);
      heading += turn;
    }
  }
  return spine;
}

/** Lays the x axis of a figure along the route, round the place that it has reached. */
function bend(figure: Figure, route: Route, distance: number): void {
  let [along, across] = [0, 0];
  for (const points of figure) {
    for (let i = 0; i < points.length; i += 2) {
      along = Math.max(along, Math.abs(points[i]));
      across = Math.max(across, Math.abs(points[i + 1]));
    }
  }
  const steps = Math.ceil(along / SPINE_STEP) + 1;
  const spine = spineOf(route, distance, steps, Math.min(MOST_CURVATURE, MOST_SQUEEZE / across));
  const [centreX, centreY] = route.pointAt(distance);
  for (const points of figure) {
    for (let i = 0; i < points.length; i += 2) {
      const [place, aside] = [points[i] / SPINE_STEP + steps, points[i + 1]];
      const [at, share] = [3 * Math.floor(place), place % 1];
      const read = (offset: number): number => spine[at + offset] * (1 - share) + spine[at + offset + 3] * share;
      points[i] = centreX + read(0) - aside * Math.sin(read(2));
      points[i + 1] = centreY + read(1) + aside * Math.cos(read(2));
    }
  }
}

/** Moves posed vertices, in place, to where the path has taken them in mark space. `toFigure` centres the drawing. */
export function carry(figure: Figure, toFigure: Affine, params: Values<PuppetSpecs>, progress: number): void {
  const { mirrored, carriage, faces } = params;
  const shown = compose([mirrored ? -1 : 1, 0, 0, 1, 0, 0], toFigure);
  const route = routeOf(params);
  if (!route) return transformFigure(figure, shown);
  const distance = progress * route.length;
  const front = radians(mirrored ? 180 - faces : faces);
  if (carriage === 'bends') {
    transformFigure(figure, compose(placement(0, 0, 1, -front), shown));
    return bend(figure, route, distance);
  }
  const turn = carriage === 'turns' ? route.headingAt(distance, TURNING_REACH) - front : 0;
  transformFigure(figure, compose(placement(...route.pointAt(distance), 1, turn), shown));
}
