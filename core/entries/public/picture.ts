// What `moyun/picture` gives.
import '../../library';
import { declareMeter } from '../../scene/loudness';

export { Bakery } from '../../engine/baking/Bakery';
export { serveBakes } from '../../engine/workers/serveBakes';
export { Painter } from '../../engine/painting/Painter';
export type { View } from '../../scene/view';

// The sound decoders are large, so they load only for a piece that follows a track.
declareMeter(async (sources, source) => {
  const { measureLoudness } = await import('../../engine/sound/tracks/measureLoudness');
  return measureLoudness(sources, source);
});
