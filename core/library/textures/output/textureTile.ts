import { drawTexture, textureHeights } from '../drawTexture';
import type { Size } from '../drawing/Drawing';
import type { TextureSettings } from '../settings';
import { paintTexture } from './paintTexture';

export interface TextureTile extends Size {
  /** sRGB RGBA bytes, row by row. */
  readonly colour: Uint8ClampedArray<ArrayBuffer>;
  /** From 0 to 1. */
  readonly heights: Float32Array;
  /** False for end grain, which has a centre and does not repeat. */
  readonly tiles: boolean;
}

export function textureTile(texture: TextureSettings, size: Size): TextureTile {
  const { width, height } = size;
  const drawing = drawTexture(texture, size);
  const colour = paintTexture(drawing, size).getImageData(0, 0, width, height).data;
  return { width, height, colour, heights: textureHeights(drawing, size), tiles: drawing.tiles };
}
