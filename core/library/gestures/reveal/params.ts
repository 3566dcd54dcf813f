import { need } from '../../../basics/params/needs';
import { param } from '../../../basics/params/spec';
import { commonParams, WET_PARAMS } from '../../../piece/commonParams';
import { TAKES_INK } from '../takesInkParam';

const common = commonParams({ size: 0.58 });

const NO_PICTURE = need.empty('source', 'Not used beside a picture.');
const LETTERING = [NO_PICTURE, need.given('text', 'Needs text.')];

export const REVEAL_PARAMS = {
  ...common,
  pigment: param.choice<string>({
    ...common.pigment,
    help: "A colour of the palette, or the picture's own, which dry exact at full strength.",
    options: { ...common.pigment.options, own: 'Own colours' },
  }),
  source: param.source({
    label: 'Picture',
    help: 'An SVG, PNG, JPEG or WebP.',
    accepts: 'picture',
  }),
  takesInk: TAKES_INK,
  text: param.text({
    label: 'Text',
    help: 'Shown when there is no picture.',
    default: '',
    multiline: true,
    needs: [NO_PICTURE],
  }),
  font: param.text({
    label: 'Font',
    help: 'The name of an installed font.',
    default: 'serif',
    needs: [...LETTERING, need.empty('fontFile', 'Not used beside a font file.')],
  }),
  fontFile: param.source({
    label: 'Font file',
    help: 'Used in place of the installed font.',
    accepts: 'font',
    needs: LETTERING,
  }),
  weight: param.number({
    label: 'Weight',
    help: '400 is regular and 700 bold, where the font has them.',
    min: 100,
    max: 900,
    unit: 'count',
    default: 400,
    stage: 'baked',
    needs: LETTERING,
  }),
  tracking: param.number({
    label: 'Tracking',
    help: 'Extra room between letters, against the size of the type.',
    min: -0.2,
    max: 2,
    usual: [-0.1, 0.6],
    unit: 'share',
    default: 0,
    stage: 'baked',
    needs: LETTERING,
  }),
  leading: param.number({
    label: 'Leading',
    help: 'From one line or column to the next, against the size of the type.',
    min: 0.6,
    max: 4,
    unit: 'share',
    default: 1.3,
    stage: 'baked',
    isPlacement: true,
    needs: [
      NO_PICTURE,
      { help: 'Needs several lines of text.', isMet: ({ text }) => /[\r\n\u2028]/.test(String(text)) },
    ],
  }),
  setting: param.choice({
    label: 'Setting',
    help: 'How lines are ranged. Vertical text runs down, in columns from right to left.',
    options: { centre: 'Centred', left: 'Ranged left', right: 'Ranged right', vertical: 'Vertical' },
    default: 'centre',
    stage: 'baked',
    isPlacement: true,
    needs: LETTERING,
  }),
  spread: param.choice({
    label: 'Spreads',
    help: 'Outward from where the brush touches, or across the whole shape.',
    options: { points: 'From points', direction: 'Along a direction' },
    default: 'points',
    stage: 'baked',
  }),
  points: param.path({
    label: 'Touches',
    help: 'Where ink is touched in, in turn: [0, 0] is the centre, and the longer side runs from -0.5 to 0.5. Empty leaves it to the seed.',
    needs: [need.chosen('spread', ['points'], 'Needs ink that spreads from points.')],
  }),
  direction: param.number({
    label: 'Direction',
    help: 'Where ink that spreads along a direction runs: 0° is to the right, or the way that the words are read, and 90° down.',
    min: -180,
    max: 180,
    unit: 'degrees',
    default: 0,
    stage: 'baked',
    needs: [need.chosen('spread', ['direction'], 'Needs ink that spreads along a direction.')],
  }),
  bleed: param.amount({
    label: 'Bleed',
    help: 'How far ink creeps past the outline. At zero the reveal is dry: an exact outline and no tide marks.',
    default: 0.45,
  }),
  feathering: param.amount({
    label: 'Feathering',
    help: 'How far water and fine tendrils run ahead of the black.',
    default: 0.6,
  }),
  pooling: param.amount({
    label: 'Pooling',
    help: 'How much the ink gathers in pools and along edges, leaving grey between. Up to 60%, a named pigment dries flat.',
    default: 0.6,
  }),
  tideMarks: param.amount({
    label: 'Tide marks',
    help: 'The lines and pale blooms that water leaves as it dries.',
    default: 0.6,
    needs: [need.given('bleed', 'Needs some bleed.')],
  }),
  granulation: param.amount({
    label: 'Granulation',
    help: "How much the pigment settles into the paper's grain.",
    default: 0.5,
  }),
  ...WET_PARAMS,
  // Words that flooded would leave their shape in the ink beneath.
  water: param.number({ ...WET_PARAMS.water, default: 0 }),
};

export type RevealSpecs = typeof REVEAL_PARAMS;
