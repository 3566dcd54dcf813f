import { need } from '../../../basics/params/needs';
import { param } from '../../../basics/params/spec';
import { commonParams } from '../../../piece/commonParams';
import type { CompositionName } from './compositions';

export const RIDGES_PARAMS = {
  ...commonParams({ size: 1 }),
  composition: param.choice<CompositionName | 'any'>({
    label: 'Composition',
    help: 'The kind of country, and how it lies in the frame.',
    options: {
      any: 'By seed',
      peak: 'Lone peak',
      massif: 'Massif',
      gorge: 'Gorge',
      ranges: 'Ranges in cloud',
      river: 'River towers',
      rolling: 'Rolling hills',
      splashed: 'Splashed ink',
    },
    default: 'any',
    stage: 'baked',
  }),
  side: param.choice({
    label: 'Side',
    help: 'Where the main mass stands.',
    options: { any: 'By seed', left: 'Left', right: 'Right' },
    default: 'any',
    isPlacement: true,
  }),
  height: param.number({
    label: 'Height',
    help: 'How far the mountains rise out of the mist.',
    min: 0.6,
    max: 1.25,
    unit: 'share',
    default: 1,
    stage: 'baked',
    isPlacement: true,
  }),
  wetness: param.amount({
    label: 'Wetness',
    help: 'From dry, scrubbed rock to washes that run together.',
    default: 0.5,
    stage: 'baked',
  }),
  trees: param.amount({ label: 'Trees', help: 'From bare rock to moss and woods.', default: 0.5, stage: 'baked' }),
  mist: param.amount({ label: 'Valley mist', help: 'How high the drifting mist climbs.', default: 0.5 }),
  glide: param.amount({
    label: 'Glide',
    help: 'How far the view travels into the mountains. A ridge fades before it is reached.',
    default: 0.08,
  }),
  ready: param.toggle({
    label: 'Stands ready',
    help: 'The mountains are there when the shot opens, and are not painted in.',
    default: false,
    curveNeeds: need.empty('ready', 'Not used while the mountains stand ready.'),
  }),
};

export type RidgesSpecs = typeof RIDGES_PARAMS;
