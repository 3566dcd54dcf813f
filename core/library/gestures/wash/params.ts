import { need } from '../../../basics/params/needs';
import { param } from '../../../basics/params/spec';
import { commonParams, secondPigmentParam, WET_PARAMS } from '../../../piece/commonParams';

export const WASH_PARAMS = {
  ...commonParams({ x: 0.49, y: 0.58, size: 0.94 }),
  secondPigment: secondPigmentParam('Grades to', 'A second pigment, which takes over toward the foot.'),
  load: param.amount({ label: 'Load', help: 'From a pale wash to the pigment at its fullest.', default: 0 }),
  form: param.choice({
    label: 'Form',
    help: 'What the brush paints when there is no path.',
    options: { band: 'Band', hill: 'Hill', pool: 'Pool', disc: 'Disc', panel: 'Panel' },
    default: 'band',
    stage: 'baked',
    needs: [need.empty('path', 'Not used beside an outline.')],
  }),
  path: param.path({
    label: 'Outline',
    help: 'SVG path data or points, closed, filled and fitted to the size. One outline inside another leaves a hole.',
  }),
  grade: param.number({
    label: 'Grade',
    help: 'How much it pales toward the foot. Below zero, it pales toward the top.',
    min: -1,
    max: 1,
    unit: 'share',
    default: 0.7,
  }),
  dryness: param.amount({
    label: 'Runs dry',
    help: 'How much the brush skips as each pass ends.',
    default: 0.5,
    stage: 'baked',
  }),
  bleed: param.amount({ label: 'Bleed', help: 'How far the wettest edges creep into the paper.', default: 0.5 }),
  tideLines: param.amount({ label: 'Tide lines', help: 'How much pigment dries along its edges.', default: 0.5 }),
  backruns: param.amount({ label: 'Backruns', help: 'How far water blooms back into it as it dries.', default: 0.5 }),
  granulation: param.amount({ label: 'Granulation', help: 'How much pigment settles in the tooth.', default: 0.5 }),
  ...WET_PARAMS,
};

export type WashSpecs = typeof WASH_PARAMS;
