import { completePalette, type Palette } from '../../basics/colour/palette';
import { pigmentNamed } from '../../basics/colour/pigments';
import { eachChannel, hexToEncoded, type Rgb } from '../../basics/colour/srgb';
import { mix } from '../../basics/math/scalar';

const STEPS_BETWEEN_SWATCHES = 8;
/** A colour nearer than this to some strength of the ink cannot be told from it. */
const DISTINCT = 0.06;
/** Other pigments mix into colours that are like none of them. Among those, the accent is no further off than this. */
const LIKE_ACCENT = 0.1;
/** Colours are sorted by this many of the top bits of each channel. */
const BITS = 5;

/** From 0 for the same colour to 1 for black against white. */
export function contrast(a: Rgb, b: Rgb): number {
  return Math.sqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2) / 3);
}

function rampThrough(stops: readonly Rgb[]): Rgb[] {
  return stops
    .slice(1)
    .flatMap((to, index) =>
      Array.from({ length: STEPS_BETWEEN_SWATCHES + 1 }, (_, step) =>
        eachChannel((c) => mix(stops[index][c], to[c], step / STEPS_BETWEEN_SWATCHES)),
      ),
    );
}

/** Whether a pigment is the accent, or cannot be told from it, as the traditional vermilion cannot. */
export function isAccentPigment(palette: Palette, name: string): boolean {
  const colour = name === 'accent' ? palette.accent : pigmentNamed(palette, name)?.colour;
  return colour !== undefined && contrast(hexToEncoded(colour), hexToEncoded(palette.accent)) < DISTINCT;
}

/** Every strength of the palette's other pigments, whether they cover the paper or stain it. */
function otherPigments(palette: Palette): Rgb[] {
  const paper = hexToEncoded(palette.paper);
  return Object.keys(palette.pigments ?? {}).flatMap((name) => {
    if (isAccentPigment(palette, name)) return [];
    const full = hexToEncoded(pigmentNamed(palette, name)!.colour);
    const half = eachChannel((c) => Math.sqrt(paper[c] * full[c]));
    return [...rampThrough([paper, full]), ...rampThrough([paper, half, full])];
  });
}

/** Gives a test of whether a colour is the palette's accent, at any strength, rather than its ink or another pigment. */
export function accentTest(palette: Palette): (colour: Rgb) => boolean {
  const { paper, inkPale, inkMid, ink, accentHaze, accent } = completePalette(palette);
  const [inks, accents] = [
    [paper, inkPale, inkMid, ink],
    [paper, accentHaze, accent],
  ].map((swatches) => rampThrough(swatches.map(hexToEncoded)));
  const others = otherPigments(palette);
  const known = new Map<number, boolean>();
  return (colour) => {
    const key = colour.reduce((sum, channel) => (sum << BITS) + Math.round(channel * (2 ** BITS - 1)), 0);
    if (!known.has(key)) {
      const [fromInk, fromAccent] = [inks, accents].map((ramp) =>
        Math.min(...ramp.map((stop) => contrast(stop, colour))),
      );
      const isOther = (stop: Rgb): boolean => fromAccent > LIKE_ACCENT || contrast(stop, colour) < fromAccent;
      known.set(key, fromInk > DISTINCT && fromAccent < fromInk && !others.some(isOther));
    }
    return known.get(key)!;
  };
}
