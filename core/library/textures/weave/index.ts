import { defineTexture } from '../texture';
import { drawCloth } from './drawCloth';
import { WEAVE_PARAMS } from './params';

export const weave = defineTexture({
  name: 'weave',
  label: 'Weave',
  description: 'Cloth from a hand loom, in plain, twill, basket or satin weave.',
  params: WEAVE_PARAMS,
  flaws: ['irregularity', 'bend', 'slubs', 'fuzz'],
  palettes: ['indigo', 'linen', 'silk', 'madder', 'moss', 'ink'],
  tiles: () => true,
  draw: drawCloth,
});
