import { param } from '../../params/spec';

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
  thickness: param.amount({
    label: 'Thickness',
    help: 'How much of its space a thread fills, from gauze to canvas.',
    default: 0.65,
    stage,
  }),
  twist: param.amount({
    label: 'Twist',
    help: 'How tightly the yarn is spun, from glossy floss to hard cord.',
    default: 0.55,
    stage,
  }),
  tone: param.amount({
    label: 'Tone',
    help: 'Where in the palette the material lies, from dark to light.',
    default: 0.25,
    stage,
  }),
  contrast: param.amount({ label: 'Contrast', help: 'How much paler the weft is than the warp.', default: 0.2, stage }),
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
  slubs: param.amount({
    label: 'Slubs',
    help: 'How many thick, soft lengths the spinner left in the yarn.',
    default: 0.4,
    stage,
  }),
  fuzz: param.amount({ label: 'Fuzz', help: 'How many loose fibres stand off the cloth.', default: 0.5, stage }),
};

export type WeaveSpecs = typeof WEAVE_PARAMS;
