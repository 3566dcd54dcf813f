import { strFromU8, strToU8 } from 'fflate';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** The signature and the header chunk, which always come first. */
export const PNG_HEAD_BYTES = SIGNATURE.length + FRAME_BYTES + 13;

export function isPng(file: Uint8Array): boolean {
  return strFromU8(file.subarray(0, SIGNATURE.length), true) === SIGNATURE;
}

/** Each chunk, whole and without its frame. The last of a file that is cut short is cut too. */
export function* pngChunks(png: Uint8Array): Generator<{ type: string; whole: Uint8Array; data: Uint8Array }> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = SIGNATURE.length; at + FRAME_BYTES <= png.length;) {
    const end = at + FRAME_BYTES + view.getUint32(at);
    const type = strFromU8(png.subarray(at + 4, at + 8), true);
    yield { type, whole: png.subarray(at, end), data: png.subarray(at + 8, end - 4) };
    at = end;
  }
}

function checksum(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** A whole chunk. */
export function pngChunk(type: string, data: ArrayLike<number>): Uint8Array {
  const chunk = new Uint8Array(FRAME_BYTES + data.length);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, data.length);
  chunk.set(strToU8(type, true), 4);
  chunk.set(data, 8);
  view.setUint32(chunk.length - 4, checksum(chunk.subarray(4, -4)));
  return chunk;
}

/** Adds whole chunks after the header, without decoding the picture. */
export function withPngChunks(png: Uint8Array, chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const pieces = [png.subarray(0, PNG_HEAD_BYTES), ...chunks, png.subarray(PNG_HEAD_BYTES)];
  const file = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    file.set(piece, at);
    at += piece.length;
  }
  return file;
}

/** In hundred-thousandths: 1/2.2, and the white, red, green and blue of sRGB. */
const SRGB_STAND_INS = { gAMA: [45455], cHRM: [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000] };
const STAND_IN_SLACK = 100;

/** Many programs tag sRGB with only a gamma of 2.2. A browser takes that literally, and darkens #102040 to #071a3e. */
export function standsInForSrgb(file: Uint8Array): boolean {
  const tags = isPng(file) ? [...pngChunks(file)].filter(({ type }) => /gAMA|cHRM|iCCP|cICP/.test(type)) : [];
  const isStandIn = ({ type, data }: (typeof tags)[number]): boolean => {
    const values = SRGB_STAND_INS[type as keyof typeof SRGB_STAND_INS];
    if (data.length !== 4 * values?.length) return false;
    const view = new DataView(data.buffer, data.byteOffset);
    return values.every((value, i) => Math.abs(view.getUint32(4 * i) - value) <= STAND_IN_SLACK);
  };
  return tags.length > 0 && tags.every(isStandIn);
}
