import { param } from '../../../basics/params/spec';
import { commonParams } from '../../../piece/commonParams';

export const DROP_PARAMS = {
  ...commonParams({ x: 0.42, y: 0.55, size: 0.8 }),
  form: param.choice({
    label: 'Form',
    help: 'What the ink becomes as it sinks.',
    options: { any: 'By seed', ring: 'One ring', plume: 'Plume', chandelier: 'Chandelier' },
    default: 'any',
    stage: 'baked',
  }),
  branching: param.amount({
    label: 'Branching',
    help: 'How many arms a chandelier has, curls a plume, or skirts a ring.',
    default: 0.5,
    stage: 'baked',
  }),
  spread: param.amount({ label: 'Spread', help: 'How wide the ink opens.', default: 0.5, stage: 'baked' }),
  current: param.amount({
    label: 'Current',
    help: 'From still water to eddies that bend and fold the ink.',
    default: 0.4,
    stage: 'baked',
  }),
  veil: param.amount({ label: 'Veil', help: 'How strongly the thin sheets show round the cores.', default: 0.5 }),
  softness: param.amount({ label: 'Softness', help: 'From crisp folds to ink that clouds the water.', default: 0.35 }),
  trail: param.amount({ label: 'Trail', help: 'How much of the wake lingers.', default: 0.5 }),
  waterLine: param.amount({
    label: 'Water line',
    help: 'How strongly the surface and its ripples show.',
    default: 0.6,
  }),
};

export type DropSpecs = typeof DROP_PARAMS;
