import { imageDimensionsFromData } from 'image-dimensions';
import { SourceError, type Sources } from '../../basics/Sources';
import { exifTurn, turned, turnedSize, withoutTurn } from './pictures/exifTurn';
import { drawPixels, fitSize, type Pixels } from './pictures/pixels';
import { standsInForSrgb } from './pictures/pngChunks';
import { type Reading, readPicture, type TakesInk } from './pictures/readPicture';
import { rasteriseSvg } from './svg/rasteriseSvg';
import { frameOf, readSvg, svgLength } from './svg/readSvg';

export interface Shape extends Pixels, Reading {
  /** How many of these pixels span one of the file's own; 1 for a drawing. */
  readonly enlargement: number;
}

const MAX_MEGAPIXELS = 100;
const SVG_PIXELS = { usual: 1024, most: 4096 };
const FORMATS: Record<string, string | undefined> = { png: 'PNG', jpeg: 'JPEG', webp: 'WebP' };
const PICTURE = 'an SVG, PNG, JPEG or WebP picture';

const [PNG_START, JPEG_START, JPEG_IMAGE] = [0x89, 0xff, 0xd8];

function damaged(source: string, format: string): SourceError {
  return new SourceError(source, `is a ${format} picture that is damaged or cut short`);
}

function statedLongSide(root: Element): number {
  const [left, top, right, bottom] = frameOf(root) ?? [0, 0, 0, 0];
  const stated = Math.max(...['width', 'height'].map((name) => svgLength(root.getAttribute(name))));
  return Math.min(stated || Math.max(right - left, bottom - top) || SVG_PIXELS.usual, SVG_PIXELS.most);
}

/** Without `longSidePixels`, a picture keeps its own size. Runs in the page. */
export async function decodePixels(
  source: string,
  bytes: Uint8Array,
  longSidePixels?: number,
): Promise<Omit<Shape, keyof Reading>> {
  const header = imageDimensionsFromData(bytes);
  if (!header) {
    const format = bytes[0] === PNG_START ? 'PNG' : bytes[0] === JPEG_START && bytes[1] === JPEG_IMAGE ? 'JPEG' : '';
    if (format) throw damaged(source, format);
    const root = readSvg(source, bytes, PICTURE);
    return { ...(await rasteriseSvg(source, root, longSidePixels ?? statedLongSide(root))), enlargement: 1 };
  }
  const [{ type }, turn] = [header, exifTurn(bytes)];
  const { width, height } = turnedSize(header, turn);
  const format = FORMATS[type];
  if (!format) throw new SourceError(source, `holds ${type.toUpperCase()} data; save it as ${PICTURE}`);
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new SourceError(source, `is ${width} × ${height} pixels, over the limit of ${MAX_MEGAPIXELS} megapixels`);
  }
  const colorSpaceConversion = standsInForSrgb(bytes) ? 'none' : 'default';
  // Unlike an image element, this refuses a file that is cut short.
  const bitmap = await createImageBitmap(withoutTurn(bytes), { colorSpaceConversion }).catch(() => {
    throw damaged(source, format);
  });
  const longSide = longSidePixels ?? Math.max(width, height);
  const size = fitSize(bitmap.width, bitmap.height, longSide);
  const pixels = drawPixels(size, (context) => context.drawImage(bitmap, 0, 0, ...size));
  bitmap.close();
  return { ...turned(pixels, turn), enlargement: longSide / Math.max(width, height) };
}

/** A picture's whole frame, scaled to `longSidePixels`. Its format is told by content. Runs in the page. */
export async function decodeShape(
  sources: Sources,
  source: string,
  longSidePixels: number,
  takesInk?: TakesInk,
): Promise<Shape> {
  const pixels = await decodePixels(source, await sources.bytes(source), longSidePixels);
  const reading = readPicture(pixels, takesInk, pixels.enlargement);
  if (!reading.coverage.some(Boolean)) throw new SourceError(source, 'is blank: nothing in its frame would take ink');
  return { ...pixels, ...reading };
}
