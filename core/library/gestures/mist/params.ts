import { param } from '../../../basics/params/spec';
import { commonParams } from '../../../piece/commonParams';

export const MIST_PARAMS = {
  ...commonParams({ y: 0.6, size: 1.7 }),
  height: param.number({
    label: 'Height',
    help: 'How tall the banks stand, against their length.',
    min: 0.03,
    max: 0.8,
    unit: 'share',
    default: 0.15,
    isPlacement: true,
  }),
  cover: param.amount({ label: 'Cover', help: 'How much of the ink behind it is hidden.', default: 0.7 }),
  wisps: param.amount({ label: 'Wisps', help: 'From unbroken banks to scattered shreds.', default: 0.45 }),
  billow: param.amount({ label: 'Billow', help: 'From level streaks to heaped, curling cloud.', default: 0.45 }),
  softness: param.amount({ label: 'Softness', help: 'From torn edges to ones lost in wet paper.', default: 0.4 }),
  shadow: param.amount({
    label: 'Shadow',
    help: 'The pale wash that sets each bank off from the next.',
    default: 0.35,
  }),
  drift: param.number({
    label: 'Drift',
    help: 'How fast it moves to the right; below zero, to the left.',
    min: -1,
    max: 1,
    unit: 'share',
    default: 0.4,
    isRate: true,
  }),
};

export type MistSpecs = typeof MIST_PARAMS;
