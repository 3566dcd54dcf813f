import { clamp, radians } from '../../math/scalar';
import { progressAt } from '../../time/curve';
import type { Key } from '../../time/keys';
import type { BeatFacts, GestureCue } from '../gesture';
import type { WashSpecs } from './params';
import { brushAt, planWash } from './passes';

const KEYS_PER_SECOND = 20;
const MAX_KEYS = 600;
/** Extents a second at which the brush sounds its fastest. */
const FULL_SPEED = 3;
const STEREO_WIDTH = 1.2;
/** A fifth below the round brush: a wide one, full of water. */
const NOTE = 86;

/** A wet brush that swells with each pass and follows it from side to side. */
export function washCues(beat: BeatFacts<WashSpecs>): GestureCue[] {
  const { params, duration, curve, aspect } = beat;
  const plan = planWash(beat);
  const count = clamp(Math.ceil(duration * KEYS_PER_SECOND), 4 * plan.passes.length, MAX_KEYS);
  const at = (step: number): ReturnType<typeof brushAt> => brushAt(plan, progressAt(curve, step / count));
  const keys: Record<'speed' | 'dryness' | 'pan', Key<number>[]> = { speed: [], dryness: [], pan: [] };
  for (let step = 0; step <= count; step++) {
    const time = (duration * step) / count;
    const { point, along } = at(step);
    const covered = Math.abs(at(step + 0.5).point[0] - at(step - 0.5).point[0]);
    const sideways = (params.size * point[0] * Math.cos(radians(params.rotation))) / Math.max(1, aspect);
    keys.speed.push({ time, value: clamp((covered * count) / duration / FULL_SPEED) });
    keys.dryness.push({ time, value: 0.5 * params.dryness * along * along });
    keys.pan.push({ time, value: clamp(STEREO_WIDTH * (params.x + sideways - 0.5), -1, 1) });
  }
  const sound = { length: duration, note: NOTE, level: -3, grain: 0.15, weight: 0.7 };
  return [{ name: 'brush', voice: 'brush', at: 0, params: sound, keys }];
}
