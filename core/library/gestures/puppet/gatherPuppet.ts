import { clamp } from '../../../basics/math/scalar';
import type { Values } from '../../../basics/params/spec';
import { canFollow } from '../../../piece/follows';
import type { BeatFacts } from '../../../scene/behaviour';
import type { Ask, Gathering } from '../../../scene/gathering';
import { meshedRig } from '../../puppets/beat/meshedRig';
import type { PuppetSpecs } from '../../puppets/beat/params';
import { gatherPictures, type Pictures, picturesIn } from '../../puppets/pictures';
import { channelName, rigChannels } from '../../puppets/rig/channels';
import { cutOf, type PartCut } from '../../puppets/rig/cut';
import { type Pose, poseAt } from '../../puppets/rig/pose';
import type { Rig } from '../../puppets/rig/schema';

/** A beat's rig, and how the beat poses it. */
export interface PosedRig {
  readonly rig: Rig;
  poseOf(facts: Pick<BeatFacts<PuppetSpecs>, 'age' | 'params'>): Pose;
}

export interface CutPictures {
  readonly cut: readonly PartCut[];
  readonly pictures: Pictures;
}

export type PuppetFacts = BeatFacts<PuppetSpecs, PosedRig>;

/** A pose with what tracks add to its channels. */
function following(pose: Pose, rig: Rig, { followers }: Ask, age: number): Pose {
  if (!followers.size) return pose;
  const [values, channels] = [{ ...pose.values }, rigChannels(rig)];
  for (const [name, follower] of followers) {
    const spec = channels[name];
    if (canFollow(spec)) values[name] = clamp(values[name]! + follower.at(age), spec.min, spec.max);
  }
  return { ...pose, values };
}

export function gatherPuppet({ puppet }: Values<PuppetSpecs>, ask: Ask): Gathering<PosedRig, CutPictures> {
  const named = ask.resource('puppets', puppet);
  if (!named) return {};
  const rig = meshedRig(named, ask.beat, ask.pieceSize(), ask.layout);
  const cut = cutOf(rig);
  return {
    live: {
      rig,
      poseOf: ({ age, params }) => following(poseAt(rig, ask.beat, age, params.amplitude, ask.layout), rig, ask, age),
    },
    baked: {
      files: picturesIn(cut),
      inputs: cut,
      load: async (sources) => ({ cut, pictures: await gatherPictures(cut, sources) }),
    },
  };
}

/** A part goes on blending into a state after the key that names it. */
export function longestBlend(facts: PuppetFacts): number {
  const pose = facts.gathered?.poseOf(facts);
  return Math.max(0, ...Object.keys(pose?.states ?? {}).map((id) => pose?.values[channelName(id, 'blend')] ?? 0));
}
