import { shareWhenReached } from '../../../basics/time/curve';
import { defineGesture } from '../../../engine/marks/gesture';
import { panAt } from '../panAt';
import { wettingOf } from '../wettingOf';
import { bakeBlot } from './bakeBlot';
import { createBlotMark, DRY_SECONDS, landsAt } from './createBlotMark';
import { throwDroplets } from './droplets';
import { BLOT_PARAMS } from './params';

/** About, in mark units. */
const CORE_RADIUS = 0.13;
const NOTES = { small: 81, large: 74 };
/** It plainly shows once it has flattened for this long, and reached this progress. */
const FIRST_INK = { seconds: 0.028, progress: 0.04 };

export const blot = defineGesture({
  name: 'blot',
  label: 'Blot',
  description: 'A drop lands and spreads into a core, a rim and a fringe. Large enough, it floods the frame.',
  group: 'paper',
  params: BLOT_PARAMS,
  duration: 3,
  curve: 'bleed',
  bodyDensity: 0.35,
  wets: ({ params: { size, water } }) =>
    wettingOf(CORE_RADIUS * size, { water, thinness: 0.2, creeps: true, outline: ['density', 0.05, 0.12] }),
  settleSeconds: () => DRY_SECONDS,
  bounds: () => [-0.5, -0.5, 0.5, 0.5],
  strikeSeconds: (beat) =>
    Math.max(landsAt(beat) + FIRST_INK.seconds, beat.duration * shareWhenReached(beat.curve, FIRST_INK.progress)),
  cues({ params, duration, curve }) {
    const at = landsAt({ duration, curve });
    const note = params.size < 1 ? NOTES.small : NOTES.large;
    const sound = { note, length: 1.2, level: -4, drip: 0.7, bubbles: 0, pan: panAt(params.x) };
    return at <= duration ? [{ name: 'landing', voice: 'water', at, params: sound }] : [];
  },
  bake: (input) => ({ spot: bakeBlot(input), droplets: throwDroplets(input.seed) }),
  createMark: createBlotMark,
});
