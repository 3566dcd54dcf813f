import { param } from '../../../basics/params/spec';
import { commonParams, WET_PARAMS } from '../../../piece/commonParams';

export const BLOT_PARAMS = {
  ...commonParams({ x: 0.4, y: 0.52, size: 0.58 }),
  core: param.amount({ label: 'Core', help: 'How much of the blot stays black.', default: 0.5 }),
  halo: param.amount({ label: 'Halo', help: 'How dark the grey round the core is.', default: 0.5 }),
  feathering: param.amount({ label: 'Feathering', help: 'How far ink runs ahead along the fibres.', default: 0.5 }),
  rim: param.amount({ label: 'Rim', help: 'How much pigment dries at the edge and in rings within it.', default: 0.5 }),
  fringe: param.amount({ label: 'Fringe', help: 'How far clear water runs on past the ink.', default: 0.5 }),
  spatter: param.amount({ label: 'Spatter', help: 'How many droplets the landing throws.', default: 0.4 }),
  lobes: param.amount({
    label: 'Lobes',
    help: 'How unevenly the paper drinks, from a round spot to a ragged one.',
    default: 0.5,
    stage: 'baked',
  }),
  ...WET_PARAMS,
};

export type BlotSpecs = typeof BLOT_PARAMS;
