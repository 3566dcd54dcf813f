import type { BlendMode, Layer } from 'ag-psd';
import { eachChannel, type Rgb } from '../../../basics/colour/srgb';
import { clamp, mix } from '../../../basics/math/scalar';
import { BLENDS, lumaOf } from './blendModes';
import type { PlacedPixels, Placed } from './Drawing';
import type { AlphaMask } from './psdPixels';

const FULL_RANGE = '0,0,255,255';

const colourAt = (rgba: Uint8Array, at: number): Rgb => [rgba[at] / 255, rgba[at + 1] / 255, rgba[at + 2] / 255];

export function clearPatch({ x, y, width, height }: Placed): PlacedPixels {
  return { x, y, width, height, rgba: new Uint8Array(4 * width * height) };
}

/** Lays one patch over another, in place. */
export function layOver(under: PlacedPixels, top: PlacedPixels, opacity = 1): void {
  const [left, right] = [Math.max(under.x, top.x), Math.min(under.x + under.width, top.x + top.width)];
  for (let y = Math.max(under.y, top.y); y < Math.min(under.y + under.height, top.y + top.height); y++) {
    for (let x = left; x < right; x++) {
      const [at, from] = [4 * ((y - under.y) * under.width + x - under.x), 4 * ((y - top.y) * top.width + x - top.x)];
      const cover = opacity * top.rgba[from + 3];
      if (!cover) continue;
      const alpha = cover + under.rgba[at + 3] * (1 - cover / 255);
      for (let i = 0; i < 3; i++) under.rgba[at + i] = mix(under.rgba[at + i], top.rgba[from + i], cover / alpha) + 0.5;
      under.rgba[at + 3] = alpha + 0.5;
    }
  }
}

/** Blends the colour that `paint` gives for each pixel into a patch, as far as `stencil` says. Its alpha stays. In place. */
export function recolour(
  { x, y, width, height, rgba }: PlacedPixels,
  paint: (colour: Rgb, x: number, y: number) => Rgb,
  mode: BlendMode | undefined,
  alphaMask: AlphaMask,
): void {
  const blend = mode && BLENDS[mode];
  for (let row = y, at = 0; row < y + height; row++) {
    for (let column = x; column < x + width; column++, at += 4) {
      const strength = rgba[at + 3] && alphaMask(column, row);
      if (!strength) continue;
      const colour = colourAt(rgba, at);
      const painted = paint(colour, column, row);
      const top = eachChannel((i) => clamp(painted[i]));
      const blended = blend ? blend(colour, top) : top;
      for (let i = 0; i < 3; i++) rgba[at + i] = 255 * mix(colour[i], blended[i], strength) + 0.5;
    }
  }
}

/** Blend If, as tests of the layer's colour and of the one under it. */
function conditionsOf({ blendingRanges: ranges }: Pick<Layer, 'blendingRanges'>): ((top: Rgb, under: Rgb) => number)[] {
  if (!ranges) return [];
  const grey = { sourceRange: ranges.compositeGrayBlendSource, destRange: ranges.compositeGraphBlendDestinationRange };
  return [grey, ...ranges.ranges.slice(0, 3)].flatMap(({ sourceRange, destRange }, index) =>
    [sourceRange, destRange].flatMap((range, side) => {
      // Some programs write zeros where they mean the full range.
      if (!range.some(Boolean) || range.join() === FULL_RANGE) return [];
      const [start, full, fade, end] = range;
      return (...colours: Rgb[]) => {
        const level = 255 * (index ? colours[side][index - 1] : lumaOf(colours[side]));
        return clamp((level - start + 1) / (full - start + 1)) * clamp((end + 1 - level) / (end + 1 - fade));
      };
    }),
  );
}

/**
 * Gives a patch the colours and alpha with which, laid plainly on its backdrop, it looks as it does when blended with it.
 * `backdropOf` gives what lies under a box. In place.
 */
export function bakeBlending(
  patch: PlacedPixels,
  layer: Pick<Layer, 'blendMode' | 'blendingRanges'>,
  backdropOf: (box: Placed) => PlacedPixels,
): void {
  const [blend, conditions] = [BLENDS[layer.blendMode ?? 'normal'], conditionsOf(layer)];
  if (!blend && !conditions.length) return;
  const [{ rgba }, { rgba: backdrop }] = [patch, backdropOf(patch)];
  for (let at = 0; at < rgba.length; at += 4) {
    if (!rgba[at + 3]) continue;
    const [top, under] = [colourAt(rgba, at), colourAt(backdrop, at)];
    for (const passes of conditions) rgba[at + 3] = rgba[at + 3] * passes(top, backdrop[at + 3] ? under : top) + 0.5;
    const blended = blend?.(under, top) ?? top;
    for (let i = 0; i < 3; i++) rgba[at + i] = 255 * mix(top[i], blended[i], backdrop[at + 3] / 255) + 0.5;
  }
}
