import type { Random } from '../../../basics/math/random';
import { mix } from '../../../basics/math/scalar';
import { param } from '../../../basics/params/spec';
import { type Ping, scatter } from '../../../engine/sound/synthesis/pings';
import { envelope, type Shape, wander } from '../../../engine/sound/synthesis/shapes';
import { defineVoice } from '../../../engine/sound/synthesis/voice';
import { interval } from '../../../engine/sound/units';
import { cueParams } from '../../../piece/cueParams';

const NATURAL_GAIN = 0.05;
const MOST_GRAINS_A_SECOND = 220;

interface Travel {
  readonly length: number;
  readonly hertz: number;
  readonly speed: Shape;
  readonly dryness: Shape;
}

/** Single bristles catching on the tooth: many faint ones and a few that stand out. */
function* grainsOf(random: Random, { length, hertz, speed, dryness }: Travel): Generator<Ping> {
  for (const start of scatter(random, MOST_GRAINS_A_SECOND, length)) {
    const dry = dryness(start);
    if (random() > (0.02 + 0.98 * dry * dry) * mix(0.3, 1, speed(start))) continue;
    yield {
      start,
      hertz: hertz * interval(random(-2, 22)),
      gain: mix(0.5, 1.3, dry) * mix(0.15, 1, random() ** 3),
      attack: 0.0002,
      ring: random(0.002, 0.007),
    };
  }
}

export const brush = defineVoice({
  name: 'brush',
  label: 'Brush',
  description: 'Bristles on paper, from a wet whisper to a dry rasp.',
  stem: 'textures',
  params: {
    ...cueParams({ note: 93, length: 2, send: 0.12 }),
    speed: param.amount({ label: 'Speed', help: 'A faster brush is louder and brighter.', default: 0.6 }),
    dryness: param.amount({ label: 'Dryness', help: 'A drier brush rasps and crackles.', default: 0.35 }),
    grain: param.amount({ label: 'Grain', help: 'The level of single bristles catching.', default: 0.5 }),
    weight: param.amount({ label: 'Weight', help: 'The low rub of a big brush pressed down.', default: 0.5 }),
  },

  play(patch, { params: { length }, hertz, random, follow }) {
    const [speed, dryness, grain, weight] = (['speed', 'dryness', 'grain', 'weight'] as const).map(follow);
    const contact = envelope(length, 0.04, 0.14);
    const hand = wander(random, 5);
    const tooth = wander(random, 70);
    const centre = (seconds: number): number =>
      hertz * interval(9 * (speed(seconds) - 0.6) + 8 * (dryness(seconds) - 0.35) + hand(seconds));

    const band = patch.bandpass(patch.noise(), centre, 0.9);
    const hiss = patch.gain(
      patch.lowpass(band, (seconds) => centre(seconds) * mix(1.8, 4.5, dryness(seconds))),
      (seconds) => 1 + mix(0.1, 0.6, dryness(seconds)) * tooth(seconds),
    );
    const rub = patch.gain(
      patch.lowpass(patch.bandpass(patch.noise(), hertz / 6, 1.3), hertz / 2),
      (seconds) => weight(seconds) * mix(1.2, 0.4, dryness(seconds)),
    );
    const grains = patch.gain(
      patch.pings(grainsOf(random, { length, hertz, speed, dryness })),
      (seconds) => 9 * grain(seconds),
    );
    return patch.gain(
      patch.sum(hiss, rub, grains),
      (seconds) => NATURAL_GAIN * contact(seconds) * mix(0.06, 1, speed(seconds) ** 0.7) * (1 + 0.15 * hand(seconds)),
    );
  },
});
