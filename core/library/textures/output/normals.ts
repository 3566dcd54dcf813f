import { textureHeights } from '../drawTexture';
import type { Drawing, Size } from '../drawing/Drawing';
import { rasterOf } from '../drawing/world';

/** Green points up the picture for OpenGL, and down it for DirectX. */
export type NormalConvention = 'opengl' | 'directx';

/** RGBA bytes. The slopes come from heights that were never rounded, so they show no terraces. */
export function textureNormals(
  drawing: Drawing,
  size: Size,
  convention: NormalConvention = 'opengl',
): Uint8ClampedArray<ArrayBuffer> {
  const { width, height } = size;
  const heights = textureHeights(drawing, size);
  const steepness = (drawing.depth * rasterOf(drawing, size).scale) / 2;
  const green = convention === 'opengl' ? 1 : -1;
  // The pixel so many steps along a side: round the tile, or else held at the edge.
  const step = (at: number, side: number): number =>
    at >= 0 && at < side ? at : drawing.tiles ? (at + side) % side : Math.max(0, Math.min(side - 1, at));
  const pixels = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    const [row, above, below] = [y * width, step(y - 1, height) * width, step(y + 1, height) * width];
    for (let x = 0; x < width; x++) {
      const fallRight = (heights[row + step(x - 1, width)] - heights[row + step(x + 1, width)]) * steepness;
      const fallUp = (heights[below + x] - heights[above + x]) * steepness;
      const toByte = 127.5 / Math.sqrt(fallRight * fallRight + fallUp * fallUp + 1);
      const at = 4 * (row + x);
      pixels[at] = 127.5 + fallRight * toByte;
      pixels[at + 1] = 127.5 + green * fallUp * toByte;
      pixels[at + 2] = 127.5 + toByte;
      pixels[at + 3] = 255;
    }
  }
  return pixels;
}
