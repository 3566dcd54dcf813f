import { param } from '../basics/params/spec';

/** What every cue has, whatever its voice. A `baked` parameter holds for the whole cue and takes no keys. */
export const CUE_PARAMS = {
  note: param.number({
    label: 'Note',
    help: 'Its pitch; for a noise, the centre of its band.',
    min: 21,
    max: 120,
    usual: [33, 105],
    unit: 'note',
    default: 62,
    stage: 'baked',
  }),
  length: param.number({
    label: 'Length',
    help: 'How long it sounds, before reverb.',
    min: 0.05,
    max: 120,
    usual: [0.1, 12],
    unit: 'seconds',
    default: 2,
    stage: 'baked',
  }),
  level: param.number({
    label: 'Level',
    help: 'At 0 dB the voice has its natural place in the mix.',
    min: -80,
    max: 24,
    usual: [-24, 12],
    unit: 'decibels',
    default: 0,
  }),
  pan: param.number({ label: 'Pan', help: 'From left (-1) to right (1).', min: -1, max: 1, unit: 'plain', default: 0 }),
  send: param.amount({ label: 'Reverb send', help: 'How much of it fills the space.', default: 0.3, stage: 'baked' }),
};

export type CueSpecs = typeof CUE_PARAMS;

/** The common parameters, with the defaults that suit one voice. */
export function cueParams(defaults: Record<'note' | 'length' | 'send', number>): CueSpecs {
  const { note, length, send } = CUE_PARAMS;
  return {
    ...CUE_PARAMS,
    note: { ...note, default: defaults.note },
    length: { ...length, default: defaults.length },
    send: { ...send, default: defaults.send },
  };
}
