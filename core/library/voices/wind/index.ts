import { clamp, mix } from '../../../basics/math/scalar';
import { param } from '../../../basics/params/spec';
import type { Signal } from '../../../engine/sound/synthesis/Patch';
import { envelope, wander } from '../../../engine/sound/synthesis/shapes';
import { defineVoice } from '../../../engine/sound/synthesis/voice';
import { interval } from '../../../engine/sound/units';
import { cueParams } from '../../../piece/cueParams';

const NATURAL_GAIN = 0.042;
const LONGEST_FADE_SECONDS = 3;
/** A gust reaches one ear before the other. */
const CROSSING_SECONDS = 0.35;

export const wind = defineVoice({
  name: 'wind',
  label: 'Wind',
  description: 'Air moving through a valley.',
  stem: 'textures',
  params: {
    ...cueParams({ note: 69, length: 8, send: 0.15 }),
    gusts: param.amount({ label: 'Gusts', help: 'How far it rises and falls.', default: 0.5 }),
    whistle: param.amount({ label: 'Whistle', help: 'The thin tone of a gust over an edge.', default: 0.25 }),
  },

  play(patch, { params: { length }, hertz, random, follow }) {
    const gusts = follow('gusts');
    const whistle = follow('whistle');
    const fade = Math.min(0.4 * length, LONGEST_FADE_SECONDS);
    const passing = envelope(length, fade, fade);
    const weather = wander(random, 0.4);
    const lag = random() < 0.5 ? CROSSING_SECONDS : -CROSSING_SECONDS;

    const bed = (delay: number, whistleRatio: number): Signal => {
      const flurry = wander(random, 1.7);
      /** From -1 in a lull to 1 in a gust, which is louder and higher at once. */
      const force = (seconds: number): number => gusts(seconds) * (weather(seconds + delay) + 0.25 * flurry(seconds));
      const centre = (seconds: number): number => hertz * interval(9 * force(seconds));
      const noise = patch.noise();
      const body = patch.lowpass(patch.bandpass(noise, centre, 0.8), (seconds) => 4 * centre(seconds));
      const edge = patch.gain(
        patch.bandpass(noise, (seconds) => whistleRatio * hertz * interval(4 * force(seconds)), 28),
        (seconds) => 12 * whistle(seconds) * mix(0.15, 1, clamp(0.5 + force(seconds))),
      );
      return patch.gain(patch.sum(body, edge), (seconds) => NATURAL_GAIN * passing(seconds) * 3 ** force(seconds));
    };
    return [bed(0, 4 / 3), bed(lag, 2)];
  },
});
