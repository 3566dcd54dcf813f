import { eachChannel } from '../../../basics/colour/srgb';
import { clamp, smoothstep } from '../../../basics/math/scalar';
import {
  type Backdrop,
  behind,
  distancesFrom,
  evenBackdrop,
  LEAST_CROPPED_SHARE,
  LEAST_GRAIN,
  marginOf,
  plainBackdrop,
  smoothBackdrop,
} from './backdrop';
import { knockOutInsets } from './insets';
import { keyOut } from './keyOut';
import { HALF, histogramOf, lumaAt, percentile, WHITE } from './luma';
import { paperBackdrop } from './paper';
import type { Pixels } from './pixels';
import { isShaded, solidityOf, surveyOf } from './survey';
import { withWashes } from './washes';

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
const SOLIDITY = { mostOfScan: 0.1, leastOfPhotograph: 0.3 };
const DARK = 64;
/** A shaded logo stands clear of its ground: no more than this share of it is within these levels. Dark hair does not. */
const MOST_FAINT = { share: 0.2, levels: 40 };
/** The share of a picture that may be lighter than a ground that counts as paper. */
const STRAY_SHARE = 0.01;
/** Nothing fainter is made up to full ink. */
const LEAST_CONTRAST = 64;
/** A wash is within these levels of its paper. However broad, it is no mass, and no measure of full ink. */
const WASH_LEVELS = 48;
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

interface Ground {
  readonly backdrop: Backdrop;
  /** How much of the margin it fills. */
  readonly share: number;
  /** How far each pixel of the survey is from it. */
  readonly distances: Uint8Array;
  readonly isPaper?: boolean;
  /** The paper, where the backdrop may have taken in a wash. */
  readonly sheet?: Backdrop;
}

/** An even ground comes before a smooth one where it is clean, since that would also take in a soft wash. */
function groundOf(survey: Pixels): Ground | undefined {
  const margin = marginOf(survey);
  const measured = (backdrop: Backdrop): Ground => {
    const distances = distancesFrom(backdrop, survey);
    return { backdrop, distances, share: margin.filter((i) => distances[i] <= backdrop.grain).length / margin.length };
  };
  const even = measured(evenBackdrop(survey));
  const { grain, rgba } = even.backdrop;
  const sheet = grain > LEAST_GRAIN || even.share < MARGIN_SHARE.nearlyAll ? paperBackdrop(survey) : undefined;
  const paper = sheet && grain > LEAST_GRAIN ? { ...measured(sheet), isPaper: true } : undefined;
  const isDrawing = paper && solidityOf(survey, (i) => paper.distances[i] <= WASH_LEVELS) < SOLIDITY.mostOfScan;
  // A gradient that was made on screen has no grain, and flat colours on it.
  if (isDrawing && (paper.backdrop.grain > LEAST_GRAIN || isShaded(survey))) return paper;
  if (grain <= GRAIN.clean && even.share >= MARGIN_SHARE.nearlyAll) return even;
  const smooth = measured(smoothBackdrop(survey));
  if (smooth.share >= MARGIN_SHARE.nearlyAll) return { ...smooth, sheet };
  if (isDrawing) return paper;
  if (grain > GRAIN.clean) return grain <= GRAIN.roughest && even.share >= MARGIN_SHARE.ofShaded ? even : undefined;
  const isWhiteOrDark = Math.min(...rgba) >= WHITE || lumaAt(rgba, 0) < DARK;
  return even.share >= (isWhiteOrDark ? LEAST_CROPPED_SHARE : MARGIN_SHARE.ofLogo) ? even : undefined;
}

/** Whatever is lighter than paper is paper too. */
function noLighterThan(paper: Backdrop, pixels: Pixels): Pixels {
  const [rgba, placeOf] = [pixels.rgba.slice(), behind(paper, pixels)];
  for (let at = 0; at < rgba.length; at += 4) {
    const place = placeOf(at / 4);
    if (lumaAt(rgba, at) > lumaAt(paper.rgba, place)) for (let c = 0; c < 3; c++) rgba[at + c] = paper.rgba[place + c];
  }
  return { ...pixels, rgba };
}

/** Undefined if it has no ground, or is a photograph whose backdrop cannot be told from a face or from hair. */
function offItsGround(pixels: Pixels, survey: Pixels, enlargement: number): Reading | undefined {
  const ground = groundOf(survey);
  if (!ground) return undefined;
  const { backdrop, share, distances, isPaper, sheet = backdrop } = ground;
  const { grain } = backdrop;
  const isGround = (pixel: number): boolean => distances[pixel] <= grain;
  const [placeOf, groundLuma] = [behind(sheet, survey), percentile(opaqueLumas(backdrop), 0.5)];
  // A JPEG rings above its paper too.
  const stray = Math.max(grain, GRAIN.clean);
  const lighter = distances.filter((_, i) => lumaAt(survey.rgba, 4 * i) - lumaAt(sheet.rgba, placeOf(i)) > stray);
  const isOnLight = isPaper || (groundLuma >= HALF && lighter.length < STRAY_SHARE * distances.length);
  const isOnWhite =
    isOnLight && groundLuma >= OFF_WHITE && grain <= GRAIN.ofFlatColour && share >= MARGIN_SHARE.ofShaded;
  const isFramed = share >= MARGIN_SHARE.nearlyAll && (grain <= GRAIN.clean || groundLuma < DARK);
  const flatLevels = Math.min(grain, GRAIN.ofFlatColour);
  const looksShaded = isShaded(survey, flatLevels, isGround);
  const isMass = looksShaded && !isPaper && solidityOf(survey, isGround) > SOLIDITY.leastOfPhotograph;
  const isCroppedLogo = !isMass && grain === LEAST_GRAIN && share >= MARGIN_SHARE.ofLogo && groundLuma < DARK;
  if (looksShaded && !isPaper && !isOnWhite && !isFramed && !isCroppedLogo) return undefined;

  const cutout = keyOut(isPaper ? noLighterThan(backdrop, pixels) : pixels, backdrop, enlargement);
  // A logo's shadow and a JPEG's ringing look like shading too, and are gone from this.
  const lifted = surveyOf(cutout, enlargement);
  const hasShading = looksShaded && isShaded(lifted, flatLevels);
  if (hasShading && isMass) {
    const standsClear = percentile(histogramOf(distances), MOST_FAINT.share, grain + 1) > MOST_FAINT.levels;
    if (!isOnWhite && !standsClear) return undefined;
    const solid = keyOut(pixels, backdrop, enlargement, true);
    return asPhotograph(isOnLight ? withWashes(solid, pixels, sheet, enlargement) : solid, survey);
  }
  const washed = isOnLight ? withWashes(cutout, pixels, sheet, enlargement, isPaper) : undefined;
  const { rgba: subject, distances: levels } = washed ?? cutout;
  const contrasts = histogramOf(levels);
  // A panel with nothing on it is itself the subject.
  if (contrasts[0] === levels.length) return { ...asPhotograph(pixels, survey), highlight: undefined };
  // On paper, a paler mark is a wash. On colour, all but the faintest are the logo.
  const strongest = isOnLight ? percentile(contrasts, 0.98, WASH_LEVELS) : percentile(contrasts, 0.98, 1) / 2;
  const full = Math.max(strongest, LEAST_CONTRAST);
  const coverage = eachPixel(cutout, (at) => Math.min(subject[at + 3], (255 * levels[at / 4]) / full));
  if (!hasShading) knockOutInsets(coverage, cutout, lifted, isOnLight ? 'light' : 'dark');
  // A pale wash within an outline is not a logo's white inset.
  washed?.washes.forEach(
    (level, i) => (coverage[i] = Math.max(coverage[i], Math.min(subject[4 * i + 3], (255 * level) / full))),
  );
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
