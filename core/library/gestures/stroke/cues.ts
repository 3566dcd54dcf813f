import { clamp, radians } from '../../../basics/math/scalar';
import { progressAt } from '../../../basics/time/curve';
import { BRUSHES } from '../../../materials/brush/brushes';
import { BRUSH_PIXELS } from '../../../materials/brush/hand';
import type { GestureCue } from '../../../scene/behaviour';
import { brushKeys } from '../brushKeys';
import { type StrokeFacts, touchAt } from './touchAt';

const BREATH_LEAD_SECONDS = 0.7;
const BREATH_SECONDS = 0.9;
const KEYS_PER_SECOND = 30;
const MAX_KEYS = 900;

/** A breath before the stroke, then a brush that follows its speed, its dryness and its place in the frame. */
export function strokeCues(beat: StrokeFacts): GestureCue[] {
  const { params, duration, curve } = beat;
  const count = clamp(Math.ceil(duration * KEYS_PER_SECOND), 4, MAX_KEYS);
  const at = (step: number): ReturnType<typeof touchAt> => touchAt(beat, progressAt(curve, step / count));
  const turn = radians(params.rotation);
  const keys = brushKeys(beat, count, (step) => {
    const { x, y, used } = at(step);
    return {
      // The distance starts again with each stroke, and stands still while the brush is lifted.
      covered: Math.max(0, at(step + 0.5).distance - at(step - 0.5).distance) / BRUSH_PIXELS,
      dryness: clamp(used + BRUSHES[params.brush].wear),
      sideways: (params.size * (x * Math.cos(turn) - y * Math.sin(turn))) / BRUSH_PIXELS,
    };
  });
  return [
    { name: 'breath', voice: 'breath', at: -BREATH_LEAD_SECONDS, params: { length: BREATH_SECONDS } },
    { name: 'brush', voice: 'brush', at: 0, params: { length: duration }, keys },
  ];
}
