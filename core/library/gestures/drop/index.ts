import { defineGesture } from '../../../engine/marks/gesture';
import { panAt, WIDE_STEREO } from '../panAt';
import { bakeDrop } from './bakeDrop';
import { DropMark } from './draw/DropMark';
import { SURFACE_Y } from './draw/surface';
import { DROP_PARAMS } from './params';
import { impactSeconds, RIPPLE_SECONDS, sunkAtProgress } from './timing';

/** Where the weight of the ink comes to rest, under the surface. */
const RESTING_DEPTH = 0.7;

export const drop = defineGesture({
  name: 'drop',
  label: 'Drop',
  description: 'A drop falls into still water, and sinks as a ring, a plume or a chandelier of veils.',
  group: 'water',
  params: DROP_PARAMS,
  duration: 8,
  curve: 'drift',
  settleSeconds(beat) {
    const impact = impactSeconds(beat);
    return impact === Infinity ? 0 : Math.max(0, impact + RIPPLE_SECONDS - beat.duration);
  },
  bounds: () => [-0.5, SURFACE_Y, 0.5, 0.5],
  tip: (_, progress) => [0, SURFACE_Y + RESTING_DEPTH * (1 - (1 - sunkAtProgress(progress)) ** 2)],
  standsReady: ({ waterLine }) => waterLine > 0,
  strikeSeconds: impactSeconds,
  cues(beat) {
    const at = impactSeconds(beat);
    const pan = panAt(beat.params.x, WIDE_STEREO);
    return at === Infinity ? [] : [{ name: 'water', voice: 'water', at, params: { pan } }];
  },
  draftsCoarsely: true,
  bake: bakeDrop,
  createMark: (baked) => new DropMark(baked),
});
