import type { Rect } from '../../basics/math/affine';
import { wordsOf } from './frames';

/** How the bytes of `I420` are to be read. Left to guess from a canvas, runtimes disagree. */
export const BT709_LIMITED = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;

const MACROBLOCK_BITS = 4;
export const MACROBLOCK_PIXELS = 2 ** MACROBLOCK_BITS;

/** How luma is rounded, in halves of a level added beforehand. */
export const ROUNDING = { down: 0, nearest: 1, up: 2 } as const;

const RED_SHARE = 0.2126;
const BLUE_SHARE = 0.0722;
const LUMA_SPAN = 219 / 255;
const CHROMA_SPAN = 224 / 255;

// Fixed point, with the rounding folded into the offsets. Chroma works on the sum of four pixels.
const BITS = 16;
const fixed = (value: number): number => Math.round(value * 2 ** BITS);
const Y_RED = fixed(LUMA_SPAN * RED_SHARE);
const Y_BLUE = fixed(LUMA_SPAN * BLUE_SHARE);
const Y_GREEN = fixed(LUMA_SPAN) - Y_RED - Y_BLUE;
const Y_BLACK = fixed(16);
const CHROMA_OWN = fixed(CHROMA_SPAN / 2);
const U_RED = fixed((CHROMA_SPAN * RED_SHARE) / (2 * (1 - BLUE_SHARE)));
const V_BLUE = fixed((CHROMA_SPAN * BLUE_SHARE) / (2 * (1 - RED_SHARE)));
const NO_CHROMA = 128;
const CHROMA_OFFSET = fixed((NO_CHROMA + 0.5) * 4);

/** Video keeps one colour for each square of four pixels, so its sides are even. */
export function evenUp(pixels: number): number {
  return pixels + (pixels % 2);
}

function luma(pixel: number, offset: number): number {
  return (Y_RED * (pixel & 255) + Y_GREEN * ((pixel >> 8) & 255) + Y_BLUE * ((pixel >> 16) & 255) + offset) >> BITS;
}

/** Four pixels share one colour. Counting each by its alpha keeps the unseen ones from tinting an edge. */
function sumByAlpha(a: number, b: number, c: number, d: number, shift: number): number {
  const weighted =
    (a >>> 24) * ((a >> shift) & 255) +
    (b >>> 24) * ((b >> shift) & 255) +
    (c >>> 24) * ((c >> shift) & 255) +
    (d >>> 24) * ((d >> shift) & 255);
  return Math.round((4 * weighted) / ((a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24)));
}

/** Planes for frames of one size: BT.709, limited range. An odd side is padded by repeating its last pixels. */
export class I420 {
  readonly bytes: Uint8Array;
  private readonly stride: number;
  private readonly lumaLength: number;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.stride = evenUp(width);
    this.lumaLength = this.stride * evenUp(height);
    this.bytes = new Uint8Array(this.lumaLength * 1.5).fill(NO_CHROMA);
  }

  /** Whether the alpha that was set is zero everywhere. */
  get isClear(): boolean {
    return new Int32Array(this.bytes.buffer, 0, this.lumaLength / 4).every((word) => word === 0);
  }

  /** Converts a box that starts on even pixels. `roundings` has a `ROUNDING` for each macroblock. */
  setColour(rgba: Uint8Array, [first, top, end, bottom]: Rect, roundings?: Uint8Array): void {
    const { width, height, stride, lumaLength, bytes } = this;
    const pixels = wordsOf(rgba);
    const uToV = lumaLength >> 2;
    for (let row = top; row < bottom; row += 2) {
      const upper = row * width;
      const lower = row + 1 < height ? upper + width : upper;
      const firstBlock = (row >> MACROBLOCK_BITS) * Math.ceil(width / MACROBLOCK_PIXELS);
      let u = lumaLength + ((row * stride) >> 2) + (first >> 1);
      for (let left = first, y = row * stride + first; left < end; left += 2, y += 2, u++) {
        const right = left + 1 < width ? left + 1 : left;
        const rounding = roundings ? roundings[firstBlock + (left >> MACROBLOCK_BITS)] : ROUNDING.nearest;
        const offset = Y_BLACK + (rounding << (BITS - 1));
        const a = pixels[upper + left];
        const b = pixels[upper + right];
        const c = pixels[lower + left];
        const d = pixels[lower + right];
        bytes[y] = luma(a, offset);
        bytes[y + 1] = luma(b, offset);
        bytes[y + stride] = luma(c, offset);
        bytes[y + stride + 1] = luma(d, offset);
        // Red and blue are summed together, in the two halves of one word.
        let redAndBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff);
        let green = ((a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00)) >> 8;
        if (((a ^ b) | (a ^ c) | (a ^ d)) >>> 24) {
          redAndBlue = sumByAlpha(a, b, c, d, 0) | (sumByAlpha(a, b, c, d, 16) << 16);
          green = sumByAlpha(a, b, c, d, 8);
        }
        const red = (redAndBlue & 0xffff) - green;
        const blue = (redAndBlue >> 16) - green;
        bytes[u] = (CHROMA_OWN * blue - U_RED * red + CHROMA_OFFSET) >> (BITS + 2);
        bytes[u + uToV] = (CHROMA_OWN * red - V_BLUE * blue + CHROMA_OFFSET) >> (BITS + 2);
      }
    }
  }

  /** Alpha travels as the luma of a second picture, at full range. */
  setAlpha(rgba: Uint8Array, [left, top, right, bottom]: Rect): void {
    const { width, height, stride, bytes } = this;
    for (let row = top; row < evenUp(bottom); row++) {
      const start = Math.min(row, height - 1) * width;
      for (let x = left; x < evenUp(right); x++)
        bytes[row * stride + x] = rgba[4 * (start + Math.min(x, width - 1)) + 3];
    }
  }
}
