import { transformPoint } from '../../../basics/math/affine';
import { radians } from '../../../basics/math/scalar';
import { bendSide, headingOf, isSolved, pivotShiftOf, poseBones, shiftOf } from '../deform/poseBones';
import { channelName, isReaching } from '../rig/channels';
import { lineage } from '../rig/family';
import type { Pose } from '../rig/pose';
import { apart } from '../rig/rigSpace';
import type { Bone, Rig } from '../rig/schema';
import type { Conversion, Converted } from './rekey';

/** In degrees, and against a bone's length. */
const TOLERANCE = { turn: 0.1, shift: 0.002 };
/** Near full stretch a slight error in the tip is a large one in the joint, so the tip is held up to this much closer. */
const CLOSEST = 0.01;
const STEP_SECONDS = 1 / 120;

const roleOf = (rig: Rig, bone: Bone): string => `${isReaching(bone)} ${isSolved(rig, bone)}`;

/** The same pose in turns and shifts alone, as if no bone reached. */
function unreached(rig: Rig, pose: Pose): Pose {
  const motions = poseBones(rig, pose);
  const values = rig.bones.flatMap((bone) => {
    const turn = motions.get(bone.id)!.angle - (motions.get(bone.parent ?? '')?.angle ?? 0);
    const [x, y] = pivotShiftOf(pose, bone);
    return Object.entries({ turn: turn / radians(1), x, y }).map(([what, value]) => [
      channelName(bone.id, what),
      value,
    ]);
  });
  return { ...pose, values: Object.fromEntries(values) };
}

/** A reaching bone's channels, for the place that turns and shifts give its limb. */
function reachOf({ bones }: Rig, bone: Bone, turned: Pose): Converted {
  const motions = poseBones({ bones: bones.map((each) => ({ ...each, reaches: false })) }, turned);
  const upper = bones.find(({ id }) => id === bone.parent)!;
  const pivot = transformPoint(motions.get(upper.id)!.map, upper.from);
  const [joint, tip] = [bone.from, bone.to].map((end) => transformPoint(motions.get(bone.id)!.map, end));
  const bend = Math.sin(headingOf(joint, tip) - headingOf(pivot, joint));
  const tolerance = TOLERANCE.shift * apart(bone.from, bone.to) * Math.max(CLOSEST, Math.abs(bend));
  const [jointX, jointY] = shiftOf(turned, bone.id);
  return {
    jointX: [jointX, tolerance],
    jointY: [jointY, tolerance],
    x: [tip[0] - bone.to[0], tolerance],
    y: [tip[1] - bone.to[1], tolerance],
    flipped: [-bend * bendSide(upper, bone), 0],
  };
}

function turnOf(rig: Rig, bone: Bone, turned: Pose, last?: Converted): Converted {
  const name = channelName(bone.id, 'turn');
  const turn = isSolved(rig, bone) ? 0 : turned.values[name]!;
  const rounds = last ? Math.round((last[name][0] - turn) / 360) : 0;
  const [[x, y], tolerance] = [shiftOf(turned, bone.id), TOLERANCE.shift * apart(bone.from, bone.to)];
  return { turn: [turn + 360 * rounds, TOLERANCE.turn], x: [x, tolerance], y: [y, tolerance] };
}

/** For the bones that begin or cease to be a limb that reaches, if there are any. */
export function limbConversion(old: Rig, rig: Rig): Conversion | undefined {
  const changed = rig.bones.filter((bone) =>
    old.bones.some((before) => before.id === bone.id && roleOf(old, before) !== roleOf(rig, bone)),
  );
  if (!changed.length) return undefined;
  // A tip is keyed in the drawing, so it depends on all that carries it.
  const carriers = changed.flatMap(({ id }) => [...lineage(old.bones, id), ...lineage(rig.bones, id)]);
  const isCarrier = (id?: string): boolean => carriers.some((bone) => bone.id === id);
  const bones = old.bones.filter((bone) => isCarrier(bone.id) || (isReaching(bone) && isCarrier(bone.parent)));
  const source = { ...old, parts: [], brushes: [], tails: [], bones };
  return {
    source,
    longestStep: STEP_SECONDS,
    convert(pose, last) {
      const turned = unreached(source, pose);
      const channels = changed.flatMap((bone) =>
        Object.entries(isReaching(bone) ? reachOf(rig, bone, turned) : turnOf(rig, bone, turned, last)).map(
          ([what, value]) => [channelName(bone.id, what), value],
        ),
      );
      return Object.fromEntries(channels);
    },
  };
}
