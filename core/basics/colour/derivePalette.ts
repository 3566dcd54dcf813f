import { DEFAULT_PALETTE, type Palette } from './palette';
import { hexToEncoded, hexToLinear, luminance } from './srgb';

/** Mineral pigments, in order of preference: vermilion, its lighter grade for dark paper, gold and azurite. */
const ACCENTS = [DEFAULT_PALETTE.accent, '#e2604a', '#d4a84b', '#2f5d8a'];
/** WCAG's contrast ratio for shapes. */
const CLEAR_OF_PAPER = 3;
/** A distance between sRGB colours whose channels run from 0 to 1. */
const CLEAR_OF_INK = 0.35;

function contrast(a: string, b: string): number {
  const [darker, lighter] = [a, b].map((hex) => luminance(hexToLinear(hex)) + 0.05).sort((x, y) => x - y);
  return lighter / darker;
}

function distance(a: string, b: string): number {
  const [from, to] = [a, b].map(hexToEncoded);
  return Math.hypot(...from.map((value, channel) => value - to[channel]));
}

/** A palette whose shades and washes all follow two colours, with the first accent that stands clear of both. */
export function derivePalette({ paper, ink, pigments }: Pick<Palette, 'paper' | 'ink' | 'pigments'>): Palette {
  const clearness = ACCENTS.map((accent) =>
    Math.min(1, contrast(accent, paper) / CLEAR_OF_PAPER, distance(accent, ink) / CLEAR_OF_INK),
  );
  return { paper, ink, accent: ACCENTS[clearness.indexOf(Math.max(...clearness))], ...(pigments && { pigments }) };
}
