import { need } from '../../../basics/params/needs';
import { param } from '../../../basics/params/spec';
import { commonParams } from '../../../piece/commonParams';
import { TAKES_INK } from '../takesInkParam';

export const SEAL_PARAMS = {
  ...commonParams({ x: 0.85, y: 0.8, size: 0.09, pigment: 'accent' }),
  source: param.source({ label: 'Picture', help: 'Carved in place of the pattern.', accepts: 'picture' }),
  takesInk: TAKES_INK,
  pattern: param.choice({
    label: 'Pattern',
    help: 'The family of lines in the stone.',
    options: {
      any: 'By seed',
      ripples: 'Ripples',
      peaks: 'Peaks',
      stream: 'Stream',
      fret: 'Fret',
      ice: 'Cracked ice',
      waves: 'Waves',
    },
    default: 'any',
    stage: 'baked',
    needs: [need.empty('source', 'Not used beside a picture.')],
  }),
  stone: param.choice({
    label: 'Stone',
    help: 'Its outline.',
    options: { any: 'By seed', square: 'Square', tall: 'Tall', round: 'Round', pebble: 'Pebble' },
    default: 'any',
    stage: 'baked',
  }),
  carving: param.choice({
    label: 'Carving',
    help: 'Whether the lines are cut out of a solid print, or left standing inside a border.',
    options: { any: 'By seed', sunk: 'Pale lines', raised: 'Inked lines' },
    default: 'any',
    stage: 'baked',
  }),
  wear: param.amount({ label: 'Wear', help: 'How chipped and rubbed the stone is.', default: 0.5, stage: 'baked' }),
  paste: param.amount({ label: 'Seal paste', help: 'With little, the paper shows through the print.', default: 0.6 }),
};

export type SealSpecs = typeof SEAL_PARAMS;
