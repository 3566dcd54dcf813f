import { need } from '../../../basics/params/needs';
import { param } from '../../../basics/params/spec';
import { commonParams, secondPigmentParam, WET_PARAMS } from '../../../piece/commonParams';

const NO_DRAWING = need.empty('source', 'Not used beside a drawing.');
const NO_PATH = [NO_DRAWING, need.empty('path', 'Not used beside a path.')];

export const STROKE_PARAMS = {
  ...commonParams({ x: 0.4, y: 0.48, size: 0.62 }),
  secondPigment: secondPigmentParam('Belly', 'A second pigment, in the belly of the brush. The first is at its tip.'),
  path: param.path({
    label: 'Path',
    help: 'SVG path data, or points with pressure, fitted to the size. Several are drawn in turn. Empty draws an ensō.',
    needs: [NO_DRAWING],
  }),
  source: param.source({
    label: 'Drawing',
    help: 'An SVG whose paths are brushed in order, in place of the path.',
    accepts: 'svg',
  }),
  wander: param.number({
    label: 'Wander',
    help: 'With no path, the brush walks one of its own in place of an ensō: 0.2 is a line drawn by hand, and 2 meanders.',
    min: 0,
    max: 4,
    usual: [0, 3],
    unit: 'plain',
    default: 0,
    stage: 'baked',
    needs: NO_PATH,
  }),
  brush: param.choice({
    label: 'Brush',
    help: 'From a few long hairs to a wide, splayed edge.',
    options: { liner: 'Fine liner', round: 'Round', mop: 'Soft mop', flat: 'Flat', worn: 'Worn flat' },
    default: 'round',
    stage: 'baked',
  }),
  width: param.number({
    label: 'Width',
    help: "Against the brush's natural width.",
    min: 0.03,
    max: 6,
    usual: [0.1, 2.5],
    unit: 'share',
    default: 1,
    stage: 'baked',
  }),
  wetness: param.amount({ label: 'Wetness', help: 'How much water the brush carries.', default: 0.5, stage: 'baked' }),
  dryness: param.amount({
    label: 'Runs dry',
    help: 'How soon the bristles split and skip.',
    default: 0.5,
    stage: 'baked',
  }),
  bleed: param.amount({ label: 'Bleed', help: 'How far wet ink creeps into the paper.', default: 0.65 }),
  opening: param.number({
    label: 'Opening',
    help: 'The gap that an ensō leaves. Below zero, its tail rides over its head.',
    min: -60,
    max: 180,
    unit: 'degrees',
    default: 22,
    stage: 'baked',
    needs: [...NO_PATH, need.empty('wander', 'Not used while the brush wanders.')],
  }),
  ...WET_PARAMS,
};

export type StrokeSpecs = typeof STROKE_PARAMS;
