import type { Color, ColorStop } from 'ag-psd';
import { eachChannel, type Rgb } from '../../../basics/colour/srgb';
import { clamp, mix } from '../../../basics/math/scalar';

/** Undefined for one in a space other than RGB or grey. */
export function rgbOf(colour: Color | undefined): Rgb | undefined {
  if (!colour || 'c' in colour) return undefined;
  if ('r' in colour) return [colour.r / 255, colour.g / 255, colour.b / 255];
  if ('fr' in colour) return [colour.fr, colour.fg, colour.fb];
  return 'k' in colour ? eachChannel(() => 1 - colour.k / 255) : undefined;
}

/** The colour at a share of a gradient's length. Undefined if a stop cannot be read. */
export function gradientOf(stops: readonly ColorStop[] = [], isReversed = false): ((share: number) => Rgb) | undefined {
  const sorted = stops.toSorted((a, b) => a.location - b.location);
  const colours = sorted.flatMap(({ color }) => (rgbOf(color) ? [rgbOf(color)!] : []));
  if (!stops.length || colours.length < stops.length) return undefined;
  return (share) => {
    const at = isReversed ? 1 - share : share;
    const next = sorted.findIndex(({ location }) => location > at);
    if (next < 1) return colours.at(next)!;
    const [{ location: from }, { location: to, midpoint }] = [sorted[next - 1], sorted[next]];
    const [along, half] = [(at - from) / (to - from), clamp(midpoint, 0.05, 0.95)];
    const eased = along < half ? along / half / 2 : 1 - (1 - along) / (1 - half) / 2;
    return eachChannel((i) => mix(colours[next - 1][i], colours[next][i], eased));
  };
}
