import { decode, type DecodedPng, encode } from 'fast-png';
import { strToU8, zlibSync } from 'fflate';
import type { Translate } from '../../../basics/i18n/english';
import { exifTurn, turned, turnedSize } from '../../../materials/sources/pictures/exifTurn';
import type { Pixels } from '../../../materials/sources/pictures/pixels';
import { PNG_HEAD_BYTES, pngChunk, pngChunks, withPngChunks } from '../../../materials/sources/pictures/pngChunks';
import { damaged, DrawingError, type DrawingFile } from './Drawing';
import { refuseLarge } from './limits';

const [WIDTH_AT, HEIGHT_AT, DEPTH_AT, COLOUR_TYPE_AT, INTERLACE_AT] = [16, 20, 24, 25, 28];
const INDEXED = 3;
const IN_COLOUR = 2;
const COLOUR_CHUNKS = ['iCCP', 'sRGB', 'gAMA', 'cHRM', 'cICP'];

export interface ColourSpace {
  /** The chunks that say what a picture's numbers mean, whole. */
  readonly colourChunks: readonly Uint8Array[];
  readonly isGrey: boolean;
}

export interface PngHeader extends ColourSpace {
  readonly width: number;
  readonly height: number;
}

/** Refuses a file that is cut short or too large, without decoding it. */
export function readPngHeader({ name, bytes }: DrawingFile, t: Translate): PngHeader {
  if (bytes.length < PNG_HEAD_BYTES) throw damaged(name, t);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = turnedSize({ width: view.getUint32(WIDTH_AT), height: view.getUint32(HEIGHT_AT) }, exifTurn(bytes));
  refuseLarge(name, size, t);
  if (bytes[INTERLACE_AT] && bytes[DEPTH_AT] < 8) {
    throw new DrawingError(t('{name} is interlaced with under 8 bits a pixel. Save it without interlacing.', { name }));
  }
  const colourChunks: Uint8Array[] = [];
  for (const { type, whole } of pngChunks(bytes)) {
    if (type === 'IEND') return { ...size, colourChunks, isGrey: !(bytes[COLOUR_TYPE_AT] & IN_COLOUR) };
    if (COLOUR_CHUNKS.includes(type)) colourChunks.push(whole);
  }
  throw damaged(name, t);
}

function rgbaOf({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Uint8Array {
  if (depth === 8 && channels === 4) return new Uint8Array(data.buffer, data.byteOffset, data.length);
  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sample = (row: number, at: number): number =>
    depth < 8
      ? (data[row * rowLength + ((at * depth) >> 3)] >> (8 - depth - ((at * depth) & 7))) & most
      : data[row * rowLength + at];
  const rgba = new Uint8Array(4 * width * height);
  for (let row = 0, out = 0; row < height; row++) {
    for (let at = 0; at < width * channels; at += channels, out += 4) {
      if (palette) {
        const colour = palette[sample(row, at)];
        for (let channel = 0; channel < 4; channel++) rgba[out + channel] = colour[channel] ?? 255;
        continue;
      }
      let isKeyColour = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const stored = channels < 3 ? 0 : channel;
        const value = sample(row, at + stored);
        isKeyColour &&= value === transparency![stored];
        rgba[out + channel] = Math.round((255 * value) / most);
      }
      const alpha = channels % 2 ? most : sample(row, at + channels - 1);
      rgba[out + 3] = isKeyColour ? 0 : Math.round((255 * alpha) / most);
    }
  }
  return rgba;
}

/** The numbers in the file, at 8 bits and upright. A canvas would round the colour of what is half clear. */
export function decodePng({ name, bytes }: DrawingFile, t: Translate): Pixels {
  try {
    const png = decode(bytes, { checkCrc: true });
    // A file in true colour may suggest a palette too.
    const palette = bytes[COLOUR_TYPE_AT] === INDEXED ? png.palette : undefined;
    return turned({ width: png.width, height: png.height, rgba: rgbaOf({ ...png, palette }) }, exifTurn(bytes));
  } catch {
    throw damaged(name, t);
  }
}

export function profileChunk(profile: Uint8Array): Uint8Array {
  return pngChunk('iCCP', [...strToU8('ICC profile\0\0'), ...zlibSync(profile)]);
}

/** A grey profile counts only in a grey file. */
export function encodePng(
  { width, height, rgba, isGrey }: Pixels & Partial<ColourSpace>,
  colourChunks: readonly Uint8Array[] = [],
): Uint8Array {
  const samples = isGrey ? { channels: 2, data: rgba.filter((_, at) => at % 2) } : { data: rgba };
  return withPngChunks(encode({ width, height, ...samples }), colourChunks);
}
