import type { FullPalette } from '../../basics/colour/palette';
import { eachChannel, hexToEncoded, type Rgb } from '../../basics/colour/srgb';
import { mix } from '../../basics/math/scalar';

const STEPS_BETWEEN_SWATCHES = 8;
/** A colour nearer than this to some strength of the ink cannot be told from it. */
const DISTINCT = 0.06;
/** Colours are sorted by this many of the top bits of each channel. */
const BITS = 5;

/** From 0 for the same colour to 1 for black against white. */
export function contrast(a: Rgb, b: Rgb): number {
  return Math.sqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2) / 3);
}

function rampThrough(...swatches: string[]): Rgb[] {
  const stops = swatches.map(hexToEncoded);
  return stops
    .slice(1)
    .flatMap((to, index) =>
      Array.from({ length: STEPS_BETWEEN_SWATCHES + 1 }, (_, step) =>
        eachChannel((c) => mix(stops[index][c], to[c], step / STEPS_BETWEEN_SWATCHES)),
      ),
    );
}

/** Gives a test of whether a colour is the palette's accent, at any strength, rather than its ink. */
export function accentTest({ paper, inkPale, inkMid, ink, accentHaze, accent }: FullPalette): (colour: Rgb) => boolean {
  const ramps = [rampThrough(paper, inkPale, inkMid, ink), rampThrough(paper, accentHaze, accent)];
  const known = new Map<number, boolean>();
  return (colour) => {
    const key = colour.reduce((sum, channel) => (sum << BITS) + Math.round(channel * (2 ** BITS - 1)), 0);
    if (!known.has(key)) {
      const [fromInk, fromAccent] = ramps.map((ramp) => Math.min(...ramp.map((stop) => contrast(stop, colour))));
      known.set(key, fromInk > DISTINCT && fromAccent < fromInk);
    }
    return known.get(key)!;
  };
}
