import { eachChannel, hexToEncoded, luminance, type Rgb } from '../../../basics/colour/srgb';
import { createRandom, hashSeed } from '../../../basics/math/random';
import { clamp } from '../../../basics/math/scalar';
import { blend, type Hsl, hslToRgb, lit } from './hsl';
import { CRAFT_PALETTE_NAMES, namedPalette, type TexturePalette } from './palettes';

// A little inside 20 to 45% and 30 to 85%, which must still hold after rounding to bytes.
const SATURATION = [21.5, 43.5] as const;
const LIGHTNESS = [30.5, 84.5] as const;
const SHIFT = { hue: 2, saturation: 1.5, lightness: 1.2 };
const VARIANT_LIGHTNESS = 7;
/** A colour that makes up less of a mixture than this cannot be told in it. */
const LEAST_PART = 1 / 3;
/** The most that a seed shifts a channel. */
const SHIFT_REACH = 6 / 255;

export interface Harmony {
  /** The base colours as `#rrggbb`, from dark to light. */
  readonly colours: readonly string[];
  /** A colour from the darkest (0) to the lightest (1), and a darker (-1) or lighter (1) variant of it. Not rounded. */
  tone(share: number, variant?: number): Rgb;
  /** The shares of the user's own colours that do not show in the tones at these shares. A craft must find them a place. */
  missedBy(shares: readonly number[]): number[];
}

/** A base colour, by its variant. */
type Swatch = (variant: number) => Rgb;

function namedSwatches(name: Exclude<TexturePalette, readonly string[]>, seed: number): Swatch[] {
  const random = createRandom(hashSeed(seed, 'harmony'));
  const { bases, isInk } = namedPalette(name);
  return bases.map((base) => {
    const [hue, saturation, lightness] = Object.values(SHIFT).map((most, i) => base[i] + random(-most, most));
    return (variant) => {
      const free: Hsl = [hue, saturation, lightness + variant * VARIANT_LIGHTNESS];
      return hslToRgb(isInk ? free : [hue, clamp(free[1], ...SATURATION), clamp(free[2], ...LIGHTNESS)]);
    };
  });
}

function ownSwatches(colours: readonly string[]): Swatch[] {
  const bases = colours.map(hexToEncoded).sort((a, b) => luminance(a) - luminance(b));
  // One colour alone could show no pattern, so it gets a shadow and a tint.
  if (bases.length === 1)
    bases.splice(0, 1, blend(bases[0], [0, 0, 0], 0.55), bases[0], blend(bases[0], [1, 1, 1], 0.3));
  return bases.map((base) => (variant) => eachChannel((i) => clamp(base[i] + (variant * VARIANT_LIGHTNESS) / 100)));
}

/** Which colours are left from a named palette that the user began with. They were never asked for, so need not show. */
function leftOver(swatches: readonly Swatch[]): boolean[] {
  const isNear = (a: Rgb, b: Rgb): boolean => a.every((channel, i) => Math.abs(channel - b[i]) <= SHIFT_REACH);
  const matches = CRAFT_PALETTE_NAMES.map((name) => {
    const bases = namedPalette(name).bases.map(hslToRgb);
    return swatches.map((swatch) => bases.some((base) => isNear(base, swatch(0))));
  });
  return matches.find((each) => each.filter(Boolean).length >= Math.max(2, swatches.length / 2)) ?? [];
}

/** A named palette, shifted a little by the seed and held within bounds, or the user's colours just as they are. */
export function harmonise(palette: TexturePalette, seed: number): Harmony {
  const swatches = typeof palette === 'string' ? namedSwatches(palette, seed) : ownSwatches(palette);
  return {
    colours: swatches.map((swatch) => lit(swatch(0))),
    tone(share, variant = 0) {
      const at = clamp(share) * (swatches.length - 1);
      const below = Math.min(Math.floor(at), swatches.length - 2);
      return blend(swatches[below](variant), swatches[below + 1](variant), at - below);
    },
    missedBy(shares) {
      if (typeof palette === 'string' || palette.length < 2) return [];
      const [steps, isLeftOver] = [swatches.length - 1, leftOver(swatches)];
      const shows = (index: number): boolean =>
        shares.some((share) => 1 - Math.abs(clamp(share) * steps - index) >= LEAST_PART);
      return swatches.flatMap((_, index) => (shows(index) || isLeftOver[index] ? [] : index / steps));
    },
  };
}
