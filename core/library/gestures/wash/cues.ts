import { clamp, radians } from '../../../basics/math/scalar';
import { progressAt } from '../../../basics/time/curve';
import type { BeatFacts, GestureCue } from '../../../scene/behaviour';
import { brushKeys } from '../brushKeys';
import type { WashSpecs } from './params';
import { brushAt, planWash } from './passes';

const KEYS_PER_SECOND = 20;
const MAX_KEYS = 600;
/** A fifth below the round brush: a wide one, full of water. */
const NOTE = 86;

/** A wet brush that swells with each pass and follows it from side to side. */
export function washCues(beat: BeatFacts<WashSpecs>): GestureCue[] {
  const { params, duration, curve } = beat;
  const plan = planWash(beat);
  const count = clamp(Math.ceil(duration * KEYS_PER_SECOND), 4 * plan.passes.length, MAX_KEYS);
  const at = (step: number): ReturnType<typeof brushAt> => brushAt(plan, progressAt(curve, step / count));
  const keys = brushKeys(beat, count, (step) => {
    const { point, along } = at(step);
    return {
      covered: Math.abs(at(step + 0.5).point[0] - at(step - 0.5).point[0]),
      dryness: 0.5 * params.dryness * along * along,
      sideways: params.size * point[0] * Math.cos(radians(params.rotation)),
    };
  });
  const sound = { length: duration, note: NOTE, level: -3, grain: 0.15, weight: 0.7 };
  return [{ name: 'brush', voice: 'brush', at: 0, params: sound, keys }];
}
