import { eachChannel, type Rgb } from '../../../basics/colour/srgb';
import { mix } from '../../../basics/math/scalar';
import type { Harmony } from '../colour/harmony';
import { blend } from '../colour/hsl';

const CLAY = [1.01, 1, 0.96];

export type Glaze = Readonly<Record<'body' | 'deep' | 'thin' | 'light' | 'iron' | 'gold', Rgb>> & {
  /** Colours of the user's own that none of these shows. */
  readonly splashes: readonly Rgb[];
};

/** The darkest colour stains the seams and the next the fine cracks. The rest are the glaze. */
export function glazeColours(harmony: Harmony, tone: number): Glaze {
  const steps = harmony.colours.length - 1;
  const deepest = Math.min(2, steps) / steps;
  const at = (share: number, variant = 0): Rgb => harmony.tone(mix(deepest, 1, share), variant);
  const shade = tone - 0.5;
  // Seen through its own bubbles, and over dark clay, a glaze is greyer than its colour.
  const clouded = (colour: Rgb): Rgb =>
    blend(
      colour,
      eachChannel((i) => (0.3 * colour[0] + 0.55 * colour[1] + 0.15 * colour[2]) * CLAY[i]),
      0.42,
    );
  return {
    body: clouded(at(tone, shade)),
    deep: clouded(at(0.3 * tone, shade - 1.2)),
    thin: clouded(blend(at(1, shade), harmony.tone(deepest / 2, 1), 0.15)),
    light: blend(at(1), [1, 1, 1], 0.7),
    iron: harmony.tone(0),
    gold: harmony.tone(deepest / 2),
    splashes: harmony
      .missedBy([0, deepest / 2, ...[tone, 0.3 * tone, 1].map((share) => mix(deepest, 1, share))])
      .map((share) => harmony.tone(share)),
  };
}
