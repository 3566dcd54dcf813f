import { eachChannel, type Rgb } from '../../../basics/colour/srgb';
import { clamp, mix } from '../../../basics/math/scalar';

/** Degrees, then two percentages. */
export type Hsl = readonly [hue: number, saturation: number, lightness: number];

const CHANNEL_TURNS = [0, 8, 4];

export function hslToRgb([hue, saturation, lightness]: Hsl): Rgb {
  const swing = (saturation / 100) * Math.min(lightness, 100 - lightness);
  return eachChannel((channel) => {
    const sector = (CHANNEL_TURNS[channel] + hue / 30 + 12) % 12;
    return (lightness - swing * clamp(Math.min(sector - 3, 9 - sector), -1, 1)) / 100;
  });
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  return eachChannel((channel) => mix(from[channel], to[channel], share));
}

/** A colour under more or less light, as `#rrggbb`. This is the one place where colours are rounded. */
export function lit([red, green, blue]: Rgb, light = 1): string {
  const byte = (value: number): number => Math.round(255 * clamp(value * light));
  return `#${((1 << 24) | (byte(red) << 16) | (byte(green) << 8) | byte(blue)).toString(16).slice(1)}`;
}
