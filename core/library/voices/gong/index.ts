import { mix, smoothstep } from '../../../basics/math/scalar';
import { param } from '../../../basics/params/spec';
import { envelope } from '../../../engine/sound/synthesis/shapes';
import { defineVoice } from '../../../engine/sound/synthesis/voice';
import { ringDown } from '../../../engine/sound/units';
import { cueParams } from '../../../piece/cueParams';

const NATURAL_GAIN = 0.16;
const HIGHEST_PARTIAL_HERTZ = 12_000;
/** The modes of a bossed bronze plate: frequency as a multiple of the note, and strength. */
const MODES = [
  [1, 1],
  [1.52, 0.42],
  [2.02, 0.7],
  [2.71, 0.5],
  [3.03, 0.36],
  [3.93, 0.4],
  [4.79, 0.27],
  [5.86, 0.25],
  [7.11, 0.19],
  [8.47, 0.15],
  [10.3, 0.12],
  [12.6, 0.09],
  [15.7, 0.07],
  [19.4, 0.05],
] as const;
/** The weaker of a pair, against the stronger. Equal ones would beat down to silence. */
const TWIN_GAIN = 0.4;

export const gong = defineVoice({
  name: 'gong',
  label: 'Gong',
  description: 'A low bronze gong under a padded mallet.',
  stem: 'melody',
  params: {
    ...cueParams({ note: 38, length: 7, send: 0.4 }),
    strike: param.amount({ label: 'Strike', help: 'A harder mallet is brighter.', default: 0.4, stage: 'baked' }),
    beating: param.amount({ label: 'Beating', help: 'How fast its partials throb.', default: 0.5, stage: 'baked' }),
    shimmer: param.amount({
      label: 'Shimmer',
      help: 'The wash that blooms after the strike.',
      default: 0.35,
      stage: 'baked',
    }),
  },

  play(patch, { params: { length, strike, beating, shimmer }, hertz, random }) {
    const modes = MODES.filter(([ratio]) => ratio * hertz < HIGHEST_PARTIAL_HERTZ);
    const partials = modes.flatMap(([ratio, strength], index) => {
      const isNote = index === 0;
      const centre = hertz * ratio * (isNote ? 1 : random(0.994, 1.006));
      const beatHertz = 2 * beating * random(0.45, 0.75) * ratio ** 0.6;
      // The note's pair stays close enough that the two are heard as one pitch.
      const split = isNote ? Math.min(beatHertz, 0.008 * hertz) : beatHertz;
      const ring = (1.7 * length) / ratio ** 0.5;
      const seconds = Math.min(length, 1.2 * ring);
      const held = envelope(seconds, 0.005, 0.35 * seconds);
      const gain = NATURAL_GAIN * strength * ratio ** mix(-0.7, 0.25, strike) * (isNote ? 1 : random(0.8, 1.2));
      // The upper modes are fed by the lower ones, so part of each arrives after the mallet has gone.
      const late = shimmer * smoothstep(2, 9, ratio);
      const bloomSeconds = random(0.25, 0.7);
      const level = (time: number): number =>
        gain * held(time) * ringDown(time, ring) * (1 - 0.6 * late + 2.5 * late * smoothstep(0, bloomSeconds, time));
      return [
        patch.sine(centre - (split * TWIN_GAIN ** 2) / (1 + TWIN_GAIN ** 2), level, seconds),
        patch.sine(centre + split / (1 + TWIN_GAIN ** 2), (time) => TWIN_GAIN * level(time), seconds),
      ];
    });

    const whole = envelope(length, 0.005, 0.35 * length);
    const mallet = patch.gain(
      patch.lowpass(patch.bandpass(patch.noise(), hertz * mix(2, 7, strike), 0.8), hertz * mix(6, 30, strike)),
      (time) => NATURAL_GAIN * mix(1, 2.2, strike) * whole(time) * ringDown(time, 0.16),
    );
    const washHertz = (time: number): number => hertz * mix(20, 9, time / length);
    const wash = patch.gain(
      patch.bandpass(patch.bandpass(patch.noise(), washHertz, 2), washHertz, 1.2),
      (time) => NATURAL_GAIN * 0.5 * shimmer * whole(time) * smoothstep(0, 0.6, time) * ringDown(time, 0.8 * length),
    );
    return patch.sum(...partials, mallet, wash);
  },
});
