import { defineTexture } from '../texture';
import { drawWood } from './drawWood';
import { WOOD_PARAMS } from './params';

export const wood = defineTexture({
  name: 'wood',
  label: 'Wood',
  description: 'The yearly rings of a tree, on a plank with knots or across the end of a log.',
  params: WOOD_PARAMS,
  flaws: ['irregularity', 'knots', 'splits'],
  palettes: ['walnut', 'oak', 'cedar', 'ink'],
  tiles: ({ cut }) => cut === 'plank',
  draw: drawWood,
});
