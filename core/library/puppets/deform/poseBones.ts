import { type Affine, compose, IDENTITY, placement, type Point, transformPoint } from '../../../basics/math/affine';
import { clamp, radians, wrapAngle } from '../../../basics/math/scalar';
import { channelName, isReaching } from '../rig/channels';
import type { Pose } from '../rig/pose';
import { apart } from '../rig/rigSpace';
import type { Bone, Rig } from '../rig/schema';

/** What a bone does to the rest pose: a turn and a shift. */
export interface BoneMotion {
  readonly map: Affine;
  /** In radians, and not wrapped, so that two motions blend the short way between them. */
  readonly angle: number;
}

export const STILL: BoneMotion = { map: IDENTITY, angle: 0 };

export const headingOf = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

export function shiftOf({ values }: Pose, id: string): Point {
  return [values[channelName(id, 'x')] ?? 0, values[channelName(id, 'y')] ?? 0];
}

/** How far a bone's pivot is shifted on the bone that carries it. */
export function pivotShiftOf(pose: Pose, bone: Bone): Point {
  const valueOf = (what: string): number => pose.values[channelName(bone.id, what)] ?? 0;
  return isReaching(bone) ? [valueOf('jointX'), valueOf('jointY')] : shiftOf(pose, bone.id);
}

const shiftedPivot = (pose: Pose, bone: Bone): Point =>
  transformPoint(placement(...pivotShiftOf(pose, bone)), bone.from);

/** Whether its turn follows from where a bone that it carries reaches. */
export const isSolved = ({ bones }: Pick<Rig, 'bones'>, { id }: Bone): boolean =>
  bones.some((bone) => bone.parent === id && isReaching(bone));

/** 1 for a limb that is bent clockwise at rest, and -1 for one that is bent the other way. */
export const bendSide = (upper: Bone, lower: Bone): number =>
  wrapAngle(headingOf(lower.from, lower.to) - headingOf(upper.from, lower.from)) < 0 ? -1 : 1;

/** The turn, in the drawing, of a limb's upper bone that lets its tip meet a target. */
function upperTurn(upper: Bone, lower: Bone, pivot: Point, target: Point, pose: Pose): number {
  const joint = shiftedPivot(pose, lower);
  const [first, second] = [apart(upper.from, joint), apart(lower.from, lower.to)];
  const reach = apart(pivot, target);
  const spread = Math.acos(clamp((first ** 2 + reach ** 2 - second ** 2) / (2 * first * reach || 1), -1, 1));
  const side = bendSide(upper, lower) * (pose.values[channelName(lower.id, 'flipped')] ? -1 : 1);
  return headingOf(pivot, target) - side * spread - headingOf(upper.from, joint);
}

/** Every bone's motion, by its id. A reaching bone's target is in the drawing, so a foot stays put as the hip moves. */
export function poseBones({ bones }: Pick<Rig, 'bones'>, pose: Pose): ReadonlyMap<string, BoneMotion> {
  const motions = new Map<string, BoneMotion>();
  const targetOf = ({ id, to }: Bone): Point => transformPoint(placement(...shiftOf(pose, id)), to);
  const solve = (bone: Bone | undefined): BoneMotion => {
    if (!bone || motions.has(bone.id)) return bone ? motions.get(bone.id)! : STILL;
    const carrier = solve(bones.find(({ id }) => id === bone.parent));
    const shifted = shiftedPivot(pose, bone);
    const pivot = transformPoint(carrier.map, shifted);
    const lower = bones.find((other) => other.parent === bone.id && isReaching(other));
    const aimed = isReaching(bone)
      ? headingOf(pivot, targetOf(bone)) - headingOf(bone.from, bone.to)
      : lower && upperTurn(bone, lower, pivot, targetOf(lower), pose);
    const turn =
      aimed === undefined ? radians(pose.values[channelName(bone.id, 'turn')] ?? 0) : wrapAngle(aimed - carrier.angle);
    const own = compose(placement(...shifted, 1, turn), placement(-bone.from[0], -bone.from[1]));
    const motion = { map: compose(carrier.map, own), angle: carrier.angle + turn };
    motions.set(bone.id, motion);
    return motion;
  };
  bones.forEach(solve);
  return motions;
}
