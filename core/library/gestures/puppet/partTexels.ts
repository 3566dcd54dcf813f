import type { Rect } from '../../../basics/math/affine';
import { paintedBox } from '../../../materials/sources/pictures/pixels';
import type { Layer } from '../../puppets/mesh/layers';

/** A state's picture as it goes to the GPU: premultiplied, so that filtering finds no fringe, in a clear border. */
export interface PartTexels {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
  /** Where it lies, before its part is turned, scaled or flipped. */
  readonly box: Rect;
}

/** Sides are multiples of this too, so the first four mipmaps halve exactly and stay clear at the edge. */
const BORDER = 16;
/** Every driver that has float targets takes this. */
const MOST_TEXELS = 4096;

export function texelsOf(layer: Layer): PartTexels {
  const [left, top, right, bottom] = paintedBox(layer) ?? [0, 0, 1, 1];
  const shrink = Math.ceil(Math.max(right - left, bottom - top) / (MOST_TEXELS - 2 * BORDER));
  const [width, height] = [right - left, bottom - top].map((side) => BORDER * (Math.ceil(side / shrink / BORDER) + 2));
  const rgba = new Uint8ClampedArray(4 * width * height);
  const sums = new Float32Array(4 * width);
  for (let first = top, row = BORDER; first < bottom; first += shrink, row++) {
    sums.fill(0);
    for (let y = first; y < Math.min(first + shrink, bottom); y++) {
      for (let x = left, from = 4 * (y * layer.width + left); x < right; x++, from += 4) {
        const to = 4 * (BORDER + Math.floor((x - left) / shrink));
        const alpha = layer.rgba[from + 3] / shrink ** 2;
        for (let channel = 0; channel < 3; channel++) sums[to + channel] += (layer.rgba[from + channel] * alpha) / 255;
        sums[to + 3] += alpha;
      }
    }
    rgba.set(sums, 4 * width * row);
  }
  const [x, y] = [layer.x + left - BORDER * shrink, layer.y + top - BORDER * shrink];
  return { width, height, rgba: new Uint8Array(rgba.buffer), box: [x, y, x + width * shrink, y + height * shrink] };
}
