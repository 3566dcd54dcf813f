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
  asInk: {
    boldness: 1.4,
    water: 0.7,
    contour: 0,
    spreads: 0,
    outline: 'board',
    // A pad rubs round a block.
    sound: {
      params: { note: 81, dryness: 0.3, grain: 0.25, weight: 0.9, level: -2 },
      effort: (progress) => 0.55 + 0.25 * Math.sin(22 * Math.sqrt(progress)),
    },
  },
  tiles: ({ cut }) => cut === 'plank',
  draw: drawWood,
});
