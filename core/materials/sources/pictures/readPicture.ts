import { eachChannel } from '../../../basics/colour/srgb';
import { clamp, smoothstep } from '../../../basics/math/scalar';
import {
  type Backdrop,
  behind,
  distancesFrom,
  evenBackdrop,
  LEAST_WHITE_SHARE,
  marginOf,
  plainBackdrop,
  smoothBackdrop,
} from './backdrop';
import { knockOutInsets } from './insets';
import { keyOut } from './keyOut';
import { HALF, histogramOf, lumaAt, percentile, WHITE } from './luma';
import type { Pixels } from './pixels';
import { isShaded, surveyOf } from './survey';

export type TakesInk = 'auto' | 'dark' | 'light' | 'all';

export interface Reading {
  /** How much ink each pixel asks for, from 0 to 255. */
  readonly coverage: Uint8Array;
  /** The picture without its ground, as straight RGBA. */
  readonly subject: Uint8Array;
  /** For a photograph, whose coverage is its shadows: the luma of its highlights, from 0 to 1. */
  readonly highlight?: number;
}

/** A soft last row or a stray pixel does not make a picture a cut-out. */
const LEAST_CLEAR_SHARE = 0.005;
const NEARLY_OPAQUE = 240;
/** A cut-out with a narrower range of tones is one colour with a texture. */
const LEAST_TONAL_RANGE = 64;
/** How much of the margin a ground must fill, round a logo and round a shaded subject. */
const MARGIN_SHARE = { ofLogo: 0.5, ofShaded: 0.67, nearlyAll: 0.9 };
/** In levels: the most that a file made on screen has, that leaves a colour flat, and that any ground has. */
const GRAIN = { clean: 8, ofFlatColour: 12, roughest: 27 };
/** A dim photograph is lightened, but no further than makes this luma white. */
const DIMMEST_HIGHLIGHT = 190;
const OFF_WHITE = 230;
const GREY_CHROMA = 16;
/** The share of a picture that may be lighter than a ground that counts as paper. */
const STRAY_SHARE = 0.01;
/** Nothing fainter is made up to full ink. */
const LEAST_CONTRAST = 64;
/** A chosen ground is sought among pixels at least this bright, against the brightest. */
const GROUND_RANGE = 0.85;
const GRAIN_DEVIATIONS = 3.5;

function eachPixel({ rgba }: Pixels, value: (at: number) => number): Uint8Array {
  const values = new Uint8Array(rgba.length / 4);
  for (let i = 0; i < values.length; i++) values[i] = value(4 * i) + 0.5;
  return values;
}

const alphasOf = (pixels: Pixels): Uint8Array => eachPixel(pixels, (at) => pixels.rgba[at + 3]);

function opaqueLumas(survey: Pixels): Uint32Array {
  const { rgba } = survey;
  return histogramOf(eachPixel(survey, (at) => lumaAt(rgba, at)).filter((_, i) => rgba[4 * i + 3] >= HALF));
}

function asPhotograph(pixels: Pixels, survey: Pixels): Reading {
  const { rgba } = pixels;
  const white = Math.max(percentile(opaqueLumas(survey), 0.998), DIMMEST_HIGHLIGHT);
  const coverage = eachPixel(pixels, (at) => rgba[at + 3] * clamp(1 - lumaAt(rgba, at) / white));
  return { coverage, subject: rgba, highlight: white / 255 };
}

function asCutOut(pixels: Pixels, survey: Pixels): Reading {
  const lumas = opaqueLumas(survey);
  const range = percentile(lumas, 0.995) - percentile(lumas, 0.005);
  if (range >= LEAST_TONAL_RANGE && isShaded(survey)) return asPhotograph(pixels, survey);
  const coverage = alphasOf(pixels);
  knockOutInsets(coverage, pixels, survey, 'clear');
  return { coverage, subject: pixels.rgba };
}

/** On average, by some weight for each pixel. */
function isColourful({ rgba }: Pixels, weights: Uint8Array): boolean {
  const chromaOf = (colour: Uint8Array): number => Math.max(...colour) - Math.min(...colour);
  return (
    weights.reduce((sum, weight, i) => sum + weight * (chromaOf(rgba.subarray(4 * i, 4 * i + 3)) - GREY_CHROMA), 0) > 0
  );
}

/** An even ground is tried first where it is clean, since a smooth one would also take in a soft wash. */
function backdropOf(survey: Pixels): { backdrop: Backdrop; share: number } | undefined {
  const margin = marginOf(survey);
  const measured = (backdrop: Backdrop): { backdrop: Backdrop; share: number } => {
    const distances = distancesFrom(backdrop, survey);
    return { backdrop, share: margin.filter((i) => distances[i] <= backdrop.grain).length / margin.length };
  };
  const even = measured(evenBackdrop(survey));
  if (even.backdrop.grain <= GRAIN.clean && even.share >= MARGIN_SHARE.nearlyAll) return even;
  const smooth = measured(smoothBackdrop(survey));
  if (smooth.share >= MARGIN_SHARE.nearlyAll) return smooth;
  const { grain, rgba } = even.backdrop;
  if (grain > GRAIN.clean) return grain <= GRAIN.roughest && even.share >= MARGIN_SHARE.ofShaded ? even : undefined;
  return even.share >= (Math.min(...rgba) >= WHITE ? LEAST_WHITE_SHARE : MARGIN_SHARE.ofLogo) ? even : undefined;
}

/** Undefined if it has no ground. A shaded subject has one only if that is white, as any other may be like a face. */
function offItsGround(pixels: Pixels, survey: Pixels, enlargement: number): Reading | undefined {
  const found = backdropOf(survey);
  if (!found) return undefined;
  const { backdrop, share } = found;
  const lightnessIn = (picture: Pixels): ((at: number) => number) => {
    const placeOf = behind(backdrop, picture);
    return (at) => lumaAt(picture.rgba, at) / Math.max(lumaAt(backdrop.rgba, placeOf(at / 4)), 1);
  };
  const distances = distancesFrom(backdrop, survey);
  const [lightness, groundLuma] = [lightnessIn(survey), percentile(opaqueLumas(backdrop), 0.5)];
  const lighter = distances.filter((_, i) => (lightness(4 * i) - 1) * groundLuma > backdrop.grain);
  const isOnLight = groundLuma >= HALF && lighter.length < STRAY_SHARE * distances.length;
  const hasShading = isShaded(
    survey,
    Math.min(backdrop.grain, GRAIN.ofFlatColour),
    (i) => distances[i] <= backdrop.grain,
  );
  const isOnWhite = isOnLight && groundLuma >= OFF_WHITE && backdrop.grain <= GRAIN.ofFlatColour;
  if (hasShading && !(isOnWhite && share >= MARGIN_SHARE.ofShaded)) return undefined;

  const cutout = keyOut(pixels, backdrop, enlargement, hasShading);
  const { rgba: subject } = cutout;
  const contrasts = histogramOf(cutout.distances);
  // A panel with nothing on it is itself the subject.
  if (contrasts[0] === cutout.distances.length) return { ...asPhotograph(pixels, survey), highlight: undefined };
  if (hasShading) {
    const lightnessAt = lightnessIn(pixels);
    const coverage = eachPixel(pixels, (at) => cutout.distances[at / 4] && 255 * clamp(1 - lightnessAt(at)));
    // In greys alone it is taken for a drawing, whose strokes pale ink must still draw.
    return { coverage, subject, highlight: isColourful(survey, distances) ? groundLuma / 255 : undefined };
  }
  // On paper, a paler mark is a wash. On colour, all but the faintest are the logo.
  const full = Math.max(percentile(contrasts, 0.98, 1) / (isOnLight ? 1 : 2), LEAST_CONTRAST);
  const coverage = eachPixel(cutout, (at) => Math.min(subject[at + 3], (255 * cutout.distances[at / 4]) / full));
  knockOutInsets(coverage, cutout, surveyOf(cutout, enlargement), isOnLight ? 'light' : 'dark');
  return { coverage, subject };
}

/** The tones at one end of the range, against the ground at the other, whose tint and grain are not ink. */
function byTone(pixels: Pixels, survey: Pixels, enlargement: number, takesInk: 'dark' | 'light'): Reading {
  const { rgba } = pixels;
  const palenessOf = (luma: number): number => (takesInk === 'dark' ? luma : 255 - luma);
  const counts = takesInk === 'dark' ? opaqueLumas(survey) : opaqueLumas(survey).reverse();
  const [strongest, palest] = [percentile(counts, 0.002), percentile(counts, 0.99)];
  const hasGround = palest - strongest >= LEAST_CONTRAST / 2;
  const from = Math.floor(GROUND_RANGE * palest);
  const ground = hasGround ? percentile(counts, 0.5, from) : 255;
  const grain = hasGround ? GRAIN_DEVIATIONS * (percentile(counts, 0.84, from) - ground) + 2 : 1;
  const inks = new Float32Array(256).map((_, luma) => {
    const contrast = ground - palenessOf(luma);
    return (
      Math.min(contrast / Math.max(ground - strongest, LEAST_CONTRAST), 1) * smoothstep(grain, 1.5 * grain, contrast)
    );
  });
  const sample = eachPixel(survey, (at) =>
    Number(survey.rgba[at + 3] >= HALF && palenessOf(lumaAt(survey.rgba, at)) === ground),
  ).indexOf(1);
  const colour = eachChannel((c) => (sample < 0 ? palenessOf(255) : survey.rgba[4 * sample + c]));
  const subject = keyOut(pixels, plainBackdrop(colour, grain), enlargement).rgba;
  return { coverage: eachPixel(pixels, (at) => rgba[at + 3] * inks[lumaAt(rgba, at)]), subject };
}

/** Tells a picture's subject from its ground. `enlargement` is how many of its pixels span one of the file's own. */
export function readPicture(pixels: Pixels, takesInk: TakesInk = 'auto', enlargement = 1): Reading {
  if (takesInk === 'all') return { coverage: alphasOf(pixels), subject: pixels.rgba };
  const survey = surveyOf(pixels, enlargement);
  if (takesInk !== 'auto') return byTone(pixels, survey, enlargement, takesInk);
  const alphas = alphasOf(survey);
  if (alphas.filter((alpha) => alpha < NEARLY_OPAQUE).length > LEAST_CLEAR_SHARE * alphas.length)
    return asCutOut(pixels, survey);
  return offItsGround(pixels, survey, enlargement) ?? asPhotograph(pixels, survey);
}
