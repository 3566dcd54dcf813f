import { need } from '../basics/params/needs';
import { param } from '../basics/params/spec';
import { LIMITS } from './limits';

/** Labels by stored name. */
export const STEMS = { melody: 'Melody', textures: 'Sound textures', imported: 'Imported' } as const;
export type StemName = keyof typeof STEMS;
export const STEM_NAMES = Object.keys(STEMS) as StemName[];

/** Where a marker came from. Detecting onsets or laying a grid again replaces only markers of that kind. */
export const MARKER_KINDS = { tapped: 'Tapped', onset: 'Onset', grid: 'Tempo grid' } as const;
export type MarkerKind = keyof typeof MARKER_KINDS;

export const SOUND_LIMITS = { cues: 10_000, tracks: 200, markers: 20_000 } as const;

const time = { min: 0, max: LIMITS.seconds, unit: 'seconds', default: 0 } as const;
const fader = { min: -60, max: 24, usual: [-24, 12], unit: 'decibels', default: 0 } as const;

/** The fields of a track, beside its `id` and `source`. */
export const TRACK_SETTINGS = {
  start: param.number({ ...time, usual: [0, 60], label: 'Start', help: 'When it comes in.' }),
  trim: param.number({ ...time, usual: [0, 60], label: 'Trim', help: 'How much of the file’s opening is skipped.' }),
  duration: param.number({
    ...time,
    usual: [0, 60],
    label: 'Plays for',
    zeroLabel: 'All of it',
    help: 'At 0 it plays to the end of the file.',
  }),
  gain: param.number({ ...fader, label: 'Gain', help: 'Its level against the rest of the mix.' }),
  fadeIn: param.number({ ...time, usual: [0, 6], label: 'Fade in', help: 'How long it takes to rise from silence.' }),
  fadeOut: param.number({ ...time, usual: [0, 6], label: 'Fade out', help: 'How long it takes to fall to silence.' }),
  duck: param.number({
    label: 'Duck the score',
    help: 'How far the synthesized score is lowered while this track sounds.',
    min: 0,
    max: 60,
    usual: [0, 24],
    unit: 'decibels',
    default: 0,
  }),
  muted: param.toggle({ label: 'Mute', help: 'Keeps the track in the piece, unheard.', default: false }),
};

/** The fields of `mix.melody`, `mix.textures` and `mix.imported`. */
export const STEM_SETTINGS = {
  level: param.number({ ...fader, label: 'Level', help: 'Its level against the other stems.' }),
  muted: param.toggle({ label: 'Mute', help: 'Leaves this stem out.', default: false }),
  solo: param.toggle({ label: 'Solo', help: 'Leaves out every stem that is not on solo.', default: false }),
};

const SOME_REVERB = need.given('amount', 'Needs some reverb.');

/** The fields of `mix.reverb`. */
export const REVERB_SETTINGS = {
  amount: param.number({
    label: 'Reverb',
    help: 'Scales what every cue sends to the reverb.',
    min: 0,
    max: 2,
    unit: 'share',
    default: 1,
  }),
  decay: param.number({
    label: 'Decay',
    help: 'How long the space takes to fall by 60 dB.',
    min: 0.3,
    max: 10,
    usual: [1, 6],
    unit: 'seconds',
    default: 4,
    needs: [SOME_REVERB],
  }),
  preDelay: param.number({
    label: 'Pre-delay',
    help: 'The gap between a sound and its first reflection.',
    min: 0,
    max: 0.2,
    usual: [0, 0.08],
    unit: 'seconds',
    default: 0.03,
    needs: [SOME_REVERB],
  }),
  darkness: param.amount({
    label: 'Darkness',
    help: 'How soon the high end of the tail dies.',
    default: 0.6,
    needs: [SOME_REVERB],
  }),
};

/** The fields of `mix.master`. */
export const MASTER_SETTINGS = {
  normalize: param.toggle({
    label: 'Set loudness',
    help: 'When off, levels stay as they are: no compression and no make-up gain. Peaks are still limited.',
    default: true,
  }),
  loudness: param.number({
    label: 'Loudness (LUFS)',
    help: 'The integrated loudness of the whole piece.',
    min: -50,
    max: -5,
    usual: [-30, -10],
    unit: 'plain',
    default: -18,
  }),
  compression: param.number({
    label: 'Compression',
    help: 'The ratio by which the loudest passages are eased. At 1 they are left alone.',
    min: 1,
    max: 6,
    unit: 'plain',
    default: 2,
  }),
  fadeOut: param.number({
    label: 'Fade out',
    help: 'The closing fade, which takes a quarter of the piece at most.',
    min: 0.01,
    max: 30,
    usual: [0.01, 6],
    unit: 'seconds',
    default: 1.2,
  }),
};

/** The declarations of each section of a piece's `mix`. */
export const MIX_SETTINGS = {
  melody: STEM_SETTINGS,
  textures: STEM_SETTINGS,
  imported: STEM_SETTINGS,
  reverb: REVERB_SETTINGS,
  master: MASTER_SETTINGS,
};

/** The fields of `tempoGrid`, which `layTempoGrid` takes. */
export const TEMPO_GRID_SETTINGS = {
  tempo: param.number({
    label: 'Tempo',
    help: 'Counts a minute.',
    min: 20,
    max: 400,
    usual: [40, 200],
    unit: 'plain',
    default: 60,
  }),
  from: param.number({ ...time, usual: [0, 10], label: 'First count', help: 'Where the grid starts.' }),
  every: param.number({
    label: 'Mark every',
    help: 'Counts from one marker to the next: 4 marks the bars of most songs.',
    min: 1,
    max: 32,
    usual: [1, 8],
    unit: 'count',
    default: 1,
  }),
};
