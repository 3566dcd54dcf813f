import { clamp } from '../math/scalar';

export type Rgb = readonly [red: number, green: number, blue: number];

export const HEX_COLOUR = /^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$/;

/** `#FED` becomes `#ffeedd`. */
export function normaliseHex(hex: string): string {
  return (hex.length === 4 ? hex.replace(/[0-9a-f]/gi, '$&$&') : hex).toLowerCase();
}

export function eachChannel(value: (channel: number) => number): Rgb {
  return [value(0), value(1), value(2)];
}

export function toLinear(encoded: number): number {
  return encoded <= 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4;
}

export function toEncoded(linear: number): number {
  return linear <= 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055;
}

/** sRGB-encoded channels from 0 to 1. */
export function hexToEncoded(hex: string): Rgb {
  const digits = normaliseHex(hex);
  return eachChannel((channel) => parseInt(digits.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255);
}

export function hexToLinear(hex: string): Rgb {
  const encoded = hexToEncoded(hex);
  return eachChannel((channel) => toLinear(encoded[channel]));
}

export function linearToHex(colour: Rgb): string {
  const bytes = colour.map((linear) => Math.round(255 * toEncoded(clamp(linear))));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function luminance([red, green, blue]: Rgb): number {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The same hue, with no more than some luminance. */
export function darkenedTo(hex: string, most: number): string {
  const colour = hexToLinear(hex);
  return linearToHex(eachChannel((c) => colour[c] * Math.min(1, most / luminance(colour))));
}
