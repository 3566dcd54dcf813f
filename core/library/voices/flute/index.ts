import { mix, smoothstep, TAU } from '../../../basics/math/scalar';
import { param } from '../../../basics/params/spec';
import { envelope, wander } from '../../../engine/sound/synthesis/shapes';
import { defineVoice } from '../../../engine/sound/synthesis/voice';
import { interval, ringDown } from '../../../engine/sound/units';
import { cueParams } from '../../../piece/cueParams';

const NATURAL_GAIN = 0.11;
const HARMONIC_GAINS = [1, 0.2, 0.13, 0.035, 0.02];
const HIGHEST_HARMONIC_HERTZ = 16_000;
const SCOOP_SECONDS = 0.2;
const DEEPEST_VIBRATO_SEMITONES = 0.35;

export const flute = defineVoice({
  name: 'flute',
  label: 'Flute',
  description: 'An end-blown bamboo flute, as much air as tone.',
  stem: 'melody',
  params: {
    ...cueParams({ note: 69, length: 3, send: 0.55 }),
    scoop: param.number({
      label: 'Scoop',
      help: 'How far below the note it starts.',
      min: 0,
      max: 4,
      unit: 'semitones',
      default: 0.8,
      stage: 'baked',
    }),
    vibrato: param.amount({ label: 'Vibrato', help: 'It comes in once the note has settled.', default: 0.35 }),
    air: param.amount({ label: 'Air', help: 'The breath around the tone.', default: 0.4 }),
    brightness: param.amount({ label: 'Brightness', help: 'The strength of its harmonics.', default: 0.5 }),
  },

  play(patch, { params: { length, scoop }, hertz, random, follow }) {
    const [vibrato, air, brightness] = (['vibrato', 'air', 'brightness'] as const).map(follow);
    const scoopSeconds = Math.min(SCOOP_SECONDS, length / 4);
    const vibratoHertz = random(4.4, 5.2);
    const [hurry, drift, support] = [1.2, 3, 2.2].map((rate) => wander(random, rate));
    const waver = (seconds: number): number =>
      vibrato(seconds) * smoothstep(0.4, 1.4, seconds) * Math.sin(TAU * vibratoHertz * seconds + 0.8 * hurry(seconds));
    const pitch = (seconds: number): number => {
      const below = scoop * (1 - Math.min(1, seconds / scoopSeconds)) ** 2;
      return hertz * interval(DEEPEST_VIBRATO_SEMITONES * waver(seconds) + 0.02 * drift(seconds) - below);
    };
    const tongued = envelope(length, 0.16, Math.min(0.45 * length, 1.2));
    const blown = (seconds: number): number =>
      tongued(seconds) *
      mix(0.7, 1, Math.sin((Math.PI * seconds) / length)) *
      (1 + 0.07 * support(seconds) + 0.25 * waver(seconds));

    const gains = HARMONIC_GAINS.filter((_, index) => (index + 1) * hertz < HIGHEST_HARMONIC_HERTZ);
    const harmonics = gains.map((gain, index) => {
      const flicker = wander(random, 13);
      // Harmonics grow faster than the note as the player leans in, and are the first to go.
      const colour = (seconds: number): number => (2 * brightness(seconds) * blown(seconds)) ** (0.6 * index);
      return patch.sine(
        (seconds) => (index + 1) * pitch(seconds),
        (seconds) => gain * blown(seconds) * colour(seconds) * (1 + 0.06 * index * flicker(seconds)),
      );
    });

    // The bore rings the breath at the note's own harmonics; a little escapes past the edge unpitched.
    const noise = patch.noise();
    const bore = [1, 2, 3].map((harmonic) =>
      patch.gain(
        patch.bandpass(noise, (seconds) => harmonic * pitch(seconds), 22),
        2.4 / harmonic,
      ),
    );
    const edge = patch.gain(patch.lowpass(patch.bandpass(patch.noise(), 1800 + hertz, 0.9), 6000), 0.2);
    const breathed = envelope(length, 0.04, Math.min(0.3 * length, 0.7));
    const breath = patch.gain(
      patch.sum(...bore, edge),
      (seconds) => air(seconds) * breathed(seconds) * (0.3 + 0.7 * blown(seconds) + 2 * ringDown(seconds, 0.6)),
    );
    return patch.gain(patch.sum(...harmonics, breath), NATURAL_GAIN);
  },
});
