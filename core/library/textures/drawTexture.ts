import { createRandom, hashSeed } from '../../basics/math/random';
import { resolveParams } from '../../basics/params/resolve';
import { harmonise } from './colour/harmony';
import type { Drawing, InkMap, Size } from './drawing/Drawing';
import { rasterOf, worldOf } from './drawing/world';
import { kindOf, type TextureSettings } from './settings';

export const MAX_TEXTURE_SIDE = 8192;

export function refuseSize(size: Size): void {
  if (![size.width, size.height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_TEXTURE_SIDE))
    throw new RangeError(
      `Each side of a texture is a whole number from 1 to ${MAX_TEXTURE_SIDE} pixels; found ${size.width}×${size.height}.`,
    );
}

/** The drawing list for a picture of this size, or of any other with its aspect. Needs no canvas. */
export function drawTexture(settings: TextureSettings, size: Size): Drawing {
  refuseSize(size);
  const kind = kindOf(settings);
  const params = resolveParams(kind.params, settings);
  const world = worldOf(size);
  const drawn = kind.draw({
    params,
    harmony: harmonise(settings.palette, settings.seed),
    world,
    stream: (step) => createRandom(hashSeed(settings.seed, kind.name, step)),
  });
  return { ...drawn, ...world, tiles: kind.tiles(params) };
}

/** Heights from 0 to 1, row by row. Needs no canvas. */
export function textureHeights(drawing: Drawing, size: Size): Float32Array {
  return drawing.heights(rasterOf(drawing, size));
}

/** The texture as a brush would draw it, and when each part is drawn. Needs no canvas. */
export function textureInk(drawing: Drawing, size: Size): InkMap {
  return drawing.ink(rasterOf(drawing, size));
}
