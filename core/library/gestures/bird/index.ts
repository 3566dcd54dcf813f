import { boundsOf, padRect } from '../../../basics/math/affine';
import { createRandom, pick } from '../../../basics/math/random';
import { clamp } from '../../../basics/math/scalar';
import { pointAlong } from '../../../basics/paths/polylines';
import { defineGesture } from '../../../engine/marks/gesture';
import { panAt } from '../panAt';
import { coursesOf } from './course';
import { createBirdMark } from './createBirdMark';
import { RECEDE_SECONDS } from './flight';
import { BIRD_PARAMS } from './params';

/** A, D and E. */
const NOTES = [69, 74, 76];
/** The note follows the moment when the leader can first be made out. */
const NOTE_DELAY_SECONDS = 0.6;

export const bird = defineGesture({
  name: 'bird',
  label: 'Bird',
  description: 'One bird or a few fly along a path, beating and gliding, then recede into the distance.',
  group: 'landscape',
  params: BIRD_PARAMS,
  duration: 7,
  curve: 'drift',
  path: {
    param: 'path',
    shape: 'line',
    lines: ({ params, seed }) => coursesOf(params.path, seed),
    girth: { param: 'wingspan', of: ({ params }) => params.wingspan / 2 },
  },
  settleSeconds: () => RECEDE_SECONDS,
  bounds: ({ params, seed }) => padRect(boundsOf(coursesOf(params.path, seed).flat()), params.wingspan / 2),
  tip: ({ params, seed }, progress) => pointAlong(coursesOf(params.path, seed)[0], progress),
  cues: ({ params, seed, duration }) => [
    {
      name: 'flute',
      voice: 'flute',
      at: NOTE_DELAY_SECONDS,
      params: {
        note: pick(createRandom(seed), NOTES),
        length: clamp(duration / 2, 1, 3.5),
        pan: panAt(params.x),
      },
    },
  ],
  createMark: createBirdMark,
});
