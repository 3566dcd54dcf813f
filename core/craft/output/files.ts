import { encode } from 'fast-png';
import { drawTexture, textureHeights } from '../drawTexture';
import type { Drawing, Size } from '../drawing/Drawing';
import type { TextureSettings } from '../settings';
import { createContext } from './Easel';
import { type NormalConvention, textureNormals } from './normals';
import { paintTexture } from './paintTexture';
import { pngWithRecipe, svgRecipe } from './recipe';
import { writeSvg } from './writeSvg';

export const TEXTURE_MAPS = ['color', 'height', 'normal', 'alpha'] as const;
export type TextureMap = (typeof TEXTURE_MAPS)[number];

export interface MapOptions {
  readonly map?: TextureMap;
  readonly normals?: NormalConvention;
}

async function canvasPng({ canvas }: OffscreenCanvasRenderingContext2D): Promise<Uint8Array> {
  const blob = await canvas.convertToBlob({ type: 'image/png' });
  return new Uint8Array(await blob.arrayBuffer());
}

function heightPng(drawing: Drawing, size: Size): Uint8Array {
  const heights = textureHeights(drawing, size);
  const data = new Uint16Array(heights.length);
  for (let i = 0; i < data.length; i++) data[i] = heights[i] * 0xffff + 0.5;
  return encode({ width: size.width, height: size.height, data, depth: 16, channels: 1 }, { zlib: { level: 1 } });
}

async function mapPng(drawing: Drawing, size: Size, { map = 'color', normals }: MapOptions): Promise<Uint8Array> {
  if (map === 'height') return heightPng(drawing, size);
  if (map !== 'normal') return canvasPng(paintTexture(drawing, size, { structureOnly: map === 'alpha' }));
  const context = createContext(size);
  context.putImageData(new ImageData(textureNormals(drawing, size, normals), size.width), 0, 0);
  return canvasPng(context);
}

/** One of a texture's maps as a PNG that remembers its settings. */
export async function texturePng(
  texture: TextureSettings,
  size: Size,
  options: MapOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return pngWithRecipe(await mapPng(drawTexture(texture, size), size, options), { ...size, texture });
}

/** Editable vectors that remember their settings. Needs no canvas. */
export function textureSvg(texture: TextureSettings, size: Size, map: 'color' | 'alpha' = 'color'): string {
  return writeSvg(drawTexture(texture, size), size, svgRecipe({ ...size, texture }), map === 'alpha');
}

/** PNGs of the texture growing, from its bare ground to the finished picture. */
export async function* textureFrames(
  texture: TextureSettings,
  size: Size,
  frames: number,
  map: 'color' | 'alpha' = 'color',
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const drawing = drawTexture(texture, size);
  for (let frame = 0; frame < frames; frame++) {
    const progress = frames > 1 ? frame / (frames - 1) : 1;
    const png = await canvasPng(paintTexture(drawing, size, { progress, structureOnly: map === 'alpha' }));
    yield pngWithRecipe(png, { ...size, texture });
  }
}
