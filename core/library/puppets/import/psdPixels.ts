import {
  getCompositeImageData,
  getLayerImageData,
  initializeCanvas,
  type Layer,
  type PixelData,
  type Psd,
} from 'ag-psd';
import { eachChannel, type Rgb, toEncoded } from '../../../basics/colour/srgb';
import { clamp } from '../../../basics/math/scalar';
import type { PlacedPixels } from './Drawing';
import { inksToSrgb, primariesToSrgb, spaceOf } from './iccProfile';
import { type ColourSpace, profileChunk } from './png';

const [GREY, RGB, CMYK] = [1, 3, 4];
const BLACK_CHANNEL = 3;

/** How much shows at a pixel of the drawing, from 0 to 1. */
export type AlphaMask = (x: number, y: number) => number;

// The library asks a canvas for its buffers, and neither a worker nor Node has one. It needs none besides.
initializeCanvas(
  undefined as never,
  (width, height) => ({ width, height, data: new Uint8ClampedArray(4 * width * height) }) as ImageData,
);

export const fullScale = ({ data }: PixelData): number => [255, 65535, 0, 1][data.BYTES_PER_ELEMENT - 1];

const profileOf = (psd: Psd): Uint8Array => psd.imageResources?.iccProfile ?? new Uint8Array();

export const lacksInkProfile = (psd: Psd): boolean => psd.colorMode === CMYK && !inksToSrgb(profileOf(psd));

/** An RGB or grey profile goes with each part, as a PNG's does. Inks and linear light are turned into sRGB instead. */
export function colourSpaceOf(psd: Psd): Partial<ColourSpace> {
  const [profile, isGrey] = [profileOf(psd), psd.colorMode === GREY];
  const fits = psd.bitsPerChannel !== 32 && psd.colorMode !== CMYK && spaceOf(profile) === (isGrey ? 'GRAY' : 'RGB ');
  return fits ? { colourChunks: [profileChunk(profile)], isGrey } : {};
}

/** At 8 bits. `toLight` gives the pixel at an offset in linear sRGB, where the file's numbers cannot be kept. */
function patchOf(image: PixelData, x = 0, y = 0, toLight?: (at: number) => Rgb): PlacedPixels {
  const { width, height, data } = image;
  const most = fullScale(image);
  if (most === 255 && !toLight)
    return { x, y, width, height, rgba: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  const rgba = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at += 4) {
    const light = data[at + 3] ? toLight?.(at) : undefined;
    for (let i = 0; i < 4; i++)
      rgba[at + i] = Math.round(255 * (light && i < 3 ? toEncoded(clamp(light[i])) : clamp(data[at + i] / most)));
  }
  return { x, y, width, height, rgba };
}

/** Colours of 32 bits are linear light. */
function lightOf({ data }: PixelData, psd: Psd): ((at: number) => Rgb) | undefined {
  if (psd.bitsPerChannel !== 32) return undefined;
  const toSrgb = primariesToSrgb(profileOf(psd)) ?? ((colour) => colour);
  return (at) => toSrgb(eachChannel((i) => data[at + i]));
}

/** The library gives no inks, so they are read as though they were the channels of two RGB layers. */
function inkedPatch(layer: Layer, toSrgb: (inks: number[]) => Rgb): PlacedPixels | undefined {
  const { channels } = layer.rawData!;
  const black = channels.flatMap((channel) => (Number(channel.id) === BLACK_CHANNEL ? { ...channel, id: 0 } : []));
  const [colours, blacks] = [channels.filter(({ id }) => id < BLACK_CHANNEL), black].map((channels) =>
    getLayerImageData({ ...layer, rawData: { ...layer.rawData!, colorMode: RGB, channels } }),
  );
  if (!colours || !blacks) return undefined;
  const [{ data }, most] = [colours, fullScale(colours)];
  const toLight = (at: number): Rgb =>
    toSrgb([data[at], data[at + 1], data[at + 2], blacks.data[at]].map((bare) => 1 - bare / most));
  return patchOf(colours, layer.left, layer.top, toLight);
}

export function layerPatch(layer: Layer, psd: Psd): PlacedPixels | undefined {
  const toSrgb = psd.colorMode === CMYK && layer.rawData && inksToSrgb(profileOf(psd));
  if (toSrgb) return inkedPatch(layer, toSrgb);
  const image = getLayerImageData(layer);
  return image && patchOf(image, layer.left, layer.top, lightOf(image, psd));
}

export function flattenedPatch(psd: Psd): PlacedPixels {
  const image = getCompositeImageData(psd)!;
  const toSrgb = psd.colorMode === CMYK && inksToSrgb(profileOf(psd));
  if (!toSrgb) return patchOf(image, 0, 0, lightOf(image, psd));
  // Read as RGB with an unnamed fourth channel, the black ink comes as alpha. The inks were thinned by the true alpha.
  const { large = false, globalAlpha } = psd.rawCompositeDataInfo ?? {};
  const asRgb = { colorMode: RGB, imageResources: {}, rawCompositeDataInfo: { large, globalAlpha: false } };
  const [{ data: bare }, most] = [getCompositeImageData({ ...psd, ...asRgb })!, fullScale(image)];
  return patchOf(image, 0, 0, (at) =>
    toSrgb([0, 1, 2, 3].map((ink) => clamp((most - bare[at + ink]) / (globalAlpha ? image.data[at + 3] : most)))),
  );
}

/** What patches cover together. */
export function coverOf(patches: readonly PlacedPixels[]): AlphaMask {
  return (x, y) => {
    let clear = 1;
    for (const { x: left, y: top, width, height, rgba } of patches) {
      if (x < left || y < top || x >= left + width || y >= top + height) continue;
      clear *= 1 - rgba[4 * ((y - top) * width + x - left) + 3] / 255;
    }
    return 1 - clear;
  };
}

/** In place. */
export function applyStencil({ x, y, width, height, rgba }: PlacedPixels, alphaMask: AlphaMask): void {
  for (let row = 0, alpha = 3; row < height; row++) {
    for (let column = 0; column < width; column++, alpha += 4) {
      if (rgba[alpha]) rgba[alpha] = Math.round(rgba[alpha] * alphaMask(x + column, y + row));
    }
  }
}
