import type { Rect } from '../../../basics/math/affine';

/** Straight (not premultiplied) sRGB, row by row from the top. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

export function fitSize(width: number, height: number, longSide: number): [width: number, height: number] {
  const scale = longSide / Math.max(width, height);
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** Draws on a canvas kept off the GPU, so that every machine gives the same pixels. */
export function drawPixels(
  [width, height]: readonly [number, number],
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): Pixels {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  draw(context);
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/** The box round every pixel with more alpha than `clearAlpha`, if there is one. */
export function paintedBox({ width, height, rgba }: Pixels, clearAlpha = 0): Rect | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let row = 0; row < height; row++) {
    const alpha = 4 * row * width + 3;
    let [first, last] = [0, width - 1];
    while (first < width && rgba[alpha + 4 * first] <= clearAlpha) first++;
    if (first === width) continue;
    while (rgba[alpha + 4 * last] <= clearAlpha) last--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, row), Math.max(right, last + 1), row + 1];
  }
  return right ? [left, top, right, bottom] : undefined;
}

export function premultiplied(rgba: Uint8Array): Uint8Array {
  const colours = rgba.slice();
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] === 255) continue;
    for (let channel = at; channel < at + 3; channel++) colours[channel] = (rgba[channel] * rgba[at + 3]) / 255 + 0.5;
  }
  return colours;
}
