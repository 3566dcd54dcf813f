import { clamp, smoothstep } from '../math/scalar';
import type { Pixels } from './pixels';

/** A soft last row or a stray pixel does not make a picture a cut-out. */
const LEAST_CLEAR_SHARE = 0.005;
const NEARLY_OPAQUE = 240;
const HALF = 128;
/** The ground is sought among pixels at least this bright, against the brightest. */
const GROUND_RANGE = 0.85;
const GRAIN_DEVIATIONS = 3.5;
const WHITE_FROM = 110;
const WHITE = 235;
/** How much of a cut-out's outline or area a colour needs in order to count. */
const LEAST_SHARE = 0.03;

function lumaAt(rgba: Uint8Array, at: number): number {
  return (54 * rgba[at] + 183 * rgba[at + 1] + 19 * rgba[at + 2]) >> 8;
}

function whitenessAt(rgba: Uint8Array, at: number): number {
  return Math.min(rgba[at], rgba[at + 1], rgba[at + 2]);
}

function percentile(counts: Uint32Array, share: number, from = 0): number {
  let left = share * counts.subarray(from).reduce((sum, count) => sum + count, 0);
  let level = from;
  while (level < counts.length - 1 && (left -= counts[level]) > 0) level++;
  return level;
}

/** Darkness against the picture's own ground, whose tint and grain are not ink. */
function darkOnLight({ rgba }: Pixels): Uint8Array {
  const lumas = new Uint8Array(rgba.length / 4);
  const counts = new Uint32Array(256);
  for (let i = 0; i < lumas.length; i++) counts[(lumas[i] = rgba[4 * i + 3] < HALF ? 255 : lumaAt(rgba, 4 * i))]++;
  const brightest = percentile(counts, 0.99);
  const from = Math.floor(GROUND_RANGE * brightest);
  const hasGround = brightest >= HALF;
  const ground = hasGround ? percentile(counts, 0.5, from) : 255;
  const grain = hasGround ? GRAIN_DEVIATIONS * (percentile(counts, 0.84, from) - ground) + 2 : 1;
  const darkness = new Uint8ClampedArray(256).map(
    (_, luma) => 255 * (1 - luma / ground) * smoothstep(grain, 1.5 * grain, ground - luma),
  );
  for (let i = 0; i < lumas.length; i++) lumas[i] = darkness[lumas[i]];
  return lumas;
}

/** White set into colour, or colour on a white card, is meant as paper. White that stands free is the logo itself. */
function whiteIsPaper({ width, rgba }: Pixels): boolean {
  let [area, whiteArea, outline, whiteOutline] = [0, 0, 0, 0];
  for (let at = 0, row = 4 * width; at < rgba.length; at += 4) {
    if (rgba[at + 3] < HALF) continue;
    const white = Number(whitenessAt(rgba, at) >= WHITE);
    area++;
    whiteArea += white;
    if (rgba[at - 1] < HALF || rgba[at + 7] < HALF || rgba[at + 3 - row] < HALF || rgba[at + 3 + row] < HALF) {
      outline++;
      whiteOutline += white;
    }
  }
  const isMixed = (part: number, whole: number): boolean => Math.abs(part / whole - 0.5) < 0.5 - LEAST_SHARE;
  const isCard = whiteOutline > outline / 2;
  return !isMixed(whiteOutline, outline) && (isCard ? isMixed(whiteArea, area) : whiteArea > 0);
}

export function isCutOut({ rgba }: Pixels): boolean {
  let clear = 0;
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at] < NEARLY_OPAQUE) clear++;
  return clear > (LEAST_CLEAR_SHARE * rgba.length) / 4;
}

/** How much ink each pixel asks for, from 0 to 255. */
export function coverageOf(pixels: Pixels): Uint8Array {
  if (!isCutOut(pixels)) return darkOnLight(pixels);
  const { rgba } = pixels;
  const coverage = new Uint8Array(rgba.length / 4);
  const knocksOut = whiteIsPaper(pixels);
  for (let i = 0; i < coverage.length; i++) {
    const alpha = rgba[4 * i + 3];
    coverage[i] = knocksOut && alpha ? alpha * clamp((WHITE - whitenessAt(rgba, 4 * i)) / (WHITE - WHITE_FROM)) : alpha;
  }
  return coverage;
}
