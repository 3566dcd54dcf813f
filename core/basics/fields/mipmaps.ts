/** The size of a texture with its mipmaps, against its size alone. */
export const MIPMAPS = 4 / 3;

const LEVEL_BIAS = 0.3;

/** The mipmap to read. One that only just aliases keeps fine lanes crisper than the next would. */
export function mipLevel(cellsPerPixel: number): number {
  return Math.max(0, Math.floor(Math.log2(cellsPerPixel) + LEVEL_BIAS));
}
