import { clamp, mix, smoothstep } from '../../../basics/math/scalar';
import { type Backdrop, behind, spaced } from './backdrop';
import { type Cutout, RINGING_PIXELS, SOLID_LEVELS } from './keyOut';
import { quantile } from './luma';
import { highestNear, meanNear } from './neighbours';
import type { Pixels } from './pixels';

export interface WashedCutout extends Cutout {
  /** The part of each distance that is a wash's. */
  readonly washes: Uint8Array;
}

/** Shares of the paper's light. A wash starts to count at the first, and counts whole from the second. */
const FAINTEST = [0.017, 0.03] as const;
/** Between these it turns from a glaze over the paper into a mark with a colour of its own. */
const DEEPEST = [0.2, 0.4] as const;
/** On mottled paper a wash starts at this many times the usual mottle, but no later than by this much. */
const MOTTLE = { times: 3.5, mostSlack: 0.015, samples: 4000 };
/** Washes are sought in square cells of at least this many pixels a side. */
const LEAST_CELL = 2;
/** Grain is averaged away over this many of the file's pixels to each side. */
const RADIUS = { least: 4, perLevelOfGrain: 0.25 };
/** Cells by a stroke, which has these levels, stay out of a mean lest it have a halo. A mean needs this share of others. */
const [STROKE_LEVELS, LEAST_OPEN] = [64, 0.15];
/** A glaze is this many times as opaque as it is deep, which leaves room for the ink of a pale drawing. */
const BODY = 4;

/** Mottle strays both ways, so it is measured where it is lighter than the paper, as no wash is. */
function slackOf(depths: Float32Array): number {
  const rises = spaced(depths, MOTTLE.samples).flatMap((depth) => (depth < 0 ? -depth : []));
  return clamp(MOTTLE.times * quantile(rises, 0.5) - FAINTEST[0], 0, MOTTLE.mostSlack);
}

/** How surely a pixel is in a wash. One that is no deeper than the grain shows only in the mean of many pixels. */
function findWashes(
  { width, height, rgba }: Pixels,
  distances: Uint8Array,
  paper: Backdrop,
  step: number,
  isDrawing: boolean,
): (pixel: number) => number {
  const side = Math.max(LEAST_CELL, Math.round(step));
  const [columns, rows] = [width, height].map((length) => Math.ceil(length / side));
  const cellOf = (i: number): number => ((i / width / side) | 0) * columns + (((i % width) / side) | 0);
  const [placeOf, strongest] = [behind(paper, { width, height, rgba }), new Uint8Array(columns * rows)];
  const [areas, ...sums] = [0, 0, 0, 0].map(() => new Float32Array(strongest.length));
  for (let i = 0; i < distances.length; i++) {
    const cell = cellOf(i);
    const place = placeOf(i);
    for (let c = 0; c < 3; c++) sums[c][cell] += 1 - (rgba[4 * i + c] + 1) / (paper.rgba[place + c] + 1);
    strongest[cell] = Math.max(strongest[cell], distances[i]);
    areas[cell]++;
  }
  const isOpen = highestNear(strongest, columns, 1).map((most) => Number(most < STROKE_LEVELS));
  const radius = Math.round((step / side) * Math.max(RADIUS.least, RADIUS.perLevelOfGrain * paper.grain));
  const deepest = new Float32Array(strongest.length);
  for (const sum of sums) {
    const depths = meanNear((cell) => sum[cell] / areas[cell], isOpen, columns, radius, LEAST_OPEN);
    const slack = slackOf(depths);
    for (let cell = 0; cell < depths.length; cell++) deepest[cell] = Math.max(deepest[cell], depths[cell] - slack);
  }
  const found = new Uint8Array(deepest.length).map((_, cell) => 255 * smoothstep(...FAINTEST, deepest[cell]));
  if (isDrawing) return (pixel) => found[cellOf(pixel)] / 255;
  // A logo's ringing hugs its outline, where a wash runs on beyond.
  const reach = Math.round((RINGING_PIXELS * step) / side);
  const rings = highestNear(strongest, columns, reach);
  const beyond = highestNear(
    found.map((level, cell) => (rings[cell] < STROKE_LEVELS ? level : 0)),
    columns,
    2 * reach,
  );
  return (pixel) => Math.min(found[cellOf(pixel)], beyond[cellOf(pixel)]) / 255;
}

/**
 * Lays a picture's pale washes into its cutout as translucent glazes. If it `isDrawing`, they lose the paper's tint.
 * Else it may be a logo, whose colours and shadows must stay as they are.
 */
export function withWashes(
  cutout: Cutout,
  pixels: Pixels,
  paper: Backdrop,
  enlargement: number,
  isDrawing = false,
): WashedCutout {
  const [foundAt, placeOf] = [
    findWashes(pixels, cutout.distances, paper, Math.max(1, enlargement), isDrawing),
    behind(paper, pixels),
  ];
  const [rgba, distances] = [cutout.rgba, cutout.distances].map((levels) => new Uint8ClampedArray(levels));
  const [washes, depths] = [new Uint8Array(distances.length), new Float32Array(3)];
  for (let i = 0, at = 0; i < washes.length; i++, at += 4) {
    const alpha = rgba[at + 3] / 255;
    const isShadow = alpha > 0 && rgba[at] + rgba[at + 1] + rgba[at + 2] === 0;
    const found = isDrawing || !(alpha === 1 || isShadow) ? foundAt(i) : 0;
    if (!found) continue;
    const place = placeOf(i);
    for (let c = 0; c < 3; c++) depths[c] = 1 - pixels.rgba[at + c] / (paper.rgba[place + c] || 1);
    const depth = Math.max(depths[0], depths[1], depths[2], 0);
    const share = found * (1 - smoothstep(DEEPEST[0], DEEPEST[1], depth));
    const kept = (1 - share) * alpha;
    const laid = share * Math.min(depth * (isDrawing ? BODY : paper.rgba[place] / SOLID_LEVELS), 1);
    for (let c = 0; c < 3; c++) {
      const glaze = (isDrawing ? 255 : paper.rgba[place + c]) * (laid - share * depths[c]);
      rgba[at + c] = (kept * rgba[at + c] + glaze) / (kept + laid);
    }
    rgba[at + 3] = 255 * (kept + laid);
    const levels = paper.rgba[place] * clamp((depths[0] + depths[1] + depths[2]) / 3);
    distances[i] = isDrawing ? mix(distances[i], levels, share) : Math.max(distances[i], share * levels);
    washes[i] = share * levels;
  }
  return { ...cutout, rgba: new Uint8Array(rgba.buffer), distances: new Uint8Array(distances.buffer), washes };
}
