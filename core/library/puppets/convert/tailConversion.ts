import { radians } from '../../../basics/math/scalar';
import { bendsAlong, jointAngles, STEPS } from '../deform/centreLine';
import { channelName, jointName } from '../rig/channels';
import type { Rig, Tail } from '../rig/schema';
import type { Conversion } from './rekey';

const TOLERANCE_DEGREES = 0.25;
/** In steps of the line: about how far to its side the drawing lies, where a wrong heading shows. */
const HALF_WIDTH = 0.1 * STEPS;
const ROUNDS = 2;
const PROBE = 1e-3;

const dot = (a: readonly number[], b: readonly number[]): number => a.reduce((sum, each, at) => sum + each * b[at], 0);

/** How much of each column comes nearest to `wanted`, by least squares. */
function nearestMix(columns: readonly number[][], wanted: readonly number[]): number[] {
  const rows = columns.map((column) => [...columns, wanted].map((other) => dot(column, other)));
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const share = row[index] / pivot[index];
      pivot.forEach((value, at) => (row[at] -= share * value));
    }
  }
  return rows.map((row, index) => row[rows.length] / row[index]);
}

/** How far each station, and the drawing beside it, moves sideways when a line is bent from one shape to another. */
function strays(from: Float64Array, to: Float64Array): number[] {
  const found: number[] = [];
  for (let station = 1, aside = 0; station <= STEPS; station++) {
    const turn = to[station] - from[station];
    found.push((aside += turn), HALF_WIDTH * turn);
  }
  return found;
}

/** Gives the function that finds the angles at so many joints which lay a line nearest to where some bends do. */
function jointFitter(count: number): (bends: Float64Array) => number[] {
  // What each joint does to an even curl is close to what it does to any shape.
  const curl = Array.from({ length: count }, (_, joint) => joint + 1);
  const effects = curl.map((angle, joint) => strays(bendsAlong(curl), bendsAlong(curl.with(joint, angle + PROBE))));
  return (bends) => {
    let angles = curl.map((joint) => bends[Math.round((joint * STEPS) / count)]);
    for (let round = 0; round < ROUNDS; round++) {
      const probes = nearestMix(effects, strays(bendsAlong(angles), bends));
      angles = angles.map((angle, joint) => angle + PROBE * probes[joint]);
    }
    return angles;
  };
}

/** From a tail of `rig` to the same with another number of joints. */
export function tailConversion(rig: Rig, tail: Tail, joints: number): Conversion {
  const fit = jointFitter(joints);
  return {
    source: { ...rig, parts: [], bones: [], brushes: [], tails: [tail] },
    convert: (pose) =>
      Object.fromEntries(
        fit(bendsAlong(jointAngles(tail, pose))).map((angle, joint) => [
          channelName(tail.id, jointName(joint)),
          [angle / radians(1), TOLERANCE_DEGREES],
        ]),
      ),
  };
}
