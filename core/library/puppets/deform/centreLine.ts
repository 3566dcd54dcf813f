import { length, radians, smoothstep, wrapAngle } from '../../../basics/math/scalar';
import { lineLength, resample } from '../../../basics/paths/polylines';
import { splineThrough } from '../../../basics/paths/spline';
import { keyedValue } from '../../../basics/time/keys';
import { channelName, jointName } from '../rig/channels';
import type { Pose } from '../rig/pose';
import type { Tail } from '../rig/schema';

/** A centre line has this many steps of one length, and one station more. */
export const STEPS = 96;

const SPLINE_PIECES = 24;
/** Of the tail's length: how far the narrowing of a bend spreads, and how soon after the root it can begin. */
const [SPREAD, EASING_IN] = [0.15, 0.25];
const FALLOFF = Float64Array.from({ length: STEPS + 1 }, (_, apart) => Math.exp(-0.5 * (apart / STEPS / SPREAD) ** 2));

export interface RestLine {
  /** x and y of each station. */
  readonly points: Float64Array;
  readonly step: number;
  /** At each station, in radians to a pixel. */
  readonly curvatures: Float64Array;
}

export interface PosedLine {
  readonly points: Float64Array;
  /** At each station: how far it has turned from rest, and a smooth bound on the curvature that this adds. */
  readonly bends: Float64Array;
  readonly tightness: Float64Array;
}

const known = new WeakMap<Tail['line'], RestLine>();

export function restLine({ line }: Pick<Tail, 'line'>): RestLine {
  if (known.has(line)) return known.get(line)!;
  const curve = splineThrough(line, SPLINE_PIECES);
  const step = lineLength(curve) / STEPS;
  // A hair longer, so that rounding cannot add a station.
  const stations = step ? resample(curve, step * (1 + 1e-9)) : Array.from({ length: STEPS + 1 }, () => line[0]);
  const headings = stations.slice(1).map(([x, y], index) => Math.atan2(y - stations[index][1], x - stations[index][0]));
  const curvatures = Float64Array.from(stations, (_, index) =>
    index % STEPS ? wrapAngle(headings[index] - headings[index - 1]) / (step || 1) : 0,
  );
  const rest = { points: Float64Array.from(stations.flatMap(([x, y]) => [x, y])), step: step || 1, curvatures };
  known.set(line, rest);
  return rest;
}

/** In radians, from root to tip. */
export function jointAngles({ id, joints }: Tail, { values }: Pose): number[] {
  return Array.from({ length: joints }, (_, joint) => radians(values[channelName(id, jointName(joint))] ?? 0));
}

/** At each station, between the angles of joints that are spread evenly from a root that does not turn. */
export function bendsAlong(angles: readonly number[]): Float64Array {
  const joints = [0, ...angles].map((value, joint) => ({ time: (joint * STEPS) / angles.length, value }));
  return new Float64Array(STEPS + 1).map((_, station) => keyedValue(joints, station));
}

/** Turns each step of the line by the angles between its joints, and lays the steps end to end from the root. */
export function poseLine(tail: Tail, pose: Pose): PosedLine {
  const rest = restLine(tail);
  const bends = bendsAlong(jointAngles(tail, pose));
  const points = rest.points.slice();
  for (let station = 1, at = 2; station <= STEPS; station++, at += 2) {
    const turn = (bends[station - 1] + bends[station]) / 2;
    const [dx, dy] = [rest.points[at] - rest.points[at - 2], rest.points[at + 1] - rest.points[at - 1]];
    points[at] = points[at - 2] + dx * Math.cos(turn) - dy * Math.sin(turn);
    points[at + 1] = points[at - 1] + dx * Math.sin(turn) + dy * Math.cos(turn);
  }
  const added = bends.map((bend, station) => Math.abs((bends[station + 1] ?? bend) - bend) / rest.step);
  const tightness = added.map((own, station) => {
    let near = 0;
    for (let other = 0; other < STEPS; other++)
      near = Math.max(near, added[other] * FALLOFF[Math.abs(other - station)]);
    return station && Math.max(own, near * smoothstep(0, EASING_IN * STEPS, station));
  });
  return { points, bends, tightness };
}

/** Four numbers for each point: its station, its offset along and across the line there, and the line's heading. */
export function placesOnLine({ points: line }: RestLine, points: ArrayLike<number>): Float64Array {
  const places = new Float64Array(2 * points.length);
  for (let vertex = 0; vertex < points.length / 2; vertex++) {
    let nearest = Infinity;
    for (let step = 0; step < STEPS; step++) {
      const dx = line[2 * step + 2] - line[2 * step];
      const dy = line[2 * step + 3] - line[2 * step + 1];
      const span = length(dx, dy) || 1;
      const x = points[2 * vertex] - line[2 * step];
      const y = points[2 * vertex + 1] - line[2 * step + 1];
      const along = (x * dx + y * dy) / span;
      const across = (y * dx - x * dy) / span;
      const within = Math.min(Math.max(along, 0), span);
      const squared = (along - within) ** 2 + across ** 2;
      if (squared >= nearest) continue;
      nearest = squared;
      places[4 * vertex] = step + within / span;
      places[4 * vertex + 1] = along - within;
      places[4 * vertex + 2] = across;
      places[4 * vertex + 3] = step;
    }
    const at = 2 * places[4 * vertex + 3];
    places[4 * vertex + 3] = Math.atan2(line[at + 3] - line[at + 1], line[at + 2] - line[at]);
  }
  return places;
}
