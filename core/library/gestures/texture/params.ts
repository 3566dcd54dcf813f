import { need } from '../../../basics/params/needs';
import { param } from '../../../basics/params/spec';
import { commonParams, WET_PARAMS } from '../../../piece/commonParams';

export const TEXTURE_PARAMS = {
  ...commonParams({ x: 0.38, y: 0.5, size: 0.8 }),
  texture: param.resource('textures', {
    label: 'Texture',
    help: 'One of the piece’s textures, in place of the pattern below.',
  }),
  pattern: param.choice({
    label: 'Pattern',
    help: 'What it draws without a texture. The beat’s seed varies it.',
    options: { cracks: 'Cracks', threads: 'Threads', rings: 'Growth rings', grain: 'Plank grain' },
    default: 'cracks',
    stage: 'baked',
    needs: [need.empty('texture', 'Not used beside a texture.')],
  }),
  outline: param.choice({
    label: 'Outline',
    help: 'The shape that it fills. A natural one is a shard, a frayed scrap or a log.',
    options: { natural: 'Natural', disc: 'Disc', square: 'Square' },
    default: 'natural',
    stage: 'baked',
  }),
  fade: param.amount({ label: 'Lost edge', help: 'How far in from its outline the ink gives out.', default: 0.3 }),
  dryness: param.amount({
    label: 'Dryness',
    help: 'How much of the line skips the hollows of the paper.',
    default: 0.35,
  }),
  bleed: param.amount({ label: 'Bleed', help: 'How far wet ink creeps into the paper.', default: 0.55 }),
  wash: param.amount({
    label: 'Wash',
    help: 'How much pale ink follows the lines, and fills the spaces between.',
    default: 0.5,
  }),
  ...WET_PARAMS,
};

export type TextureSpecs = typeof TEXTURE_PARAMS;
