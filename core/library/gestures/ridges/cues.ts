import { clamp } from '../../../basics/math/scalar';
import { shareWhenReached } from '../../../basics/time/curve';
import type { BeatFacts, GestureCue } from '../../../scene/behaviour';
import type { RidgesSpecs } from './params';

const BREATH_LEAD_SECONDS = 0.6;
const WIND_OUTLASTS_SECONDS = 4;
const LONGEST_WIND_SECONDS = 120;
/** The note answers the moment at which the main mass stands. */
const MASS_PROGRESS = 0.42;
const NOTE_LAG_SECONDS = 0.2;
const LOW_D = 50;

/** Wind in the valley. Mountains that are painted in also get a breath before them, and one low string. */
export function ridgesCues({ params, duration, curve }: BeatFacts<RidgesSpecs>): GestureCue[] {
  const length = Math.min(duration + WIND_OUTLASTS_SECONDS, LONGEST_WIND_SECONDS);
  const gusts = clamp(0.3 + 0.5 * params.glide);
  const wind: GestureCue = { name: 'wind', voice: 'wind', at: 0, params: { length, gusts, level: -3 } };
  if (params.ready) return [wind];
  const stands = duration * Math.min(1, shareWhenReached(curve, MASS_PROGRESS));
  return [
    { name: 'breath', voice: 'breath', at: -BREATH_LEAD_SECONDS, params: { length: 0.9 } },
    wind,
    { name: 'note', voice: 'pluck', at: stands + NOTE_LAG_SECONDS, params: { note: LOW_D, level: -3 } },
  ];
}
