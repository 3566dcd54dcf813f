// The sound engine. What needs no engine (voices, cues, edits, settings) is in `@moyun/core`.
import '../library';
import '../engine/sound/tracks/meter';

export { createScorer } from '../engine/sound/createScorer';
export type { Mix } from '../engine/sound/Mix';
export { type Loop, MixPlayer } from '../engine/sound/playback/MixPlayer';
export { type RenderOptions, Scorer } from '../engine/sound/Scorer';
export type { StemName } from '../piece/soundSettings';
export type { Waveform } from '../engine/sound/tracks/Recording';
export { SAMPLE_RATE, toFrames } from '../engine/sound/units';
