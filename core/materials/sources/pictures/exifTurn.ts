import { strFromU8 } from 'fflate';
import type { Pixels } from './pixels';
import { isPng, pngChunks } from './pngChunks';

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;
const EXIF_MARK = 'Exif\0\0';
const [JPEG_EXIF, JPEG_SCAN] = [0xe1, 0xda];

/** As EXIF numbers them: 1 is upright, 2 to 4 are flips and a half turn, and 5 to 8 swap the sides. */
export type Turn = number;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const hasAt = (bytes: Uint8Array, at: number, text: string): boolean =>
  strFromU8(bytes.subarray(at, at + text.length), true) === text;

/** A view of the EXIF data in a PNG, a WebP or a JPEG. */
function findExif(file: Uint8Array): Uint8Array | undefined {
  if (isPng(file)) return [...pngChunks(file)].find(({ type }) => type === 'eXIf')?.data;
  const view = viewOf(file);
  if (hasAt(file, 8, 'WEBP')) {
    for (let at = 12, size; at + 8 <= file.length; at += 8 + size + (size % 2)) {
      size = view.getUint32(at + 4, true);
      if (hasAt(file, at, 'EXIF')) return file.subarray(at + 8, at + 8 + size);
    }
  }
  for (let at = 2; at + 4 <= file.length && file[at] === 0xff && file[at + 1] !== JPEG_SCAN;) {
    const end = at + 2 + view.getUint16(at + 2);
    if (file[at + 1] === JPEG_EXIF && hasAt(file, at + 4, EXIF_MARK)) return file.subarray(at + 4, end);
    at = end;
  }
  return undefined;
}

/** How a picture must be turned to stand upright. Damaged EXIF data turns nothing. */
export function exifTurn(file: Uint8Array): Turn {
  const exif = findExif(file);
  const tiff = exif?.subarray(hasAt(exif, 0, EXIF_MARK) ? EXIF_MARK.length : 0);
  if (!tiff || tiff.length < 8) return 1;
  const [view, isLittle] = [viewOf(tiff), hasAt(tiff, 0, 'II')];
  const first = view.getUint32(4, isLittle) + 2;
  const end =
    first <= tiff.length ? Math.min(tiff.length, first + ENTRY_BYTES * view.getUint16(first - 2, isLittle)) : 0;
  for (let at = first; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    const turn = view.getUint16(at + 8, isLittle);
    if (view.getUint16(at, isLittle) === ORIENTATION_TAG && turn >= 1 && turn <= 8) return turn;
  }
  return 1;
}

/** The file with nothing to say how it is turned. Browsers differ in the formats that they turn, and cannot be told not to. */
export function withoutTurn(file: Uint8Array): Blob {
  if (exifTurn(file) === 1) return new Blob([file as BlobPart]);
  const exif = findExif(file)!;
  const [from, to] = [0, exif.length].map((at) => exif.byteOffset - file.byteOffset + at);
  // A PNG's chunks have checksums, so its chunk goes whole. The others count their bytes, so theirs is blanked.
  const parts = isPng(file)
    ? [file.subarray(0, from - 8), file.subarray(to + 4)]
    : [file.subarray(0, from), new Uint8Array(exif.length), file.subarray(to)];
  return new Blob(parts as BlobPart[]);
}

type Size = Pick<Pixels, 'width' | 'height'>;

export function turnedSize({ width, height }: Size, turn: Turn): Size {
  return turn > 4 ? { width: height, height: width } : { width, height };
}

export function turned(pixels: Pixels, turn: Turn): Pixels {
  if (turn === 1) return pixels;
  const { width, height } = turnedSize(pixels, turn);
  const [flipsAcross, flipsDown] = [[2, 3, 6, 7].includes(turn), [3, 4, 7, 8].includes(turn)];
  const rgba = new Uint8Array(pixels.rgba.length);
  for (let y = 0, at = 0; y < height; y++) {
    const row = flipsDown ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const column = flipsAcross ? width - 1 - x : x;
      const from = 4 * (turn > 4 ? column * height + row : row * width + column);
      for (let channel = 0; channel < 4; channel++) rgba[at++] = pixels.rgba[from + channel];
    }
  }
  return { width, height, rgba };
}
