import { clamp } from '../../../basics/math/scalar';
import { type Backdrop, distancesFrom, grainOf, marginOf } from './backdrop';
import { bridged, darkened, filtered, softened } from './filters';
import { lightOn } from './light';
import { histogramOf, lumaAt, percentile } from './luma';
import type { Pixels } from './pixels';
import { sheetsOf } from './sheets';

/** No stroke is wider than this share of the picture, and no pen line than this many pixels of a survey. */
const [WIDEST_MARK, WIDEST_LINE] = [0.25, 4];
/** Paper is no darker than this in the shade, and bluer or greener than grey by no more than this. */
const PAPER = { leastLuma: 100, mostCast: 16, leastBlue: 0.5 };
/** Light changes by no more than this over two pixels of a survey. */
const GENTLE_LEVELS = 16;
const STRAY_SHARE = 0.06;
/** Between its marks, paper strays from its sheet by no more levels than these beyond its grain. Fur and ripples do. */
const MOST_MOTTLE = 12;
const ROUGHEST = 48;
const RIM = 0.05;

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

/** Paper soils and curls at its rim. A wash that runs off the picture is as deep further in, and so stays. */
function shadeRim(paper: Uint8Array, unmarked: Pixels): void {
  const { width, height, rgba } = unmarked;
  const inward = (at: number, side: number): number => Math.round(clamp(at, RIM * (side - 1), (1 - RIM) * (side - 1)));
  for (const i of marginOf(unmarked, RIM)) {
    const [at, inner] = [4 * i, 4 * (inward(Math.floor(i / width), height) * width + inward(i % width, width))];
    for (let c = 0; c < 3; c++)
      paper[at + c] = clamp(paper[inner + c] + rgba[at + c] - rgba[inner + c], 0, paper[at + c]);
  }
}

/** The paper under a drawing, in its uneven light. Undefined if what lies there is not like paper. */
export function paperBackdrop(survey: Pixels): Backdrop | undefined {
  const soft = filtered(survey, softened);
  const unmarked = filtered(soft, bridged(Math.ceil(WIDEST_MARK * Math.sqrt(survey.width * survey.height))));
  if (!isLikePaper(unmarked)) return undefined;
  const countsFrom = (picture: Pixels): Uint32Array => histogramOf(distancesFrom({ ...picture, grain: 0 }, survey));
  const [counts, grain] = [countsFrom(unmarked), grainOf(countsFrom(soft))];
  // An ochre wash and yellowing leave the red much as it was, and so do not count as roughness.
  const reds = unmarked.rgba.map((level, at) => Math.abs(level - survey.rgba[at])).filter((_, at) => at % 4 === 0);
  if (grainOf(histogramOf(reds)) > Math.min(grain + MOST_MOTTLE, ROUGHEST)) return undefined;
  // Bridging rides on the top of the grain, so a mount is brought down to its middle.
  const middle = percentile(counts.subarray(0, grainOf(counts)), 0.5);
  // The darker side of a seam is spread over it, or it would show as a line.
  const mount = filtered(filtered(unmarked, darkened), darkened);
  const rgba = mount.rgba.map((level, at) => (at % 4 < 3 ? Math.max(0, level - middle) : level));
  const washed = filtered(soft, bridged(WIDEST_LINE));
  for (const sheet of sheetsOf(survey, unmarked)) {
    const light = lightOn(sheet, survey, washed, grain);
    for (const i of sheet.pixels) rgba.set(light.subarray(4 * i, 4 * i + 3), 4 * i);
  }
  shadeRim(rgba, unmarked);
  return { ...survey, rgba, grain: Math.min(grain, grainOf(counts)) };
}
