/** How the bytes from `toI420` are to be read. Left to guess from a canvas, runtimes disagree. */
export const BT709_LIMITED = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;

export const MACROBLOCK_PIXELS = 16;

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
const HALF_LEVEL = fixed(0.5);
const CHROMA_OWN = fixed(CHROMA_SPAN / 2);
const U_RED = fixed((CHROMA_SPAN * RED_SHARE) / (2 * (1 - BLUE_SHARE)));
const V_BLUE = fixed((CHROMA_SPAN * BLUE_SHARE) / (2 * (1 - RED_SHARE)));
const CHROMA_OFFSET = fixed(128.5 * 4);

/** Video keeps one colour for each square of four pixels, so its sides are even. */
export function evenUp(pixels: number): number {
  return pixels + (pixels % 2);
}

export function i420Length(width: number, height: number): number {
  return evenUp(width) * evenUp(height) * 1.5;
}

function luma(pixel: number, offset: number): number {
  return (Y_RED * (pixel & 255) + Y_GREEN * ((pixel >> 8) & 255) + Y_BLUE * ((pixel >> 16) & 255) + offset) >> BITS;
}

/**
 * Turns RGBA rows into BT.709 limited-range planes. An odd side is padded by repeating its last pixels.
 * `roundsUp` has luma rounded down (0) or up (1) in each macroblock, in place of to the nearest level.
 */
export function toI420(
  rgba: Uint8Array,
  width: number,
  height: number,
  into: Uint8Array,
  roundsUp?: Uint8Array,
): Uint8Array {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
  const stride = evenUp(width);
  const lumaLength = stride * evenUp(height);
  let u = lumaLength;
  let v = lumaLength + (lumaLength >> 2);
  for (let row = 0; row < height; row += 2) {
    const upper = row * width;
    const lower = row + 1 < height ? upper + width : upper;
    const firstBlock = Math.floor(row / MACROBLOCK_PIXELS) * Math.ceil(width / MACROBLOCK_PIXELS);
    for (let left = 0, y = row * stride; left < width; left += 2, y += 2) {
      const right = left + 1 < width ? left + 1 : left;
      const offset =
        Y_BLACK + (roundsUp ? roundsUp[firstBlock + ((left / MACROBLOCK_PIXELS) | 0)] << BITS : HALF_LEVEL);
      const a = pixels[upper + left];
      const b = pixels[upper + right];
      const c = pixels[lower + left];
      const d = pixels[lower + right];
      into[y] = luma(a, offset);
      into[y + 1] = luma(b, offset);
      into[y + stride] = luma(c, offset);
      into[y + stride + 1] = luma(d, offset);
      // Red and blue are summed together, in the two halves of one word.
      const redAndBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff);
      const green = ((a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00)) >> 8;
      const red = (redAndBlue & 0xffff) - green;
      const blue = (redAndBlue >> 16) - green;
      into[u++] = (CHROMA_OWN * blue - U_RED * red + CHROMA_OFFSET) >> (BITS + 2);
      into[v++] = (CHROMA_OWN * red - V_BLUE * blue + CHROMA_OFFSET) >> (BITS + 2);
    }
  }
  return into;
}
