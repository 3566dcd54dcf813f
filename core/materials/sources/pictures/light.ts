import type { Rgb } from '../../../basics/colour/srgb';
import { regionsOf } from '../../../basics/fields/regions';
import { clamp } from '../../../basics/math/scalar';
import { distance, marginOf } from './backdrop';
import { quantile } from './luma';
import { meanNear } from './neighbours';
import type { Pixels } from './pixels';
import type { Sheet } from './sheets';
import { depthUnder, surfaceOver } from './surface';

/** A wash takes the first share of the light out to its rim, and the second over this much of its face. */
const WASH = { rim: 0.012, heart: 0.028, face: 0.2 };
/** Shade that keeps to this margin with this much of its area is the edge of the sheet, or a vignette's corner. */
const EDGE = { margin: 0.08, area: 0.85 };
/** The paper's own mottle is followed over this many pixels to each side, where this share of them is bare. */
const FOLLOWED = { radius: 8, leastBare: 0.05 };
/** A rim is this many times the mottle of the calmest share of a sheet, but deeper by no more than this. */
const MOTTLE = { times: 3, calmest: 0.3, mostSlack: 0.02 };

/** How much deeper a wash must be on a sheet that is mottled, which a slope of light is not. */
function slackOf(pixels: readonly number[], { width, rgba }: Pixels): number {
  const away = 4 * FOLLOWED.radius * (width + 1);
  const bendAt = (at: number): number => Math.abs((rgba[at - away] + rgba[at + away]) / rgba[at] / 2 - 1);
  const bends = pixels.map((i) => (bendAt(4 * i) + bendAt(4 * i + 1) + bendAt(4 * i + 2)) / 3).filter(Number.isFinite);
  return clamp(MOTTLE.times * quantile(bends, MOTTLE.calmest) - WASH.rim, 0, MOTTLE.mostSlack);
}

/** 1 in each dip that is a wash, given how deep each pixel of a survey is. */
function washesAmong(depths: Float32Array, survey: Pixels): Uint8Array {
  const isDip = Uint8Array.from(depths, (depth) => Number(depth > WASH.rim));
  const { labels, count } = regionsOf(isDip, survey.width);
  const [area, heart, edge] = [0, 0, 0].map(() => new Uint32Array(count));
  labels.forEach((label, i) => {
    area[label]++;
    if (depths[i] > WASH.heart) heart[label]++;
  });
  for (const i of marginOf(survey, EDGE.margin)) edge[labels[i]]++;
  return Uint8Array.from(labels, (label) =>
    Number(heart[label] > WASH.face * area[label] && edge[label] < EDGE.area * area[label]),
  );
}

/** The colour that each pixel of a sheet would have if it were bare. `washed` is the survey without its lines. */
export function lightOn({ pixels, open }: Sheet, survey: Pixels, washed: Pixels, grain: number): Uint8ClampedArray {
  const { width, height, rgba } = survey;
  const slack = slackOf(open, washed);
  const surface = surfaceOver(open, washed, WASH.rim + slack);
  const [colours, depths] = [[] as Rgb[], new Float32Array(width * height)];
  for (const i of pixels) {
    colours[i] = surface(i);
    depths[i] = depthUnder(colours[i], washed.rgba, i) - slack;
  }
  const [isWash, isBare] = [washesAmong(depths, survey), new Uint8Array(depths.length)];
  const bare = pixels.filter((i) => !isWash[i] && distance(rgba, 4 * i, washed.rgba, 4 * i) <= grain);
  for (const i of bare) isBare[i] = 1;
  const light = new Uint8ClampedArray(rgba.length);
  for (let c = 0; c < 3; c++) {
    const missAt = (i: number): number => rgba[4 * i + c] - colours[i][c];
    // The surface rides on the top of the grain, so it is brought down to its middle.
    const usual = quantile(bare.map(missAt), 0.5);
    const misses = meanNear((i) => missAt(i) - usual, isBare, width, FOLLOWED.radius, FOLLOWED.leastBare);
    for (const i of pixels) light[4 * i + c] = colours[i][c] + usual + misses[i];
  }
  return light;
}
