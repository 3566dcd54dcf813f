import { createRandom, hashSeed, type Random } from '../../math/random';
import { clamp } from '../../math/scalar';
import { progressAt } from '../../time/curve';
import type { Key } from '../../time/keys';
import type { BeatFacts, GestureCue } from '../gesture';
import type { TextureSpecs } from './params';
import { drawnTexture } from './patterns';

const KEYS_PER_SECOND = 24;
const MAX_KEYS = 900;
const STEREO_WIDTH = 1.2;
const SHUTTLE_THROWS = 9;

interface Sound {
  readonly params: Record<string, number>;
  /** From 0 to 1: how hard the work is, at some progress. */
  effort(progress: number, random: Random): number;
}

const SOUNDS: Record<string, Sound> = {
  /** A glaze ticks as it cools. */
  crackle: {
    params: { note: 105, dryness: 1, grain: 1, weight: 0, level: -2 },
    effort: (_, random) => 0.12 + 0.88 * random() ** 4,
  },
  /** A shuttle goes to and fro. */
  weave: {
    params: { note: 93, dryness: 0.45, grain: 0.35, weight: 0.3, level: -3 },
    effort: (progress) => 0.1 + 0.8 * Math.sin(Math.PI * SHUTTLE_THROWS * progress) ** 2,
  },
  /** A pad rubs round a block. */
  wood: {
    params: { note: 81, dryness: 0.3, grain: 0.25, weight: 0.9, level: -2 },
    effort: (progress) => 0.55 + 0.25 * Math.sin(22 * Math.sqrt(progress)),
  },
};

/** The sound of the craft, as loud as the texture grows fast. */
export function textureCues(beat: BeatFacts<TextureSpecs>): GestureCue[] {
  const { params, duration, curve, seed } = beat;
  const sound = SOUNDS[drawnTexture(beat).kind];
  const random = createRandom(hashSeed(seed, 'sound'));
  const count = clamp(Math.ceil(duration * KEYS_PER_SECOND), 4, MAX_KEYS);
  const at = (step: number): number => progressAt(curve, clamp(step / count));
  const speed = Array.from({ length: count + 1 }, (_, step): Key<number> => {
    const pace = clamp((at(step + 0.5) - at(step - 0.5)) * count);
    return { time: (duration * step) / count, value: pace * sound.effort(clamp(at(step)), random) };
  });
  const pan = clamp(STEREO_WIDTH * (params.x - 0.5), -1, 1);
  return [
    { name: 'brush', voice: 'brush', at: 0, params: { ...sound.params, length: duration, pan }, keys: { speed } },
  ];
}
