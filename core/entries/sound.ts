// The sound engine. What needs no engine (voices, cues, edits, settings) is in `@moyun/core`.
import '../library';

export { createScorer } from '../engine/sound/createScorer';
export type { Mix } from '../engine/sound/Mix';
export { type Loop, MixPlayer } from '../engine/sound/playback/MixPlayer';
export { type MixerWorker, type RenderOptions, Scorer } from '../engine/sound/Scorer';
export type { StemName } from '../piece/soundSettings';
export type { Onset } from '../engine/sound/tracks/detectOnsets';
export type { Waveform } from '../engine/sound/tracks/Recording';
export { MIN_RAMP_SECONDS, SAMPLE_RATE, type Stereo, toFrames } from '../engine/sound/units';
