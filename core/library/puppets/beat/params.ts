import { need } from '../../../basics/params/needs';
import { type Need, param } from '../../../basics/params/spec';
import { commonParams } from '../../../piece/commonParams';
import { LINGERS } from '../rig/pose';

const common = commonParams({ size: 0.6 });

const ON_A_PATH = need.given('path', 'Needs a path.');
const AS_INK: Need = {
  help: 'Not used in its own colours.',
  isMet: ({ pigment, puppet }) => pigment !== 'own' || !puppet,
};

export const PUPPET_PARAMS = {
  ...common,
  size: param.number({ ...common.size, help: "The drawing's longer side, against the shorter side of the frame." }),
  pigment: param.choice<string>({
    ...common.pigment,
    help: "The drawing's own colours, or its tones in a colour of the palette.",
    options: { ...common.pigment.options, own: 'Own colours' },
    default: 'own',
  }),
  puppet: param.resource('puppets', {
    label: 'Puppet',
    help: "One of the piece's puppets. With none, a small fish stands in.",
  }),
  amplitude: param.number({
    label: 'Amplitude',
    help: 'Scales every soft brush, and neither bones nor tails.',
    min: 0,
    max: 4,
    usual: [0, 2],
    unit: 'share',
    default: 1,
    needs: [need.given('puppet', 'Needs a puppet.')],
  }),
  lingers: LINGERS,
  entrance: param.number({
    label: 'Entrance',
    help: 'How long it takes to soak in. With none, it is there at once.',
    min: 0,
    max: 60,
    usual: [0, 3],
    unit: 'seconds',
    default: 0.8,
  }),
  path: param.path({
    label: 'Path',
    help: "SVG path data or points, which its centre follows by the beat's curve. Empty keeps it in place.",
    stage: 'live',
    isPlacement: true,
    curveNeeds: ON_A_PATH,
  }),
  travel: param.number({
    label: 'Travel',
    help: "The extent of the path, against the drawing's size.",
    min: 0.001,
    max: 1000,
    usual: [0.1, 6],
    unit: 'share',
    default: 1.5,
    isPlacement: true,
    needs: [ON_A_PATH],
  }),
  carriage: param.choice({
    label: 'On the path',
    help: 'Whether it keeps upright, turns to face the way it goes, or also bends to the path, as a swimmer does.',
    options: { upright: 'Keeps upright', turns: 'Turns with it', bends: 'Bends with it' },
    default: 'upright',
    needs: [ON_A_PATH],
  }),
  faces: param.number({
    label: 'Faces',
    help: 'Where the front of the drawing points: 0° is to the right, 90° down.',
    min: -180,
    max: 180,
    unit: 'degrees',
    default: 0,
    needs: [ON_A_PATH, need.chosen('carriage', ['turns', 'bends'], 'Not used while it keeps upright.')],
  }),
  mirrored: param.toggle({ label: 'Mirrored', help: 'Swaps its left and right.', default: false, isPlacement: true }),
  bleed: param.amount({
    label: 'Bleed',
    help: 'As ink: how far it creeps into the paper.',
    default: 0.4,
    needs: [AS_INK],
  }),
  granulation: param.amount({
    label: 'Granulation',
    help: "As ink: how much it settles into the paper's grain.",
    default: 0.5,
    needs: [AS_INK],
  }),
  reds: param.amount({
    label: 'Reds',
    help: "As ink: how far the drawing's reds become the accent.",
    default: 1,
    needs: [AS_INK],
  }),
  hides: param.amount({
    label: 'Hides',
    help: 'As ink: how much it hides the marks beneath it.',
    default: 0,
    needs: [AS_INK],
  }),
};

export type PuppetSpecs = typeof PUPPET_PARAMS;
