import { strFromU8 } from 'fflate';
import { eachChannel, type Rgb } from '../../../basics/colour/srgb';

const HEADER_BYTES = 128;
const TAG_BYTES = 12;
const D50: Rgb = [0.9642, 1, 0.8249];
const XYZ_TO_SRGB: readonly Rgb[] = [
  [3.1339, -1.6169, -0.4906],
  [-0.9788, 1.9161, 0.0335],
  [0.0719, -0.229, 1.4052],
];
const INKS = 4;
/** About as much ink as a press takes. */
const RICH_BLACK = [0.75, 0.68, 0.67, 0.9];

const textAt = (profile: Uint8Array, at: number): string => strFromU8(profile.subarray(at, at + 4), true);
const xyzToSrgb = ([x, y, z]: Rgb): Rgb =>
  eachChannel((i) => XYZ_TO_SRGB[i][0] * x + XYZ_TO_SRGB[i][1] * y + XYZ_TO_SRGB[i][2] * z);

/** `RGB `, `GRAY` or `CMYK`. */
export const spaceOf = (profile: Uint8Array): string => textAt(profile, 16);

function tagOf(profile: Uint8Array, name: string): DataView | undefined {
  if (profile.length < HEADER_BYTES + 4) return undefined;
  const view = new DataView(profile.buffer, profile.byteOffset, profile.length);
  const end = Math.min(profile.length, HEADER_BYTES + 4 + TAG_BYTES * view.getUint32(HEADER_BYTES));
  for (let at = HEADER_BYTES + 4; at + TAG_BYTES <= end; at += TAG_BYTES) {
    const [start, size] = [view.getUint32(at + 4), view.getUint32(at + 8)];
    if (textAt(profile, at) === name && start + size <= profile.length)
      return new DataView(profile.buffer, profile.byteOffset + start, size);
  }
  return undefined;
}

/** From linear light in a profile's primaries to linear sRGB. Undefined if it states none. */
export function primariesToSrgb(profile: Uint8Array): ((colour: Rgb) => Rgb) | undefined {
  const tags = ['rXYZ', 'gXYZ', 'bXYZ'].flatMap((name) => tagOf(profile, name) ?? []);
  if (tags.length < 3) return undefined;
  const [red, green, blue] = tags.map((tag) => xyzToSrgb(eachChannel((i) => tag.getInt32(8 + 4 * i) / 0x10000)));
  return (colour) => eachChannel((i) => red[i] * colour[0] + green[i] * colour[1] + blue[i] * colour[2]);
}

function labToXyz(lightness: number, a: number, b: number): Rgb {
  const y = (lightness + 16) / 116;
  const roots = [y + a / 500, y, y - b / 200];
  return eachChannel((i) => D50[i] * (roots[i] > 6 / 29 ? roots[i] ** 3 : ((roots[i] - 4 / 29) * 108) / 841));
}

/**
 * From shares of the four inks to linear sRGB, with the paper white and the darkest ink black, as Photoshop shows them.
 * Undefined unless the profile holds the 8 or 16-bit table that printers' profiles do.
 */
export function inksToSrgb(profile: Uint8Array): ((inks: readonly number[]) => Rgb) | undefined {
  const tag = tagOf(profile, 'A2B1') ?? tagOf(profile, 'A2B0');
  const bytes = tag && ['mft1', 'mft2'].indexOf(textAt(profile, tag.byteOffset - profile.byteOffset)) + 1;
  if (!bytes || spaceOf(profile) !== 'CMYK' || textAt(profile, 20) !== 'Lab ') return undefined;
  const isWide = bytes === 2;
  const [side, first] = [tag.getUint8(10), isWide ? 52 : 48];
  const [inputs, outputs] = isWide ? [tag.getUint16(48), tag.getUint16(50)] : [256, 256];
  const table = new Float32Array(Math.floor((tag.byteLength - first) / bytes)).map((_, i) =>
    isWide ? tag.getUint16(first + 2 * i) / 0xffff : tag.getUint8(first + i) / 0xff,
  );
  const [grid, last] = [INKS * inputs, INKS * inputs + 3 * side ** INKS];
  if (table.length < last + 3 * outputs) return undefined;
  const curve = (start: number, count: number, share: number): number => {
    const below = Math.min(count - 2, Math.floor(share * (count - 1)));
    return table[start + below] + (table[start + below + 1] - table[start + below]) * (share * (count - 1) - below);
  };
  const toXyz = (inks: readonly number[]): Rgb => {
    const places = inks.map((share, ink) => curve(ink * inputs, inputs, share) * (side - 1));
    const sums = [0, 0, 0];
    for (let corner = 0; corner < 2 ** INKS; corner++) {
      let [node, weight] = [0, 1];
      for (let ink = 0; ink < INKS; ink++) {
        const at = Math.min(side - 2, Math.floor(places[ink])) + ((corner >> ink) & 1);
        node = node * side + at;
        weight *= 1 - Math.abs(places[ink] - at);
      }
      for (let i = 0; i < 3; i++) sums[i] += weight * table[grid + 3 * node + i];
    }
    const [l, a, b] = sums.map(
      (share, i) => curve(last + i * outputs, outputs, share) * (isWide ? 0xffff / 0xff00 : 1),
    );
    return labToXyz(100 * l, 255 * a - 128, 255 * b - 128);
  };
  const [, black] = toXyz(RICH_BLACK);
  return (inks) => {
    const xyz = toXyz(inks);
    return xyzToSrgb(eachChannel((i) => (xyz[i] - black * D50[i]) / (1 - black)));
  };
}
