import type { Rgb } from '../../colour/srgb';
import { mix } from '../../math/scalar';
import type { Harmony } from '../colour/harmony';
import { blend } from '../colour/hsl';

export type Glaze = Readonly<Record<'body' | 'deep' | 'thin' | 'light' | 'iron' | 'gold', Rgb>>;

/** The darkest colour stains the seams and the next the fine cracks. The rest are the glaze. */
export function glazeColours(harmony: Harmony, tone: number): Glaze {
  const steps = harmony.colours.length - 1;
  const deepest = Math.min(2, steps) / steps;
  const at = (share: number, variant = 0): Rgb => harmony.tone(mix(deepest, 1, share), variant);
  const shade = tone - 0.5;
  return {
    // Seen through its own depth, a glaze is a little greyer than its colour.
    body: blend(at(tone, shade), [0.68, 0.68, 0.64], 0.12),
    deep: at(0.3 * tone, shade - 0.8),
    thin: blend(at(1, shade), harmony.tone(deepest / 2, 1), 0.2),
    light: blend(at(1), [1, 1, 1], 0.7),
    iron: harmony.tone(0),
    gold: harmony.tone(deepest / 2),
  };
}
