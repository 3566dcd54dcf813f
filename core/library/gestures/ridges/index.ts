import { frameExtent } from '../../../basics/math/sheetSpace';
import { defineGesture } from '../../../engine/marks/gesture';
import { bakeRidges } from './bakeRidges';
import { createRidgesMark } from './createRidgesMark';
import { ridgesCues } from './cues';
import { RIDGES_PARAMS } from './params';
import { DRIFT_SECONDS } from './viewpoint';

export const ridges = defineGesture({
  name: 'ridges',
  label: 'Ridges',
  description: 'Layered mountains in drifting mist, which paint themselves in or stand ready.',
  group: 'landscape',
  params: RIDGES_PARAMS,
  duration: 7,
  curve: 'drift',
  composesForFrame: true,
  movesWithCamera: true,
  settleSeconds: () => DRIFT_SECONDS,
  bounds({ aspect }) {
    const [width, height] = frameExtent(aspect);
    return [-width / 2, -height / 2, width / 2, height / 2];
  },
  standsReady: ({ ready }) => ready,
  cues: ridgesCues,
  bake: bakeRidges,
  createMark: createRidgesMark,
});
