// Where controls are in a pose, and the values that bring them to the pointer. All places are in the drawing.
import { invert, type Point, transformPoint } from '../../../basics/math/affine';
import { radians, wrapAngle } from '../../../basics/math/scalar';
import { emptyMesh } from '../mesh/PartMesh';
import { channelName, isReaching, jointName } from '../rig/channels';
import type { Pose } from '../rig/pose';
import type { Bone, Rig, SoftBrush, Tail } from '../rig/schema';
import { brushGrip } from './brushWeights';
import { restLine, STEPS } from './centreLine';
import { headingOf, poseBones, shiftOf, STILL } from './poseBones';
import { poseMeshes } from './poseMeshes';

/** By channel. */
export type PoseValues = Readonly<Record<string, number>>;

const degrees = (angle: number): number => angle / radians(1);
const pairsOf = (flat: ArrayLike<number>): Point[] =>
  Array.from({ length: flat.length / 2 }, (_, index) => [flat[2 * index], flat[2 * index + 1]]);
const withValues = (pose: Pose, values: PoseValues): Pose => ({ ...pose, values: { ...pose.values, ...values } });
const shiftValues = (id: string, [x, y]: Point): PoseValues => ({
  [channelName(id, 'x')]: x,
  [channelName(id, 'y')]: y,
});

/** Where points of the rest pose go, if they are on a part. */
function carried(rig: Rig, pose: Pose, part: string | undefined, points: ArrayLike<number>): Point[] {
  return pairsOf(poseMeshes(rig, [{ ...emptyMesh(part ?? ''), points: Float32Array.from(points) }], pose)[0]);
}

export function posedBrushGrip(rig: Rig, pose: Pose, brush: SoftBrush): Point | undefined {
  const grip = brushGrip(brush);
  return grip && carried(rig, pose, brush.parts[0], grip.at)[0];
}

/** A tail's centre line, and the place of its root and of each joint. */
export function posedTail(rig: Rig, pose: Pose, tail: Tail): { line: Point[]; joints: Point[] } {
  const line = carried({ ...rig, brushes: [] }, pose, tail.parts[0], restLine(tail).points);
  const stations = Array.from({ length: tail.joints + 1 }, (_, joint) => Math.round((joint * STEPS) / tail.joints));
  return { line, joints: stations.map((station) => line[station]) };
}

/** Points a bone at a place. One that reaches takes its tip there, and bends its parent too. */
export function aimBone(rig: Rig, pose: Pose, bone: Bone, at: Point): PoseValues {
  if (isReaching(bone)) return shiftValues(bone.id, [at[0] - bone.to[0], at[1] - bone.to[1]]);
  const { map } = poseBones(rig, pose).get(bone.id)!;
  const [pivot, tip] = [bone.from, bone.to].map((end) => transformPoint(map, end));
  const name = channelName(bone.id, 'turn');
  return { [name]: (pose.values[name] ?? 0) + degrees(wrapAngle(headingOf(pivot, at) - headingOf(pivot, tip))) };
}

/** Takes a bone's pivot to a place. */
export function shiftBone(rig: Rig, pose: Pose, bone: Bone, to: Point): PoseValues {
  const { map } = poseBones(rig, pose).get(bone.parent ?? '') ?? STILL;
  const [x, y] = transformPoint(invert(map), to);
  return shiftValues(bone.id, [x - bone.from[0], y - bone.from[1]]);
}

/** Takes a brush's grip to a place, through whatever turns the part that it is on. */
export function pullBrush(rig: Rig, pose: Pose, brush: SoftBrush, to: Point): PoseValues {
  const [x, y] = shiftOf(pose, brush.id);
  const probe = brush.dabs[0]?.radii[0] ?? 1;
  const [now, across, down] = [
    [x, y],
    [x + probe, y],
    [x, y + probe],
  ].map(([dx, dy]) => posedBrushGrip(rig, withValues(pose, shiftValues(brush.id, [dx, dy])), brush));
  if (!now || !across || !down || !pose.amplitude) return {};
  const response = [across[0] - now[0], across[1] - now[1], down[0] - now[0], down[1] - now[1], ...now] as const;
  const [dx, dy] = transformPoint(invert(response), to);
  return shiftValues(brush.id, [x + probe * dx, y + probe * dy]);
}

const BENDING_ROUNDS = 6;

/** Curls a tail evenly from its root, so that a joint, counted from 1, comes as near as it can to a place. */
export function curlTail(rig: Rig, pose: Pose, tail: Tail, joint: number, to: Point): PoseValues {
  const names = Array.from({ length: tail.joints }, (_, index) => channelName(tail.id, jointName(index)));
  let values = Object.fromEntries(names.map((name) => [name, pose.values[name] ?? 0]));
  for (let round = 0; round < BENDING_ROUNDS; round++) {
    const { joints } = posedTail(rig, withValues(pose, values), tail);
    const miss = degrees(wrapAngle(headingOf(joints[0], to) - headingOf(joints[0], joints[joint])));
    // A line that bends evenly turns twice as far at its end as its chord does.
    const bent = names.map((name, index) => [name, values[name] + 2 * miss * Math.min(1, (index + 1) / joint)]);
    values = Object.fromEntries(bent);
  }
  return values;
}
