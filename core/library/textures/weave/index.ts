import { defineTexture } from '../texture';
import { drawCloth } from './drawCloth';
import { WEAVE_PARAMS } from './params';

const SHUTTLE_THROWS = 9;

export const weave = defineTexture({
  name: 'weave',
  label: 'Weave',
  description: 'Cloth from a hand loom, in plain, twill, basket or satin weave.',
  params: WEAVE_PARAMS,
  flaws: ['irregularity', 'bend', 'slubs', 'fuzz'],
  palettes: ['indigo', 'linen', 'silk', 'madder', 'moss', 'ink'],
  asInk: {
    boldness: 1.1,
    water: 0.4,
    contour: 0,
    spreads: 0,
    outline: 'square',
    frays: true,
    // A shuttle goes to and fro.
    sound: {
      params: { note: 93, dryness: 0.45, grain: 0.35, weight: 0.3, level: -3 },
      effort: (progress) => 0.1 + 0.8 * Math.sin(Math.PI * SHUTTLE_THROWS * progress) ** 2,
    },
  },
  tiles: () => true,
  draw: drawCloth,
});
