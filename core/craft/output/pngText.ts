import { strFromU8, strToU8 } from 'fflate';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** The signature and the header chunk, which always come first. */
const HEAD_BYTES = SIGNATURE.length + FRAME_BYTES + 13;

function checksum(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

export function isPng(file: Uint8Array): boolean {
  return strFromU8(file.subarray(0, SIGNATURE.length), true) === SIGNATURE;
}

/** Adds a text chunk, of ASCII, without decoding the picture. */
export function withPngText(png: Uint8Array, keyword: string, text: string): Uint8Array<ArrayBuffer> {
  const body = strToU8(`tEXt${keyword}\0${text}`, true);
  const file = new Uint8Array(png.length + body.length + 8);
  const view = new DataView(file.buffer, HEAD_BYTES);
  file.set(png.subarray(0, HEAD_BYTES));
  view.setUint32(0, body.length - 4);
  file.set(body, HEAD_BYTES + 4);
  view.setUint32(4 + body.length, checksum(body));
  file.set(png.subarray(HEAD_BYTES), HEAD_BYTES + body.length + 8);
  return file;
}

export function findPngText(png: Uint8Array, keyword: string): Uint8Array | undefined {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const opening = `tEXt${keyword}\0`;
  for (let at = SIGNATURE.length; at + FRAME_BYTES <= png.length; at += FRAME_BYTES + view.getUint32(at)) {
    const text = at + 4 + opening.length;
    if (strFromU8(png.subarray(at + 4, text), true) === opening) return png.subarray(text, at + 8 + view.getUint32(at));
  }
  return undefined;
}
