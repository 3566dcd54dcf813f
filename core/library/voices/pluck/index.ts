import { mix, smoothstep } from '../../../basics/math/scalar';
import { need } from '../../../basics/params/needs';
import { param } from '../../../basics/params/spec';
import { envelope } from '../../../engine/sound/synthesis/shapes';
import { defineVoice } from '../../../engine/sound/synthesis/voice';
import { interval, ringDown } from '../../../engine/sound/units';
import { cueParams } from '../../../piece/cueParams';
import { karplusStrong } from './karplusStrong';

const NATURAL_GAIN = 0.125;
const LONGEST_SECONDS = 15;
const SLIDE_SECONDS = 0.3;
/** A string swings in two planes, slightly out of tune: one gives the attack, the other the long aftersound. */
const PLANES = [
  { semitones: 0.025, ring: 0.45, gain: 1 },
  { semitones: -0.005, ring: 1.5, gain: 0.6 },
];
const SOUNDBOARD = [
  { hertz: 190, quality: 4, gain: 0.5 },
  { hertz: 470, quality: 5, gain: 0.6 },
];

const common = cueParams({ note: 50, length: 4, send: 0.45 });

export const pluck = defineVoice({
  name: 'pluck',
  label: 'Pluck',
  description: 'A silk string on a long wooden zither.',
  stem: 'melody',
  params: {
    ...common,
    length: { ...common.length, max: LONGEST_SECONDS },
    brightness: param.amount({
      label: 'Brightness',
      help: 'From the flesh of the finger to the nail.',
      default: 0.5,
      stage: 'baked',
    }),
    slide: param.number({
      label: 'Slide',
      help: 'How far the note slides once it has sounded.',
      min: -12,
      max: 12,
      unit: 'semitones',
      default: 0,
      stage: 'baked',
    }),
    slideAfter: param.number({
      label: 'Slide after',
      help: 'How long the note holds before it slides.',
      min: 0.02,
      max: 10,
      usual: [0.05, 2],
      unit: 'seconds',
      default: 0.45,
      stage: 'baked',
      needs: [need.given('slide', 'Needs a slide.')],
    }),
  },

  play(patch, { params: { length, brightness, slide, slideAfter }, hertz, random }) {
    const bend = (seconds: number): number =>
      interval(slide * smoothstep(slideAfter, slideAfter + SLIDE_SECONDS, seconds));
    const position = random(0.12, 0.17);
    const seed = random(0, 2 ** 31);
    const planes = PLANES.map(({ semitones, ring, gain }) => {
      const string = { hertz: hertz * interval(semitones), bend, ring: ring * length, brightness, position, seed };
      return patch.gain(
        patch.samples((samples) => karplusStrong(samples, string)),
        gain,
      );
    });
    const finger = patch.gain(
      patch.bandpass(patch.noise(), mix(500, 2600, brightness), 0.7),
      (seconds) => 1.2 * ringDown(seconds, 0.045),
    );
    const bridge = patch.sum(...planes, finger);
    const board = SOUNDBOARD.map((mode) => patch.gain(patch.bandpass(bridge, mode.hertz, mode.quality), mode.gain));
    const damped = envelope(length, 0.005, 0.3 * length);
    return patch.gain(patch.sum(bridge, ...board), (seconds) => NATURAL_GAIN * damped(seconds));
  },
});
