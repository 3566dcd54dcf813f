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
  tiles: () => true,
  draw: drawGlaze,
});
