import type { Random } from '../../../basics/math/random';
import { mix, smoothstep } from '../../../basics/math/scalar';
import { need } from '../../../basics/params/needs';
import { param } from '../../../basics/params/spec';
import { type Ping, scatter } from '../../../engine/sound/synthesis/pings';
import { envelope, wander } from '../../../engine/sound/synthesis/shapes';
import { defineVoice } from '../../../engine/sound/synthesis/voice';
import { interval, ringDown } from '../../../engine/sound/units';
import { cueParams } from '../../../piece/cueParams';

const NATURAL_GAIN = 0.3;
const MOST_BUBBLES_A_SECOND = 30;
const CHIRP_SECONDS = 0.045;

/** The bubble that a drop traps rings higher as it nears the surface, and comes to rest on the note. */
function dropOf(hertz: number, rise: number): Ping[] {
  const glide = (seconds: number): number => interval(-rise * (1 - Math.min(1, seconds / CHIRP_SECONDS)) ** 2);
  return [
    { start: 0, hertz, gain: 1, attack: 0.005, ring: 0.24, glide },
    { start: 0, hertz: hertz / 4, gain: 0.3, attack: 0.005, ring: 0.09 },
  ];
}

/** Larger bubbles are lower, louder and longer. They thin out as the water calms. */
function* bubblesOf(random: Random, length: number, hertz: number, amount: number): Generator<Ping> {
  for (const start of scatter(random, MOST_BUBBLES_A_SECOND, length)) {
    const stirred = (1 - start / length) ** 1.2;
    if (random() > amount * stirred) continue;
    const size = random();
    const ring = mix(0.05, 0.16, size);
    const lift = random(0.2, 0.7) / ring;
    yield {
      start: start + CHIRP_SECONDS,
      hertz: hertz * interval(mix(-5, -29, size)),
      gain: mix(0.2, 0.5, size) * random(0.3, 1) * mix(0.5, 1, stirred),
      attack: 0.005,
      ring,
      glide: (seconds) => 1 + lift * seconds,
    };
  }
}

export const water = defineVoice({
  name: 'water',
  label: 'Water',
  description: 'A drop meeting still water, and the muffled bubbles under it.',
  stem: 'textures',
  params: {
    ...cueParams({ note: 86, length: 2.5, send: 0.3 }),
    drip: param.amount({ label: 'Drip', help: 'The level of the drop itself.', default: 0.8, stage: 'baked' }),
    bubbles: param.amount({ label: 'Bubbles', help: 'How many bubbles follow.', default: 0.4, stage: 'baked' }),
    rise: param.number({
      label: 'Rise',
      help: 'How far the drop’s chirp climbs to reach its note.',
      min: 0,
      max: 24,
      unit: 'semitones',
      default: 10,
      stage: 'baked',
      needs: [need.given('drip', 'Needs some drip.')],
    }),
    depth: param.amount({
      label: 'Depth',
      help: 'How muffled the bubbles are.',
      default: 0.6,
      needs: [need.given('bubbles', 'Needs some bubbles.')],
    }),
  },

  play(patch, { params: { length, drip, bubbles, rise }, hertz, random, follow }) {
    const depth = follow('depth');
    const splash = patch.gain(
      patch.bandpass(patch.noise(), 3 * hertz, 1.2),
      (seconds) => 0.5 * smoothstep(0, 0.005, seconds) * ringDown(seconds, 0.05),
    );
    const drop = patch.sum(patch.pings(dropOf(hertz, rise)), splash);

    const stirring = envelope(length, 0.25, 0.8 * length);
    const eddy = wander(random, 6);
    const murmur = patch.gain(
      patch.bandpass(patch.noise(), (seconds) => (hertz / 5) * interval(5 * eddy(seconds)), 3),
      (seconds) => 0.18 * bubbles * stirring(seconds),
    );
    const underwater = patch.lowpass(
      patch.sum(patch.pings(bubblesOf(random, length, hertz, bubbles)), murmur),
      (seconds) => hertz * interval(mix(12, -18, depth(seconds))),
    );
    const closing = (seconds: number): number => smoothstep(length, 0.7 * length, seconds);
    return patch.gain(patch.sum(patch.gain(drop, drip), underwater), (seconds) => NATURAL_GAIN * closing(seconds));
  },
});
