import { clamp } from '../../math/scalar';
import { progressAt } from '../../time/curve';
import type { Key } from '../../time/keys';
import type { BeatFacts, GestureCue } from '../gesture';
import { BRUSHES } from './brushes';
import { BRUSH_PIXELS } from './hand';
import type { StrokeSpecs } from './params';
import { touchAt } from './touchAt';

const BREATH_LEAD_SECONDS = 0.7;
const BREATH_SECONDS = 0.9;
const KEYS_PER_SECOND = 30;
const MAX_KEYS = 900;
/** Extents a second at which the brush sounds its fastest. */
const FULL_SPEED = 3;
const STEREO_WIDTH = 1.2;

/** A breath before the stroke, then a brush that follows its speed, its dryness and its place in the frame. */
export function strokeCues(beat: BeatFacts<StrokeSpecs>): GestureCue[] {
  const { params, duration, curve, aspect } = beat;
  const count = clamp(Math.ceil(duration * KEYS_PER_SECOND), 4, MAX_KEYS);
  const at = (step: number): ReturnType<typeof touchAt> => touchAt(beat, progressAt(curve, step / count));
  const turn = (params.rotation * Math.PI) / 180;
  const keys: Record<'speed' | 'dryness' | 'pan', Key<number>[]> = { speed: [], dryness: [], pan: [] };
  for (let step = 0; step <= count; step++) {
    const time = (duration * step) / count;
    const { x, y, used } = at(step);
    // The distance starts again with each stroke, and stands still while the brush is lifted.
    const covered = Math.max(0, at(step + 0.5).distance - at(step - 0.5).distance) / BRUSH_PIXELS;
    const sideways = (params.size * (x * Math.cos(turn) - y * Math.sin(turn))) / BRUSH_PIXELS / Math.max(1, aspect);
    keys.speed.push({ time, value: clamp((covered * count) / duration / FULL_SPEED) });
    keys.dryness.push({ time, value: clamp(used + BRUSHES[params.brush].wear) });
    keys.pan.push({ time, value: clamp(STEREO_WIDTH * (params.x + sideways - 0.5), -1, 1) });
  }
  return [
    { name: 'breath', voice: 'breath', at: -BREATH_LEAD_SECONDS, params: { length: BREATH_SECONDS } },
    { name: 'brush', voice: 'brush', at: 0, params: { length: duration }, keys },
  ];
}
