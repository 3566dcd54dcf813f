import { resolveParams } from '../params/resolve';
import { streamSeed } from '../piece/ids';
import { puppetNamed } from '../piece/puppets';
import type { Beat, Piece } from '../piece/schema';
import { textureNamed } from '../piece/textures';
import { poseAt } from '../puppet/rig/pose';
import type { BeatFacts, Gesture } from './gesture';
import { meshedRig } from './puppet/meshedRig';

export interface Framing {
  readonly width: number;
  readonly height: number;
  readonly layout?: string;
}

/** A beat as its gesture sees it, `time` seconds after its start. */
export function beatFacts(piece: Piece, beat: Beat, gesture: Gesture, time = 0, framing: Framing = piece): BeatFacts {
  const params = resolveParams(gesture.params, beat, time, framing.layout);
  const named = gesture.params.puppet && puppetNamed(piece, params.puppet);
  const rig = named && meshedRig(named, beat, piece, framing.layout);
  return {
    params,
    ...(rig && { rig, pose: poseAt(rig, beat, time, params.amplitude as number, framing.layout) }),
    texture: gesture.params.texture && textureNamed(piece, params.texture),
    seed: streamSeed(piece, beat),
    duration: beat.duration,
    curve: beat.curve,
    aspect: framing.width / framing.height,
  };
}
