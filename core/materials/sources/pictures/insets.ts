import { regionsOf } from '../../../basics/fields/regions';
import { clamp, mix } from '../../../basics/math/scalar';
import { HALF, histogramOf, lumaAt, percentile, WHITE } from './luma';
import { paintedBox, type Pixels } from './pixels';

/** Two of a logo's tones, with none between. */
type Step = readonly [dark: number, light: number];

const [CLEAR, DARK, LIGHT] = [0, 1, 2];
/** A region keeps its ink, or takes only its own tone, or is a shape and the holes in it. */
const [STAYS, PALES, PIERCED] = [0, 1, 2];
const LEAST_STEP = 40;
const MOST_STEPS = 3;
const SOLID_ALPHA = 240;
const FLAT_LEVELS = 4;
/** A tone counts if it has this share of a logo's flat colour. */
const LEAST_SHARE = 0.002;
/** The darkest and lightest count too, though they be only in thin lines. */
const EXTREME_SHARE = 0.001;
/** The share of a step that is left at each end for grain. */
const SLACK = 0.2;
/** A light region is set into colour if darker colour runs along this much of its outline. */
const INSET_SHARE = 0.45;
/**
 * A white card fills this much of the logo's box, as a disc does, and any card has this much print on it. On a light
 * ground all dark is print, and on a dark one none is.
 */
const CARD = { fills: 0.75, printed: { clear: 0.03, light: 0, dark: Infinity } };
/** A yellow is hardly dark, but is far from paper. */
const INK_PER_CHROMA = 0.24;

/** From the lightest down. */
function stepsOf({ width, rgba }: Pixels): Step[] {
  const sides = [0, -1, 1, -width, width];
  // The colour of an outline or a hairline is mixed with what lay behind it.
  const inner = [...Array(rgba.length / 4).keys()].filter((i) =>
    sides.every((to) => rgba[4 * (i + to) + 3] >= SOLID_ALPHA),
  );
  const lumaOf = (pixel: number): number => lumaAt(rgba, 4 * pixel);
  const flat = inner.filter((i) => sides.every((to) => Math.abs(lumaOf(i + to) - lumaOf(i)) <= FLAT_LEVELS));
  const [all, counts] = [inner, flat].map((pixels) => histogramOf(pixels.map(lumaOf)));
  const extremes = [EXTREME_SHARE, 1 - EXTREME_SHARE].map((share) => percentile(all, share));
  const tones = [...counts.keys()].filter(
    (luma) => counts[luma] > LEAST_SHARE * flat.length || extremes.includes(luma),
  );
  const steps = tones.slice(1).map((light, i): Step => [tones[i], light]);
  return steps
    .filter(([dark, light]) => light - dark >= LEAST_STEP)
    .reverse()
    .slice(0, MOST_STEPS);
}

function toneAt(rgba: Uint8Array, at: number): number {
  const least = Math.min(rgba[at], rgba[at + 1], rgba[at + 2]);
  const chroma = Math.max(rgba[at], rgba[at + 1], rgba[at + 2]) - least;
  return least >= WHITE ? 0 : Math.max(255 - lumaAt(rgba, at), INK_PER_CHROMA * chroma) / 255;
}

interface Region {
  readonly kind: number;
  /** The one above its first pixel, which is the one round it if any is. */
  readonly outer?: Region;
  area: number;
  /** The lengths of its outline that lie against clear pixels, and against the other tone. */
  toClear: number;
  toOther: number;
  /** The area of the dark that it encloses. */
  contents: number;
}

const isEnclosed = ({ kind, toClear }: Region): boolean => kind === DARK && !toClear;

function measure(kinds: Uint8Array, labels: Int32Array, width: number): Region[] {
  const regions: Region[] = [];
  const meet = (region: Region, kind: number | undefined): void => {
    if (kind !== region.kind) region[kind ? 'toOther' : 'toClear']++;
  };
  for (let row = 0; row < kinds.length; row += width) {
    for (let i = row, last = row + width - 1; i <= last; i++) {
      const region = (regions[labels[i]] ??= {
        kind: kinds[i],
        outer: regions[labels[i - width]],
        area: 0,
        toClear: 0,
        toOther: 0,
        contents: 0,
      });
      if (!region.kind) continue;
      region.area++;
      meet(region, i > row ? kinds[i - 1] : CLEAR);
      meet(region, i < last ? kinds[i + 1] : CLEAR);
      meet(region, row ? kinds[i - width] : CLEAR);
      meet(region, i + width < kinds.length ? kinds[i + width] : CLEAR);
    }
  }
  for (const region of regions.filter(isEnclosed)) region.outer!.contents += region.area;
  return regions;
}

/**
 * One ink must keep a logo's colours apart. So a light colour that is set into a darker one, or is a card under it,
 * takes only its own tone, which for white is none. Light that stands free is ink, and dark within that is left out.
 */
export function knockOutInsets(
  coverage: Uint8Array,
  pixels: Pixels,
  survey: Pixels,
  ground: 'clear' | 'light' | 'dark',
): void {
  const { width, rgba } = pixels;
  const isSettled = new Uint8Array(coverage.length);
  for (const [dark, light] of stepsOf(survey)) {
    const [from, to] = [mix(dark, light, SLACK), mix(light, dark, SLACK)];
    const kinds = new Uint8Array(coverage.length);
    for (let i = 0; i < kinds.length; i++) {
      if (!rgba[4 * i + 3] || isSettled[i]) continue;
      kinds[i] = lumaAt(rgba, 4 * i) > from ? LIGHT : rgba[4 * i + 3] >= HALF ? DARK : CLEAR;
    }
    const { labels } = regionsOf(kinds, width);
    const regions = measure(kinds, labels, width);
    const [left, top, right, bottom] = paintedBox(survey)!;
    const boxArea = ((right - left) * (bottom - top) * rgba.length) / survey.rgba.length;
    const pales = ({ area, contents, toOther, toClear }: Region): boolean =>
      toOther > INSET_SHARE * (toOther + toClear) ||
      (contents > CARD.printed[ground] * area && (light < WHITE || area + contents > CARD.fills * boxArea));
    const fates = Uint8Array.from(regions, (region) => {
      if (region.kind === LIGHT) return pales(region) ? PALES : region.contents ? PIERCED : STAYS;
      return isEnclosed(region) && !pales(region.outer!) ? PIERCED : STAYS;
    });
    for (let i = 0; i < kinds.length; i++) {
      const fate = fates[labels[i]];
      if (fate === STAYS) continue;
      const lightness = clamp((lumaAt(rgba, 4 * i) - from) / (to - from));
      const ink = fate === PALES ? mix(1, toneAt(rgba, 4 * i), lightness) : lightness;
      coverage[i] = Math.min(coverage[i], ink * rgba[4 * i + 3]);
      isSettled[i] = Number(fate === PALES || lightness < 1);
    }
  }
}
