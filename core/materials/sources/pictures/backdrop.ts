import { eachChannel, type Rgb } from '../../../basics/colour/srgb';
import { regionsOf } from '../../../basics/fields/regions';
import { spreadNearest } from '../../../basics/fields/spreadNearest';
import { histogramOf, percentile, WHITE } from './luma';
import type { Pixels } from './pixels';

/** The ground of an opaque picture, as a small picture of its own that also runs on behind the subject. */
export interface Backdrop extends Pixels {
  /** How many levels the picture's pixels stray from it. */
  readonly grain: number;
}

const MARGIN = 0.06;
const VOTERS = 600;
const CANDIDATES = 48;
const ALIKE_LEVELS = 14;
/** A logo may be cropped so tightly that it leaves its ground only this much of the margin. */
export const LEAST_CROPPED_SHARE = 0.1;
export const LEAST_GRAIN = 3;
const GRAIN = { medians: 4, rounds: 4 };
/** A gradient changes by no more than this from one pixel of a survey to the next. */
const SMOOTH_LEVELS = 6;
const RELAXING_ROUNDS = 40;

export function plainBackdrop(colour: Rgb, grain: number): Backdrop {
  return { width: 1, height: 1, rgba: Uint8Array.of(...colour, 255), grain };
}

/** Gives the place in a backdrop's `rgba` that lies behind a pixel of a picture. */
export function behind(backdrop: Backdrop, { width, height }: Pixels): (pixel: number) => number {
  const along = (length: number, cells: number, stride: number): Int32Array =>
    Int32Array.from({ length }, (_, i) => stride * Math.floor(((i + 0.5) * cells) / length));
  const [columns, rows] = [along(width, backdrop.width, 4), along(height, backdrop.height, 4 * backdrop.width)];
  return backdrop.rgba.length > 4 ? (pixel) => columns[pixel % width] + rows[(pixel / width) | 0] : () => 0;
}

/** In the channel that differs most. */
export function distance(a: ArrayLike<number>, at: number, b: ArrayLike<number>, to: number): number {
  return Math.max(Math.abs(a[at] - b[to]), Math.abs(a[at + 1] - b[to + 1]), Math.abs(a[at + 2] - b[to + 2]));
}

export function distancesFrom(backdrop: Backdrop, pixels: Pixels): Uint8Array {
  const distances = new Uint8Array(pixels.width * pixels.height);
  const placeOf = behind(backdrop, pixels);
  for (let i = 0; i < distances.length; i++) {
    if (pixels.rgba[4 * i + 3]) distances[i] = distance(pixels.rgba, 4 * i, backdrop.rgba, placeOf(i));
  }
  return distances;
}

export function marginOf({ width, height }: Pixels, share = MARGIN): number[] {
  const isNearEnd = (at: number, side: number): boolean => Math.min(at, side - 1 - at) <= share * side;
  return [...Array(width * height).keys()].filter(
    (i) => isNearEnd(i % width, width) || isNearEnd(Math.floor(i / width), height),
  );
}

/** The golden ratio keeps them from lining up in columns. */
export function spaced<Item>(items: ArrayLike<Item>, count: number): Item[] {
  return Array.from({ length: count }, (_, i) => items[Math.floor(((i * 0.618034) % 1) * items.length)]);
}

/** From a histogram of distances to a ground, of which the subject's are the far ones. */
export function grainOf(counts: Uint32Array): number {
  let grain = ALIKE_LEVELS;
  for (let round = 0; round < GRAIN.rounds; round++) {
    grain = LEAST_GRAIN + GRAIN.medians * percentile(counts.subarray(0, grain + 1), 0.5);
  }
  return grain;
}

function commonest(voters: readonly Rgb[]): Rgb {
  const candidates = spaced(voters, CANDIDATES);
  const votes = candidates.map((candidate) =>
    voters.reduce((sum, voter) => sum + Math.max(0, ALIKE_LEVELS - distance(candidate, 0, voter, 0)), 0),
  );
  return candidates[votes.indexOf(Math.max(...votes))];
}

/** Of two colours at the frame, the ground runs along more of it, and in more pieces, since the logo cuts it apart. */
function groundAmong(colours: readonly Rgb[], survey: Pixels): Rgb {
  const [first, second] = colours.map((colour) => distancesFrom(plainBackdrop(colour, 0), survey));
  const kinds = first.map((away, i) => Number(away > second[i]));
  const [{ labels }, frame] = [regionsOf(kinds, survey.width), marginOf(survey, 0)];
  const claims = [0, 1].map((kind) => {
    const pieces = frame.filter((i) => kinds[i] === kind).map((i) => labels[i]);
    return pieces.length * new Set(pieces).size;
  });
  return colours[Number(claims[1] > claims[0])];
}

/** The commonest colour of the margin, with the grain of the pixels that are like it. */
export function evenBackdrop(survey: Pixels): Backdrop {
  const margin = spaced(marginOf(survey), VOTERS).map((i) => eachChannel((c) => survey.rgba[4 * i + c]));
  const rivals = [true, false].map((isWhite) => margin.filter((colour) => Math.min(...colour) >= WHITE === isWhite));
  const isContested = rivals.every(({ length }) => length > LEAST_CROPPED_SHARE * margin.length);
  const colour = isContested ? groundAmong(rivals.map(commonest), survey) : commonest(margin);
  return plainBackdrop(colour, grainOf(histogramOf(margin.map((other) => distance(colour, 0, other, 0)))));
}

/** The smooth region that holds most of the margin: a gradient, or paper that is unevenly lit. */
export function smoothBackdrop(survey: Pixels): Backdrop {
  const { width, height, rgba } = survey;
  const neighbours = Array.from({ length: width * height }, (_, i) => [
    i % width ? i - 1 : i,
    (i + 1) % width ? i + 1 : i,
    i < width ? i : i - width,
    i + width < width * height ? i + width : i,
  ]);
  const isSmooth = Uint8Array.from(neighbours, (round, i) =>
    Number(round.every((j) => distance(rgba, 4 * i, rgba, 4 * j) <= SMOOTH_LEVELS)),
  );
  const { labels, count } = regionsOf(isSmooth, width);
  const votes = new Uint32Array(count);
  for (const i of marginOf(survey)) votes[labels[i]] += isSmooth[i];
  const chosen = votes.reduce((best, vote, label) => (vote > votes[best] ? label : best), 0);
  const known = Float32Array.from(labels, (label, i) => (label === chosen ? isSmooth[i] : 0));
  const hidden = [...known.keys()].filter((i) => !known[i]);
  const colours = new Uint8ClampedArray(rgba);
  for (let channel = 0; channel < 3; channel++) {
    const levels = known.map((isKnown, i) => isKnown * rgba[4 * i + channel]);
    spreadNearest(levels, known, width);
    for (let round = 0; round < RELAXING_ROUNDS; round++) {
      for (const i of hidden) levels[i] = neighbours[i].reduce((sum, j) => sum + levels[j], 0) / 4;
    }
    for (const i of hidden) colours[4 * i + channel] = levels[i];
  }
  return { width, height, rgba: new Uint8Array(colours.buffer), grain: 2 * SMOOTH_LEVELS };
}
