import { param } from '../../../basics/params/spec';
import { commonParams } from '../../../piece/commonParams';

export const BLOOM_PARAMS = {
  ...commonParams({ x: 0.42, y: 0.5, size: 0.7 }),
  lobes: param.number({
    label: 'Lobes',
    help: 'How many heads the ring of ink breaks into.',
    min: 1,
    max: 14,
    unit: 'count',
    default: 7,
  }),
  spread: param.amount({ label: 'Spread', help: 'From a narrow plume to a wide-open flower.', default: 0.6 }),
  fullness: param.amount({
    label: 'Fullness',
    help: 'From small heads on threads to a billowing mass.',
    default: 0.55,
  }),
  curl: param.amount({ label: 'Curl', help: 'How tightly each lobe rolls up.', default: 0.55 }),
  current: param.amount({ label: 'Current', help: 'How much the water bends it out of shape.', default: 0.5 }),
  veil: param.amount({ label: 'Veil', help: 'The thin sheets of ink left behind the lobes.', default: 0.5 }),
  buds: param.amount({ label: 'Buds', help: 'How many smaller lobes break from the first.', default: 0.5 }),
};

export type BloomSpecs = typeof BLOOM_PARAMS;
