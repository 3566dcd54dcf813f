import { defineTexture } from '../texture';
import { drawGlaze } from './drawGlaze';
import { CRACKLE_PARAMS } from './params';

export const crackle = defineTexture({
  name: 'crackle',
  label: 'Crackle',
  description: 'A deep glaze that crazed as it cooled, with dark seams and a finer network between them.',
  params: CRACKLE_PARAMS,
  flaws: ['irregularity', 'chips', 'age'],
  palettes: ['celadon', 'guan', 'ge', 'ink'],
  asInk: {
    boldness: 1.1,
    water: 1.2,
    contour: 0.005,
    spreads: 0.65,
    hasCells: true,
    outline: 'shard',
    // A glaze ticks as it cools.
    sound: {
      params: { note: 105, dryness: 1, grain: 1, weight: 0, level: -2 },
      effort: (_, random) => 0.12 + 0.88 * random() ** 4,
    },
  },
  tiles: () => true,
  draw: drawGlaze,
});
