import { IDENTITY, transformRect, unionOf } from '../../../basics/math/affine';
import { createRandom, hashSeed } from '../../../basics/math/random';
import { length } from '../../../basics/math/scalar';
import { setKeys, setParam } from '../../../piece/edits/paramEdits';
import { brushGrip } from '../deform/brushWeights';
import { inkBox, layersOf } from '../mesh/layers';
import { channelName, isReaching, jointName, rigChannels } from '../rig/channels';
import { lineage } from '../rig/family';
import type { Motion } from '../rig/pose';
import type { Bone, Rig, SoftBrush, Tail } from '../rig/schema';
import { layWholeBrush } from './layControls';
import type { Artwork } from './partsAt';
import { clearMotion } from './poseEdits';

const CYCLE_SECONDS = 3;
/** In degrees. A bone that carries the rest barely rocks. */
const TURN = { root: 1.5, limb: 6, tailTip: 24 };
/** In cycles: each bone trails the one that carries it, and a tail's tip its root. */
const LAG = { bone: 0.12, tail: 0.4, scatter: 0.15 };
/** Against the width of a brush's soft edge, and against the length of its root. Either is well short of a fold. */
const PULL = { edge: 0.16, root: 0.09 };

/** A channel, how far it swings either way, and how many cycles late. */
type Swing = readonly [what: string, reach: number, lag: number];

function boneSwings(rig: Rig, bone: Bone): Swing[] {
  const depth = lineage(rig.bones, bone.parent).length;
  // A limb that reaches stays planted.
  if (isReaching(bone) || rig.bones.some((other) => other.parent === bone.id && isReaching(other))) return [];
  return [['turn', depth ? TURN.limb : TURN.root, depth * LAG.bone]];
}

function brushSwings(brush: SoftBrush): Swing[] {
  const { dabs, root } = brush;
  if (!brushGrip(brush)) return [];
  const edge = Math.min(...dabs.map(({ radii, hardness }) => Math.min(...radii) * (1 - hardness)));
  const [dx, dy] = root ? [root.to[0] - root.from[0], root.to[1] - root.from[1]] : [0, -edge];
  const span = length(dx, dy) || 1;
  const reach = Math.min(PULL.edge * edge, root ? PULL.root * span : Infinity);
  return [
    ['x', (-dy / span) * reach, LAG.bone],
    ['y', (dx / span) * reach, LAG.bone],
  ];
}

function tailSwings({ joints }: Tail): Swing[] {
  const along = Array.from({ length: joints }, (_, joint) => (joint + 1) / joints);
  return along.map((share, joint) => [jointName(joint), TURN.tailTip * share, LAG.tail * share]);
}

/** Gives every bone, soft brush and tail a slow swing that repeats, in place of the keys that it had. */
export function swayed<Held extends Motion>(rig: Rig, motion: Held): Held {
  const specs = rigChannels(rig);
  const controls = [
    ...rig.bones.map((bone) => [bone.id, boneSwings(rig, bone)] as const),
    ...rig.brushes.map((brush) => [brush.id, brushSwings(brush)] as const),
    ...rig.tails.map((tail) => [tail.id, tailSwings(tail)] as const),
  ];
  let held = motion;
  for (const [id, swings] of controls.filter(([, { length: count }]) => count)) {
    const scatter = createRandom(hashSeed(id))(0, LAG.scatter);
    held = setParam(clearMotion(held, id), specs, channelName(id, 'repeats'), true);
    for (const [what, reach, lag] of swings.filter(([, size]) => size)) {
      const keys = [1, -1, 1].map((side, half) => ({
        time: Number(((((lag + scatter) % 1) + half / 2) * CYCLE_SECONDS).toFixed(2)),
        value: Number((side * reach).toFixed(2)),
      }));
      held = setKeys(held, specs, channelName(id, what), keys);
    }
  }
  return held;
}

/** A rig with no control gets one soft brush over the whole drawing, pinned at its foot or, if it lies flat, its right. */
export function withSomethingToSway(rig: Rig, { cuts, pictures }: Artwork, name: string): Rig {
  const boxes = cuts.flatMap((cut) => {
    const box = inkBox(layersOf(cut, pictures));
    return box ? [transformRect(cut.toDrawing ?? IDENTITY, box)] : [];
  });
  if (rig.bones.length || rig.tails.length || rig.brushes.some(brushGrip) || !boxes.length) return rig;
  const [left, top, right, bottom] = unionOf(boxes);
  const [x, y, brush] = [(left + right) / 2, (top + bottom) / 2, { name, parts: [] }];
  const liesFlat = right - left > 1.5 * (bottom - top);
  return liesFlat ? layWholeBrush(rig, brush, [right, y], [left, y]) : layWholeBrush(rig, brush, [x, bottom], [x, top]);
}
