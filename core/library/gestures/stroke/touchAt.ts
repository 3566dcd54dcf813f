import { mix } from '../../../basics/math/scalar';
import type { Polyline } from '../../../basics/paths/polylines';
import { indexAt } from '../../../basics/time/keys';
import type { Hand, Touch } from '../../../materials/brush/hand';
import type { BeatFacts } from '../../../scene/behaviour';
import type { StrokeSpecs } from './params';
import { strokeHand } from './strokeHand';

/** A stroke gathers the lines of its SVG. */
export type StrokeFacts = BeatFacts<StrokeSpecs, Polyline[]>;
type Course = Pick<StrokeFacts, 'params' | 'seed' | 'gathered'>;

interface Route {
  readonly inputs: readonly unknown[];
  readonly hand: Hand;
  readonly keys: readonly { time: number; value: Touch }[];
}

/** Stands in for the lines of an SVG until they are read. */
const ANY_DRAWING: Polyline = [
  [0, 0],
  [1, 1],
];

const MAX_ROUTES = 32;

// Cameras, cues and the timeline ask about the same few beats many times running. The latest comes first.
let routes: Route[] = [];

function routeOf({ params, seed, gathered }: Course): Route {
  const { source, path, wander, brush, width, dryness, opening } = params;
  const inputs = [seed, source, gathered, path, wander, brush, width, dryness, opening];
  let route = routes.find((known) => known.inputs.every((input, i) => input === inputs[i]));
  if (!route) {
    const hand = strokeHand(params, seed, source ? (gathered ?? [ANY_DRAWING]) : undefined);
    route = { inputs, hand, keys: hand.strokes.flat().map((value) => ({ time: value.progress, value })) };
  }
  if (route !== routes[0]) routes = [route, ...routes.filter((other) => other !== route)].slice(0, MAX_ROUTES);
  return route;
}

export function handOf(beat: Course): Hand {
  return routeOf(beat).hand;
}

/** Where the brush is at some progress, without baking. Between strokes it travels through the air. */
export function touchAt(beat: Course, progress: number): Pick<Touch, 'x' | 'y' | 'distance' | 'used'> {
  const { keys } = routeOf(beat);
  const index = indexAt(keys, progress);
  const [from, to] = [keys[index].value, keys[index + 1]?.value];
  if (!to || progress <= from.progress) return from;
  const share = (progress - from.progress) / (to.progress - from.progress);
  const distance = mix(from.distance, Math.max(from.distance, to.distance), share);
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), distance, used: from.used };
}
