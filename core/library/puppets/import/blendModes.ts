import type { BlendMode } from 'ag-psd';
import { eachChannel, type Rgb } from '../../../basics/colour/srgb';
import { clamp, mix } from '../../../basics/math/scalar';

/** The colour that `top` gives where it lies solid on `under`. Channels are encoded, from 0 to 1. */
export type Blend = (under: Rgb, top: Rgb) => Rgb;
type ChannelBlend = (under: number, top: number) => number;

export const lumaOf = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;
const chromaOf = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);

/** What would pass black or white is drawn toward grey, so that the hue stays. */
export function withLuma(colour: Rgb, luma: number): Rgb {
  const offsets = eachChannel((i) => colour[i] - lumaOf(colour));
  const room = offsets.map((offset) => (offset ? (offset > 0 ? 1 - luma : luma) / Math.abs(offset) : 1));
  return eachChannel((i) => luma + offsets[i] * Math.min(1, ...room));
}

function withChroma(colour: Rgb, chroma: number): Rgb {
  return eachChannel((i) => ((colour[i] - Math.min(...colour)) * chroma) / (chromaOf(colour) || 1));
}

const multiply: ChannelBlend = (under, top) => under * top;
const screen: ChannelBlend = (under, top) => under + top - under * top;
const dodge: ChannelBlend = (under, top) => under && under / (1 - top);
const burn: ChannelBlend = (under, top) => 1 - dodge(1 - under, 1 - top);
/** A dark colour darkens by the first, and a light one lightens by the second. */
const either =
  (darken: ChannelBlend, lighten: ChannelBlend): ChannelBlend =>
  (under, top) =>
    top <= 0.5 ? darken(under, 2 * top) : lighten(under, 2 * top - 1);
const hardLight = either(multiply, screen);
const byChannel =
  (blend: ChannelBlend): Blend =>
  (under, top) =>
    eachChannel((i) => clamp(blend(under[i], top[i])));

export const BLENDS: Partial<Record<BlendMode, Blend>> = {
  darken: byChannel(Math.min),
  multiply: byChannel(multiply),
  'color burn': byChannel(burn),
  'linear burn': byChannel((under, top) => under + top - 1),
  'darker color': (under, top) => (lumaOf(top) < lumaOf(under) ? top : under),
  lighten: byChannel(Math.max),
  screen: byChannel(screen),
  'color dodge': byChannel(dodge),
  'linear dodge': byChannel((under, top) => under + top),
  'lighter color': (under, top) => (lumaOf(top) > lumaOf(under) ? top : under),
  overlay: byChannel((under, top) => hardLight(top, under)),
  'soft light': byChannel(
    either(
      (under, top) => mix(under * under, under, top),
      (under, top) => mix(under, Math.sqrt(under), top),
    ),
  ),
  'hard light': byChannel(hardLight),
  'vivid light': byChannel(either(burn, dodge)),
  'linear light': byChannel((under, top) => under + 2 * top - 1),
  'pin light': byChannel(either(Math.min, Math.max)),
  'hard mix': byChannel((under, top) => Number(under + top >= 1)),
  difference: byChannel((under, top) => Math.abs(under - top)),
  exclusion: byChannel((under, top) => under + top - 2 * under * top),
  subtract: byChannel((under, top) => under - top),
  divide: byChannel((under, top) => under && under / top),
  hue: (under, top) => withLuma(withChroma(top, chromaOf(under)), lumaOf(under)),
  saturation: (under, top) => withLuma(withChroma(under, chromaOf(top)), lumaOf(under)),
  color: (under, top) => withLuma(top, lumaOf(under)),
  luminosity: (under, top) => withLuma(under, lumaOf(top)),
};
