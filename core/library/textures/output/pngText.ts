import { strFromU8, strToU8 } from 'fflate';
import { pngChunk, pngChunks, withPngChunks } from '../../../materials/sources/pictures/pngChunks';

/** Adds a text chunk, of ASCII. */
export function withPngText(png: Uint8Array, keyword: string, text: string): Uint8Array<ArrayBuffer> {
  return withPngChunks(png, [pngChunk('tEXt', strToU8(`${keyword}\0${text}`, true))]);
}

export function findPngText(png: Uint8Array, keyword: string): Uint8Array | undefined {
  const opening = `${keyword}\0`;
  for (const { type, data } of pngChunks(png)) {
    if (type === 'tEXt' && strFromU8(data.subarray(0, opening.length), true) === opening)
      return data.subarray(opening.length);
  }
  return undefined;
}
