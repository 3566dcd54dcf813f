// The sound engine. What needs no engine (voices, cues, edits, settings) is in `@moyun/core`.
import '../library';

export type { Mix } from './Mix';
export { serveMixer } from './mixer/mixerLink';
export { type MixerWorker, type RenderOptions, Scorer } from './Scorer';
export type { StemName } from './settings';
export type { Onset } from './tracks/detectOnsets';
export type { Waveform } from './tracks/Recording';
export { MIN_RAMP_SECONDS, SAMPLE_RATE, type Stereo, toFrames } from './units';
