import { param } from '../../../basics/params/spec';
import { share, tone } from '../commonParams';

const stage = 'baked';

export const WEAVE_PARAMS = {
  pattern: param.choice({
    label: 'Pattern',
    help: 'The rule for which thread passes over which.',
    options: { plain: 'Plain weave', twill: 'Twill', basket: 'Basket', satin: 'Satin' },
    default: 'plain',
    stage,
  }),
  density: param.number({
    label: 'Density',
    help: 'How many threads cross the shorter side.',
    min: 12,
    max: 120,
    unit: 'count',
    default: 40,
    stage,
  }),
  thickness: share('Thickness', 0.65, 'How much of its space a thread fills, from gauze to canvas.'),
  twist: share('Twist', 0.55, 'How tightly the yarn is spun, from glossy floss to hard cord.'),
  tone: tone(0.25),
  contrast: share('Contrast', 0.2, 'How much paler the weft is than the warp.'),
  irregularity: param.number({
    label: 'Irregularity',
    help: 'How much the threads differ in spacing, tension, width and dye.',
    min: 0,
    max: 0.2,
    unit: 'plain',
    default: 0.08,
    stage,
  }),
  bend: param.number({
    label: 'Bend',
    help: 'How far a thread wanders, in pixels at a size of 800.',
    min: 0,
    max: 6,
    unit: 'plain',
    default: 2,
    stage,
  }),
  slubs: share('Slubs', 0.4, 'How many thick, soft lengths the spinner left in the yarn.'),
  fuzz: share('Fuzz', 0.5, 'How many loose fibres stand off the cloth.'),
};

export type WeaveSpecs = typeof WEAVE_PARAMS;
