// What `moyun/sound` gives.
import '../../library';
import '../../engine/sound/tracks/meter';

export { createScorer } from '../../engine/sound/createScorer';
export type { Mix } from '../../engine/sound/Mix';
export { serveMixer } from '../../engine/sound/mixer/mixerLink';
export { MixPlayer } from '../../engine/sound/playback/MixPlayer';
export { Scorer } from '../../engine/sound/Scorer';
export { SAMPLE_RATE } from '../../engine/sound/units';
