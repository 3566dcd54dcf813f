import { eachChannel } from '../../../basics/colour/srgb';
import { type Backdrop, distancesFrom, grainOf } from './backdrop';
import { histogramOf, lumaAt, percentile } from './luma';
import type { Pixels } from './pixels';

/** No stroke or wash is wider than this share of the picture, and no pen line than this many pixels of a survey. */
const [WIDEST_MARK, WIDEST_LINE] = [0.25, 7];
/** Paper is no darker than this in the shade, and bluer or greener than grey by no more than this. */
const PAPER = { leastLuma: 100, mostCast: 16, leastBlue: 0.5 };
/** A stain takes this much more of the paper's blue than of its red, and leaves this much of each. */
const STAIN = { yellower: 0.03, leastRed: 0.75, leastBlue: 0.55 };
/** Light changes by no more than this over two pixels of a survey. */
const GENTLE_LEVELS = 16;
const STRAY_SHARE = 0.06;
/** Between its marks, paper strays from its sheet by no more levels than these beyond its grain. Fur and ripples do. */
const MOST_MOTTLE = 12;
const ROUGHEST = 48;

type Filter = (line: number[]) => number[];

/** Runs a filter along each row and then down each column of each colour. */
function filtered({ width, height, rgba }: Pixels, filter: Filter): Pixels {
  const levels = rgba.slice();
  for (const [lines, length, apart, stride] of [
    [height, width, 4 * width, 4],
    [width, height, 4, 4 * width],
  ]) {
    for (let i = 0; i < 3 * lines; i++) {
      const start = apart * Math.floor(i / 3) + (i % 3);
      const line = Array.from({ length }, (_, at) => levels[start + stride * at]);
      filter(line).forEach((level, at) => (levels[start + stride * at] = level + 0.5));
    }
  }
  return { width, height, rgba: levels };
}

/** For each run of some length, those that hang over an end too, the level that `pick` prefers. */
function overRuns(line: number[], length: number, pick: (a: number, b: number) => number): number[] {
  let runs = line;
  for (let span = 1; span < length; span += Math.min(span, length - span)) {
    const [shorter, shift] = [runs, Math.min(span, length - span)];
    runs = [...shorter, ...shorter.slice(-shift)];
    for (let i = shift; i < shorter.length; i++) runs[i] = pick(shorter[i], shorter[i - shift]);
  }
  return runs;
}

/** Fills each dip that is narrower than a length, and keeps slopes and steps. */
const bridged =
  (length: number): Filter =>
  (line) =>
    overRuns(overRuns(line, length, Math.max), length, Math.min).slice(length - 1, length - 1 + line.length);
const softened: Filter = (line) =>
  line.map((level, i) => ((line[i - 1] ?? level) + level + (line[i + 1] ?? level)) / 3);
const darkened: Filter = (line) => overRuns(line, 3, Math.min).slice(1, -1);

function isLikePaper({ width, height, rgba }: Pixels): boolean {
  let strays = 0;
  for (let i = 0, at = 0; at < rgba.length; i++, at += 4) {
    const [red, green, blue] = [rgba[at], rgba[at + 1], rgba[at + 2]];
    const isTinted = Math.max(green, blue) > red + PAPER.mostCast || Math.min(green, blue) < PAPER.leastBlue * red;
    const ahead = [i % width < width - 2 ? rgba[at + 8] : red, rgba[at + 8 * width] ?? red];
    const isSteep = ahead.some((level) => Math.abs(level - red) > GENTLE_LEVELS);
    if (isTinted || isSteep || lumaAt(rgba, at) < PAPER.leastLuma) strays++;
  }
  return strays < STRAY_SHARE * width * height;
}

/** The sheet under a drawing, with its stains and its uneven light. Undefined if what lies there is not like paper. */
export function paperBackdrop(survey: Pixels): Backdrop | undefined {
  const soft = filtered(survey, softened);
  const sheet = filtered(soft, bridged(Math.ceil(WIDEST_MARK * Math.sqrt(survey.width * survey.height))));
  if (!isLikePaper(sheet)) return undefined;
  const [{ rgba }, { rgba: stained }] = [sheet, filtered(filtered(soft, bridged(WIDEST_LINE)), darkened)];
  for (let at = 0; at < rgba.length; at += 4) {
    const [red, green, blue] = eachChannel((c) => stained[at + c] / rgba[at + c]);
    const isYellower = red - blue > STAIN.yellower && green - blue > red - green;
    if (isYellower && red > STAIN.leastRed && blue > STAIN.leastBlue) rgba.set(stained.subarray(at, at + 3), at);
  }
  const countsFrom = (picture: Pixels): Uint32Array => histogramOf(distancesFrom({ ...picture, grain: 0 }, survey));
  const counts = countsFrom(sheet);
  const [roughness, grain] = [counts, countsFrom(soft)].map(grainOf);
  if (roughness > Math.min(grain + MOST_MOTTLE, ROUGHEST)) return undefined;
  // Bridging rides on the top of the grain, so the sheet is brought down to its middle.
  const middle = percentile(counts.subarray(0, roughness), 0.5);
  const levels = rgba.map((level, at) => (at % 4 < 3 ? Math.max(0, level - middle) : level));
  return { ...sheet, rgba: levels, grain: Math.min(grain, roughness) };
}
