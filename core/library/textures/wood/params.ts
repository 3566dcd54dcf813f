import { param } from '../../../basics/params/spec';
import { share, tone } from '../commonParams';

export const WOOD_PARAMS = {
  cut: param.choice({
    label: 'Saw cut',
    help: 'Along the trunk, or across it. Only a plank tiles.',
    options: { plank: 'Plank', end: 'End grain' },
    default: 'plank',
    stage: 'baked',
  }),
  density: share('Density', 0.5, 'How close together the rings lie.'),
  figure: share('Figure', 0.55, 'How boldly the rings arch along a plank, or lean about the pith.'),
  contrast: share('Contrast', 0.55, 'How much darker the late wood is than the early wood.'),
  pores: share('Pores', 0.55, 'How open the grain is, from maple to oak.'),
  sheen: share('Sheen', 0.5, 'How much the rays and fibres catch the light.'),
  tone: tone(0.55),
  irregularity: share('Irregularity', 0.5, 'How uneven the years are, and how rough their edges.'),
  knots: param.number({
    label: 'Knots',
    help: 'How many branches have left their mark.',
    min: 0,
    max: 5,
    unit: 'count',
    default: 1,
    stage: 'baked',
  }),
  splits: share('Splits', 0.35, 'How far the wood has cracked as it dried.'),
};

export type WoodSpecs = typeof WOOD_PARAMS;
