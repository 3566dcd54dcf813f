import { need } from '../basics/params/needs';
import { param } from '../basics/params/spec';

const seconds = { min: 0.1, max: 30, unit: 'seconds', usual: [0.1, 6] } as const;
const offFrame = { min: -10, max: 10, unit: 'share', usual: [0, 1] } as const;
const drift = { min: -0.5, max: 0.5, unit: 'share', usual: [-0.02, 0.02], default: 0 } as const;

export const CAMERA_PARAMS = {
  push: param.number({
    label: 'Push in',
    help: 'How much closer the camera comes over the shot. Under 8% stays calm.',
    min: -0.5,
    max: 2,
    usual: [-0.1, 0.2],
    unit: 'share',
    default: 0,
    isPlacement: true,
  }),
  driftX: param.number({
    ...drift,
    label: 'Drift across',
    help: 'Frame widths a second, to the right.',
    isPlacement: true,
  }),
  driftY: param.number({ ...drift, label: 'Drift down', help: 'Frame heights a second, downward.', isPlacement: true }),
  follow: param.beat({ label: 'Follow', help: 'A beat whose moving tip the camera leans toward.', isPlacement: true }),
  lean: param.amount({
    label: 'Lean',
    help: 'How far the camera goes toward what it follows.',
    default: 0.25,
    isPlacement: true,
    needs: [need.given('follow', 'Needs a beat to follow.')],
  }),
  x: param.number({
    ...offFrame,
    label: 'Across',
    help: 'The point at the centre of the frame.',
    default: 0.5,
    isPlacement: true,
  }),
  y: param.number({
    ...offFrame,
    label: 'Down',
    help: 'The point at the centre of the frame.',
    default: 0.5,
    isPlacement: true,
  }),
  zoom: param.number({
    label: 'Zoom',
    help: 'Magnification before any push.',
    min: 0.25,
    max: 8,
    usual: [0.5, 2],
    unit: 'share',
    default: 1,
    isPlacement: true,
  }),
};

export const EXIT_SETTINGS = {
  kind: param.choice({
    label: 'Exit',
    help: 'How the mark leaves.',
    options: { stay: 'Stay', dissolve: 'Dissolve', disperse: 'Disperse' },
    default: 'stay',
  }),
  after: param.number({
    label: 'After',
    help: 'How long the mark rests once its beat ends.',
    min: 0,
    max: 1800,
    usual: [0, 10],
    unit: 'seconds',
    default: 1.5,
  }),
  duration: param.number({ ...seconds, label: 'Takes', help: 'How long leaving takes.', default: 2.5 }),
  curve: param.curve({ label: 'Curve', help: 'How far the mark has gone, over that time.', default: 'drift' }),
};

export const TRANSITION_SETTINGS = {
  kind: param.choice({
    label: 'Transition',
    help: 'How this shot takes over from the one before.',
    options: { cut: 'Hard cut', dissolve: 'Dissolve through paper', mist: 'Mist', flood: 'Ink flood' },
    default: 'cut',
  }),
  duration: param.number({ ...seconds, label: 'Takes', help: 'Half falls on each side of the cut.', default: 2.4 }),
};

export const ENDING_SETTINGS = {
  kind: param.choice({
    label: 'Ending',
    help: 'Whether the last shot rests as it is or returns to bare paper.',
    options: { settle: 'Settle', dissolve: 'Dissolve' },
    default: 'settle',
  }),
  duration: param.number({ ...seconds, label: 'Takes', help: 'How long the dissolve takes.', default: 2.5 }),
};

export const REFERENCE_SETTINGS = {
  source: param.source({ label: 'Reference', help: 'A picture to trace over.', accepts: 'picture' }),
  opacity: param.amount({ label: 'Opacity', help: 'How strongly the reference shows.', default: 0.35 }),
};

export const SHOT_TEXTURE_SETTINGS = {
  name: param.resource('textures', {
    label: 'Texture',
    help: 'One of the piece’s textures, to paint on in place of plain paper.',
  }),
  size: param.number({
    label: 'Size',
    help: 'Against the natural size of the texture.',
    min: 0.1,
    max: 8,
    usual: [0.25, 3],
    unit: 'share',
    default: 1,
  }),
  rotation: param.number({
    label: 'Turn',
    help: 'Clockwise, about its centre.',
    min: -360,
    max: 360,
    usual: [-180, 180],
    unit: 'degrees',
    default: 0,
  }),
  x: param.number({ ...offFrame, label: 'Across', help: 'Where the centre of the texture lies.', default: 0.5 }),
  y: param.number({ ...offFrame, label: 'Down', help: 'Where the centre of the texture lies.', default: 0.5 }),
  colour: param.amount({
    label: 'Own colours',
    help: 'Below 100% it fades toward the colour of the paper, and keeps its relief.',
    default: 1,
  }),
};

export const WET_SETTINGS = {
  seconds: param.number({
    label: 'Stays wet',
    help: 'How long a spot stays wet after a full brush has left it. At 0 no marks mix.',
    zeroLabel: 'Dry at once',
    min: 0,
    max: 30,
    usual: [0, 10],
    unit: 'seconds',
    default: 4,
  }),
  tilt: param.amount({
    label: 'Tilt',
    help: 'How steeply the sheet stands, so that wet ink runs and drips.',
    default: 0,
  }),
  direction: param.number({
    label: 'Downhill',
    help: 'Which way ink runs: clockwise from straight down.',
    min: -180,
    max: 180,
    unit: 'degrees',
    default: 0,
    needs: [need.given('tilt', 'Needs some tilt.')],
  }),
};
