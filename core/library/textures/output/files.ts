import { encode } from 'fast-png';
import { drawTexture, refuseSize, textureHeights } from '../drawTexture';
import type { Drawing } from '../drawing/Drawing';
import type { TextureSettings } from '../settings';
import { type Cutting, cuttingOf, type TextureSize } from './cuttingOf';
import { createContext } from './CanvasPainter';
import { type NormalConvention, textureNormals } from './normals';
import { paintTexture } from './paintTexture';
import { pngWithRecipe, svgRecipe } from './recipe';
import { writeSvg } from './writeSvg';

export type { TextureSize };

export const TEXTURE_MAPS = ['color', 'height', 'normal', 'alpha'] as const;
export type TextureMap = (typeof TEXTURE_MAPS)[number];

export interface MapOptions {
  readonly map?: TextureMap;
  readonly normals?: NormalConvention;
}

function drawFor(texture: TextureSettings, size: TextureSize): [Drawing, Cutting] {
  refuseSize(size);
  const cutting = cuttingOf(size);
  return [drawTexture(texture, cutting.whole), cutting];
}

async function canvasPng(whole: OffscreenCanvasRenderingContext2D, cutting: Cutting): Promise<Uint8Array> {
  const isCut = cutting.width < whole.canvas.width || cutting.height < whole.canvas.height;
  const context = isCut ? createContext(cutting) : whole;
  if (isCut) context.drawImage(whole.canvas, -cutting.left, -cutting.top);
  const blob = await context.canvas.convertToBlob({ type: 'image/png' });
  return new Uint8Array(await blob.arrayBuffer());
}

function heightPng(drawing: Drawing, { width, height, whole, left, top }: Cutting): Uint8Array {
  const heights = textureHeights(drawing, whole);
  const data = new Uint16Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data[y * width + x] = heights[(top + y) * whole.width + left + x] * 0xffff + 0.5;
  }
  return encode({ width, height, data, depth: 16, channels: 1 }, { zlib: { level: 1 } });
}

async function mapPng(drawing: Drawing, cutting: Cutting, { map = 'color', normals }: MapOptions): Promise<Uint8Array> {
  const { whole } = cutting;
  if (map === 'height') return heightPng(drawing, cutting);
  if (map !== 'normal') return canvasPng(paintTexture(drawing, whole, { structureOnly: map === 'alpha' }), cutting);
  const context = createContext(whole);
  context.putImageData(new ImageData(textureNormals(drawing, whole, normals), whole.width), 0, 0);
  return canvasPng(context, cutting);
}

/** One of a texture's maps as a PNG that remembers its settings. */
export async function texturePng(
  texture: TextureSettings,
  size: TextureSize,
  options: MapOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return pngWithRecipe(await mapPng(...drawFor(texture, size), options), { ...size, texture });
}

/** Editable vectors that remember their settings. Needs no canvas. */
export function textureSvg(texture: TextureSettings, size: TextureSize, map: 'color' | 'alpha' = 'color'): string {
  return writeSvg(...drawFor(texture, size), svgRecipe({ ...size, texture }), map === 'alpha');
}

/** PNGs of the texture growing, from its bare ground to the finished picture. */
export async function* textureFrames(
  texture: TextureSettings,
  size: TextureSize,
  frames: number,
  map: 'color' | 'alpha' = 'color',
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const [drawing, cutting] = drawFor(texture, size);
  for (let frame = 0; frame < frames; frame++) {
    const progress = frames > 1 ? frame / (frames - 1) : 1;
    const painted = paintTexture(drawing, cutting.whole, { progress, structureOnly: map === 'alpha' });
    yield pngWithRecipe(await canvasPng(painted, cutting), { ...size, texture });
  }
}
