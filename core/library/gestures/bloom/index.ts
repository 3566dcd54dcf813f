import { clamp } from '../../../basics/math/scalar';
import { shareWhenReached } from '../../../basics/time/curve';
import { defineGesture } from '../../../engine/marks/gesture';
import { panAt } from '../panAt';
import { createBloomMark, LINGER_SECONDS } from './createBloomMark';
import { BLOOM_PARAMS } from './params';

/** The progress at which its first ink plainly shows. */
const FIRST_INK = 0.025;

export const bloom = defineGesture({
  name: 'bloom',
  label: 'Bloom',
  description: 'A bead of ink opens in water into a blossom of rolling lobes and veils.',
  group: 'water',
  params: BLOOM_PARAMS,
  duration: 6,
  curve: 'bloom',
  settleSeconds: () => LINGER_SECONDS,
  bounds: () => [-0.5, -0.5, 0.5, 0.5],
  strikeSeconds: ({ duration, curve }) => duration * shareWhenReached(curve, FIRST_INK),
  cues: ({ params, duration }) => [
    {
      name: 'water',
      voice: 'water',
      at: 0,
      params: {
        note: 81,
        length: clamp(0.6 * duration, 1, 8),
        drip: 0.4,
        bubbles: 0.3,
        pan: panAt(params.x),
      },
    },
  ],
  createMark: createBloomMark,
});
