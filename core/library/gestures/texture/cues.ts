import { createRandom, hashSeed } from '../../../basics/math/random';
import { clamp } from '../../../basics/math/scalar';
import { progressAt } from '../../../basics/time/curve';
import type { Key } from '../../../basics/time/keys';
import type { BeatFacts, GestureCue } from '../../../scene/behaviour';
import { findTexture } from '../../textures/registry';
import type { TextureSettings } from '../../textures/settings';
import { panAt, WIDE_STEREO } from '../panAt';
import type { TextureSpecs } from './params';
import { drawnTexture } from './patterns';

const KEYS_PER_SECOND = 24;
const MAX_KEYS = 900;

/** The sound of the craft, as loud as the texture grows fast. */
export function textureCues(beat: BeatFacts<TextureSpecs, TextureSettings>): GestureCue[] {
  const { params, duration, curve, seed } = beat;
  const { sound } = findTexture(drawnTexture(beat).kind)!.asInk;
  const random = createRandom(hashSeed(seed, 'sound'));
  const count = clamp(Math.ceil(duration * KEYS_PER_SECOND), 4, MAX_KEYS);
  const at = (step: number): number => progressAt(curve, clamp(step / count));
  const speed = Array.from({ length: count + 1 }, (_, step): Key<number> => {
    const pace = clamp((at(step + 0.5) - at(step - 0.5)) * count);
    return { time: (duration * step) / count, value: pace * sound.effort(clamp(at(step)), random) };
  });
  const pan = panAt(params.x, WIDE_STEREO);
  return [
    { name: 'brush', voice: 'brush', at: 0, params: { ...sound.params, length: duration, pan }, keys: { speed } },
  ];
}
