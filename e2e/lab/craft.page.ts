import {
  createTexture,
  drawTexture,
  type MapOptions,
  paintTexture,
  type Size,
  type TextureFields,
  textureFrames,
  texturePng,
  type TextureSize,
  textureSvg,
} from '@moyun/core/craft';

export function png(fields: TextureFields, size: TextureSize, options?: MapOptions): Promise<Uint8Array> {
  return texturePng(createTexture(fields), size, options);
}

export async function frames(fields: TextureFields, size: Size, count: number): Promise<Uint8Array[]> {
  const files = [];
  for await (const file of textureFrames(createTexture(fields), size, count)) files.push(file);
  return files;
}

function pixelsOf(fields: TextureFields, size: Size): Uint8ClampedArray {
  return paintTexture(drawTexture(createTexture(fields), size), size).getImageData(0, 0, size.width, size.height).data;
}

/** The mean difference, in levels, between the browser's own picture of an SVG and the painter's of some settings. */
export async function svgDifference(fields: TextureFields, painted: TextureFields, size: Size): Promise<number> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([textureSvg(createTexture(fields), size)], { type: 'image/svg+xml' }));
  await image.decode();
  const context = new OffscreenCanvas(size.width, size.height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  const vectors = context.getImageData(0, 0, size.width, size.height).data;
  const total = pixelsOf(painted, size).reduce((sum, value, i) => sum + Math.abs(value - vectors[i]), 0);
  return total / (3 * size.width * size.height);
}

/** Milliseconds from settings to pixels, with nothing cached, and then to encode them. */
export async function timeTexture(fields: TextureFields, side: number): Promise<{ drawMs: number; encodeMs: number }> {
  const size = { width: side, height: side };
  const start = performance.now();
  const context = paintTexture(drawTexture(createTexture(fields), size), size);
  // A canvas puts off its work until a pixel is read.
  context.getImageData(0, 0, 1, 1);
  const drawn = performance.now();
  await context.canvas.convertToBlob();
  return { drawMs: drawn - start, encodeMs: performance.now() - drawn };
}
