// Folds a map of the sheet into a beat's own values, so that it lies in one group as it lay in another.
import svgpath from 'svgpath';
import { type Affine, compose, placement, scaleOf } from '../../../basics/math/affine';
import { radians, wrapAngle } from '../../../basics/math/scalar';
import { frameExtent } from '../../../basics/math/sheetSpace';
import { resolveParams } from '../../../basics/params/resolve';
import type { PathPoint, PathValue } from '../../../basics/params/spec';
import { runsOf } from '../../../basics/paths/polylines';
import { COMMON_PARAMS } from '../../../piece/commonParams';
import { tidy } from '../../../piece/edits/change';
import { isGroup } from '../../../piece/family';
import type { Beat, Piece } from '../../../piece/schema';
import { BeatPlan } from '../../../scene/BeatPlan';
import type { Framing } from '../../../scene/view';
import { type Course, courseOf, type Courses, rewriteValues, weightedCourse } from './rewriteValues';

const DEGREE = radians(1);
/** A miss below this is only the rounding of the values. */
const ROUNDING = 1e-5;
const FARTHEST_ROUTE_POINT = 1e6;

/** `map` is in frame widths and heights. */
export function mappedRoute(route: PathValue, [a, b, c, d]: Affine): PathValue {
  if (!route.length || Math.hypot(a - 1, b, c, d - 1) < 1e-9) return route;
  if (typeof route === 'string') return svgpath(route).matrix([a, b, c, d, 0, 0]).round(6).toString();
  const within = (value: number): number => tidy(value, -FARTHEST_ROUTE_POINT, FARTHEST_ROUTE_POINT) || 0;
  const runs = runsOf(route).map((run) =>
    run.map(([x, y]): PathPoint => [within(a * x + c * y), within(b * x + d * y)]),
  );
  return runs.length === 1 ? runs[0] : runs;
}

/** A mirror turns a flip on or off. It is taken about the axis that the beat already uses. */
function mirroredFlip({ value, keys }: Course, axis: string): Course {
  const toggled = (flip: unknown): string => (flip === 'none' ? axis : 'none');
  return { value: toggled(value), keys: keys?.map((key) => ({ ...key, value: toggled(key.value) })) };
}

function carriedIn(piece: Piece, beat: Beat, framing: Framing, map: Affine, age: number): Courses {
  const { layout } = framing;
  const [width, height] = frameExtent(framing.width / framing.height);
  const weighted = (name: string, weights: Record<string, number>, offset?: number): Course =>
    weightedCourse(beat, layout, name, weights, offset);

  // Places are shares of the frame. A group's is counted from its pivot.
  const shares = compose([1 / width, 0, 0, 1 / height, 0, 0], compose(map, [width, 0, 0, height, 0, 0]));
  const [a, b, c, d, e, f] = shares;
  const home = Number(isGroup(beat));
  const x = weighted('x', { x: a, y: c, pivotX: home * (a - 1), pivotY: home * c }, 0.5 + e - (a + c) / 2);
  const y = weighted('y', { x: b, y: d, pivotX: home * b, pivotY: home * (d - 1) }, 0.5 + f - (b + d) / 2);

  // An uneven stretch acts on the beat's own axes as they lie at that age. What would shear them is dropped.
  const { flip } = resolveParams(COMMON_PARAMS, beat, age, layout);
  const [ownA, ownB] = poseOf(piece, beat, framing, age);
  const heading = flip === 'across' ? Math.atan2(-ownB, -ownA) : Math.atan2(ownB, ownA);
  const turned = compose(map, placement(0, 0, 1, heading));
  const isMirror = map[0] * map[3] < map[1] * map[2];
  const flips = courseOf(beat, 'flip', layout);
  const axis = (flips.keys ?? [flips]).some(({ value }) => value === 'down') ? 'down' : 'across';
  const way = isMirror && axis === 'across' ? -1 : 1;
  const sign = isMirror ? -1 : 1;
  const turn = (Math.atan2(way * turned[1], way * turned[0]) - sign * heading) / DEGREE;
  const [scale, wide] = [scaleOf(map), Math.hypot(turned[0], turned[1])];
  const wholeTurns = 360 * Math.round(turn / 360);
  return {
    x,
    y,
    size: weighted('size', { size: scale }),
    rotation: weighted('rotation', { rotation: sign }, turn - wholeTurns),
    stretchX: weighted('stretchX', { stretchX: wide / scale }),
    stretchY: weighted('stretchY', { stretchY: scale / wide }),
    flip: isMirror ? mirroredFlip(flips, axis) : flips,
    roam: weighted('roam', { roam: scale }),
    route: { value: mappedRoute(courseOf(beat, 'route', layout).value as PathValue, shares) },
  };
}

/** From the beat's own space, counted from its pivot, to its group's. */
function poseOf(piece: Piece, beat: Beat, framing: Framing, age: number): Affine {
  const plan = BeatPlan.of(piece, {}, beat, framing);
  const facts = plan.factsAt(age);
  return compose(plan.toParent(facts), placement(...plan.pivotOf(facts)));
}

/** Makes up for what no value could carry, such as the way that it roams or a mirrored sway. */
function settledIn(beat: Beat, framing: Framing, wanted: Affine, reached: Affine): Courses {
  const [width, height] = frameExtent(framing.width / framing.height);
  const turn = wrapAngle(Math.atan2(wanted[1], wanted[0]) - Math.atan2(reached[1], reached[0])) / DEGREE;
  const misses = { x: (wanted[4] - reached[4]) / width, y: (wanted[5] - reached[5]) / height, rotation: turn };
  return Object.fromEntries(
    Object.entries(misses).map(([name, miss]) => [
      name,
      weightedCourse(beat, framing.layout, name, { [name]: 1 }, Math.abs(miss) < ROUNDING ? 0 : miss),
    ]),
  );
}

/**
 * The beat as `mapIn` moves it in each layout, through its keys and its route. Where its values cannot say that at every
 * time, it is nearest at `time` in its shot.
 */
export function carried(piece: Piece, beat: Beat, mapIn: (framing: Framing) => Affine, time: number): Beat {
  const age = time - beat.start;
  const near = rewriteValues(piece, beat, (framing) => carriedIn(piece, beat, framing, mapIn(framing), age));
  return rewriteValues(piece, near, (framing) => {
    const [wanted, reached] = [
      compose(mapIn(framing), poseOf(piece, beat, framing, age)),
      poseOf(piece, near, framing, age),
    ];
    return settledIn(near, framing, wanted, reached);
  });
}
