import { mix } from '../../../basics/math/scalar';
import { param } from '../../../basics/params/spec';
import { envelope, wander } from '../../../engine/sound/synthesis/shapes';
import { defineVoice } from '../../../engine/sound/synthesis/voice';
import { interval } from '../../../engine/sound/units';
import { cueParams } from '../../../piece/cueParams';

const NATURAL_GAIN = 0.055;
/** The resonances of an open mouth, as multiples of the lowest. */
const FORMANTS = [
  { ratio: 1, quality: 2.2, gain: 1 },
  { ratio: 2.3, quality: 4, gain: 0.75 },
  { ratio: 4.4, quality: 5, gain: 0.5 },
];

export const breath = defineVoice({
  name: 'breath',
  label: 'Breath',
  description: 'Air drawn in before a gesture.',
  stem: 'textures',
  params: {
    ...cueParams({ note: 74, length: 1.2, send: 0.2 }),
    sweep: param.number({
      label: 'Sweep',
      help: 'How far its band travels: upward to breathe in, downward to breathe out.',
      min: -24,
      max: 24,
      unit: 'semitones',
      default: 7,
      stage: 'baked',
    }),
    swell: param.amount({ label: 'Swell', help: 'How late it is fullest.', default: 0.6, stage: 'baked' }),
    air: param.amount({ label: 'Air', help: 'The hiss above its body.', default: 0.4 }),
  },

  play(patch, { params: { length, sweep, swell }, hertz, random, follow }) {
    const air = follow('air');
    const fullest = mix(0.08, 0.92, swell) * length;
    const swelling = envelope(length, fullest, length - fullest);
    const unsteady = wander(random, 7);
    const centre = (seconds: number): number => hertz * interval(sweep * (seconds / length - 0.5));

    const noise = patch.noise();
    const mouth = FORMANTS.map(({ ratio, quality, gain }, index) =>
      patch.gain(
        patch.bandpass(noise, (seconds) => ratio * centre(seconds), quality),
        (seconds) => gain * (2 * air(seconds)) ** (index / 2),
      ),
    );
    // Slow air is dull; it brightens as the breath fills.
    const softened = patch.lowpass(
      patch.sum(...mouth),
      (seconds) => centre(seconds) * mix(2.5, mix(5, 14, air(seconds)), swelling(seconds)),
    );
    return patch.gain(softened, (seconds) => NATURAL_GAIN * swelling(seconds) * (1 + 0.12 * unsteady(seconds)));
  },
});
