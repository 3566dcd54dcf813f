import type { Point } from '../../../basics/math/affine';
import { noise1 } from '../../../basics/math/noise';
import { createRandom, hashSeed } from '../../../basics/math/random';
import { clamp, length, mix, smoothstep, TAU } from '../../../basics/math/scalar';
import { lineLength, pointAlong, type Polyline } from '../../../basics/paths/polylines';
import { progressAt } from '../../../basics/time/curve';
import type { BeatFacts } from '../../../scene/behaviour';
import { coursesOf } from './course';
import { BIRD_KINDS } from './kinds';
import type { BirdSpecs } from './params';

/** One bird at one instant, in mark space. */
export interface BirdPose {
  readonly at: Point;
  readonly span: number;
  /** Where it is going on the paper: a unit vector, or shorter in a sharp turn. */
  readonly heading: Point;
  /** Radians about its own length. */
  readonly bank: number;
  /** Radians through the wingbeat; 0 is the middle of the upstroke. */
  readonly phase: number;
  /** 1 while it beats, 0 in a glide. */
  readonly effort: number;
  /** 0 when it is lost in the distance. */
  readonly tone: number;
  readonly seed: number;
}

export type Flight = BeatFacts<BirdSpecs> & { readonly time: number; readonly progress: number };

export const RECEDE_SECONDS = 2.6;
const ARRIVE_SECONDS = 0.9;
/** The stretch of a course over which a bird turns, as a share of it. */
const LOOK_AHEAD = 0.05;
const BEATS_BETWEEN_GLIDES = 6;
const STEEPEST_BANK = 0.5;
/** How large a bird is at the end of its course, against the start. */
const FAR_SIZE = 0.72;

/** The share of the course flown past its end: on at the speed that the curve left off with, slowing with distance. */
function overshoot({ curve, duration, time }: Flight): number {
  const lastStretch = 0.02;
  const pace = clamp((progressAt(curve, 1) - progressAt(curve, 1 - lastStretch)) / lastStretch, 0.3, 3);
  const slowing = Math.min(RECEDE_SECONDS, duration / 2) / 1.6;
  return (pace / duration) * slowing * -Math.expm1(-Math.max(0, time - duration) / slowing);
}

function headingAt(course: Polyline, along: number, courseLength: number): Point {
  const [from, to] = [pointAlong(course, along - LOOK_AHEAD), pointAlong(course, along + LOOK_AHEAD)];
  const stretch = 2 * LOOK_AHEAD * courseLength;
  return [(to[0] - from[0]) / stretch, (to[1] - from[1]) / stretch];
}

function poseOf(flight: Flight, index: number): BirdPose {
  const { params, time, duration, progress } = flight;
  const seed = hashSeed(flight.seed, index);
  const random = createRandom(seed);
  const courses = coursesOf(params.path, flight.seed);
  const course = courses[index % courses.length];
  const courseLength = lineLength(course);
  const rank = Math.floor(index / courses.length);
  const follows = Math.min(rank, 1);
  const wander = (rate: number): number => noise1(random(0, 5000) + rate * time);

  // Followers take the two arms of a ragged V, one longer than the other.
  const arm = rank % 3 === 2 ? -1 : 1;
  const row = arm > 0 ? rank - Math.floor(rank / 3) : 1.6 * Math.ceil(rank / 3);
  const room = params.wingspan * mix(0.6, 1.3, params.scatter);
  const behind = room * (row + follows * params.scatter * (random(-0.4, 0.4) + 0.3 * wander(0.25)));
  const aside = room * (0.36 * arm * row + follows * params.scatter * (random(-0.5, 0.5) + 0.3 * wander(0.3)));
  const along = progress + overshoot(flight) - behind / courseLength;

  const leaving = clamp((time - duration) / RECEDE_SECONDS);
  const arrived = smoothstep(0, ARRIVE_SECONDS, time - follows * random(0, 0.5));
  const nearness = 1 - follows * random(0.05, 0.2 + 0.3 * params.scatter);
  const distance = mix(1, FAR_SIZE, progress) / (1 + 2.5 * leaving ** 1.5);
  const span = params.wingspan * nearness * distance * mix(0.85, 1, arrived);

  const beats = time * params.wingbeat * BIRD_KINDS[params.kind].beatsPerSecond * random(0.88, 1.12);
  const phase = TAU * (beats + 0.38 * index + random(0, 0.2));
  const bout = Math.abs(2 * ((beats / BEATS_BETWEEN_GLIDES + random()) % 1) - 1);
  const effort = smoothstep(-0.18, 0.18, bout - mix(-0.18, 1.18, params.glide));

  const [before, heading, after] = [-1, 0, 1].map((step) => headingAt(course, along + step * LOOK_AHEAD, courseLength));
  const turn = (before[0] * after[1] - before[1] * after[0]) * 2;
  const [x, y] = pointAlong(course, along);
  const lift = 0.025 * span * effort * Math.sin(phase);
  return {
    at: [x - aside * heading[1], y + aside * heading[0] + lift],
    span,
    heading,
    bank: STEEPEST_BANK * (Math.tanh(turn) * Math.min(1, length(...heading)) * 0.6 + 0.4 * wander(0.4)),
    phase,
    effort,
    // A count that is keyed passes through fractions, which fade the last bird in.
    tone: nearness ** 1.5 * arrived * smoothstep(0.99, 0.1, leaving) * clamp(params.count - index),
    seed,
  };
}

/** The birds that show, the leader first. */
export function flockAt(flight: Flight): BirdPose[] {
  const flock = Array.from({ length: Math.ceil(flight.params.count) }, (_, index) => poseOf(flight, index));
  return flock.filter(({ tone }) => tone > 0);
}
