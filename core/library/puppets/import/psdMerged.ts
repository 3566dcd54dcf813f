import { spreadNearest } from '../../../basics/fields/spreadNearest';
import { clamp } from '../../../basics/math/scalar';
import type { Placed, PlacedPixels } from './Drawing';
import { trimmed } from './patches';
import { clearPatch, layOver } from './psdBlending';

/** A part as it shows at rest. */
export interface Shown {
  picture: PlacedPixels;
  readonly opacity: number;
  /** What was drawn into it by our own arithmetic, or left out. */
  readonly isStyled?: boolean;
  readonly isAdjusted?: boolean;
}

/** In levels: a difference that rounding explains. */
const ROUNDING = 2;
/** Colours that agree in this many leading bits are adjusted alike. */
const COLOUR_BITS = 3;

/** Gives the place of each pixel in a patch's `rgba`, and its index in a canvas of some width. */
function eachPainted(patch: PlacedPixels, width: number, visit: (at: number, pixel: number) => void): void {
  for (let y = patch.y, at = 0; y < patch.y + patch.height; y++) {
    for (let x = patch.x; x < patch.x + patch.width; x++, at += 4) if (patch.rgba[at + 3]) visit(at, y * width + x);
  }
}

export function stacked(parts: readonly Shown[], box: Placed): PlacedPixels {
  const whole = clearPatch(box);
  for (const { picture, opacity } of parts) layOver(whole, picture, opacity);
  return whole;
}

/** From the top down, with how much of the stack each pixel of a part makes, from 0 to 1. */
function eachWeighed(
  parts: readonly Shown[],
  { width, height }: Placed,
  visit: (part: Shown, at: number, pixel: number, weight: number) => void,
): void {
  const uncovered = new Float32Array(width * height).fill(1);
  for (const part of parts.toReversed()) {
    eachPainted(part.picture, width, (at, pixel) => {
      const weight = (uncovered[pixel] * part.opacity * part.picture.rgba[at + 3]) / 255;
      uncovered[pixel] -= weight;
      if (weight) visit(part, at, pixel, weight);
    });
  }
}

/** An adjustment also reaches what is covered at rest, so each colour changes there as it does where it shows. */
function matchAdjustments(parts: readonly Shown[], merged: PlacedPixels): void {
  const binOf = (rgba: Uint8Array, at: number): number =>
    4 * [0, 1, 2].reduce((bin, i) => (bin << COLOUR_BITS) | (rgba[at + i] >> (8 - COLOUR_BITS)), 0);
  const adjusted = parts.filter(({ isAdjusted }) => isAdjusted);
  const changes = new Map(adjusted.map((part) => [part, new Float64Array(4 * 8 ** COLOUR_BITS)]));
  eachWeighed(parts, merged, (part, at, pixel, weight) => {
    if (!part.isAdjusted || weight < 1) return;
    const [sums, bin] = [changes.get(part)!, binOf(part.picture.rgba, at)];
    for (let i = 0; i < 3; i++) sums[bin + i] += merged.rgba[4 * pixel + i] - part.picture.rgba[at + i];
    sums[bin + 3]++;
  });
  for (const [{ picture }, sums] of changes) {
    eachPainted(picture, merged.width, (at) => {
      const [{ rgba }, bin] = [picture, binOf(picture.rgba, at)];
      for (let i = 0; i < 3; i++)
        rgba[at + i] = clamp(rgba[at + i] + sums[bin + i] / (sums[bin + 3] || 1), 0, 255) + 0.5;
    });
  }
}

/** Paint that the stack lacks, as of an outer bevel, goes to the nearest styled part. */
function thicken(parts: readonly Shown[], merged: PlacedPixels): void {
  const { width, height } = merged;
  const { rgba: ours } = stacked(parts, merged);
  const nearest = new Float32Array(width * height);
  parts.forEach(({ picture, isStyled }, index) => {
    if (isStyled) eachPainted(picture, width, (_, pixel) => (nearest[pixel] = index + 1));
  });
  spreadNearest(nearest, nearest.slice(), width);
  const lacking = new Map<number, number[]>();
  eachPainted(merged, width, (at, pixel) => {
    if (merged.rgba[at + 3] <= ours[at + 3] + ROUNDING) return;
    const index = (nearest[pixel] || parts.length) - 1;
    if (!lacking.get(index)?.push(at)) lacking.set(index, [at]);
  });
  for (const [index, places] of lacking) {
    const [part, grown] = [parts[index], clearPatch(merged)];
    for (const at of places) {
      const alpha = (merged.rgba[at + 3] - ours[at + 3]) / (255 - ours[at + 3]) / part.opacity;
      grown.rgba.set([...merged.rgba.subarray(at, at + 3), 255 * clamp(alpha) + 0.5], at);
    }
    layOver(grown, part.picture);
    part.picture = trimmed(grown)!;
  }
}

/** Where the stack has too much paint, as under a knockout, the upper parts give way. */
function thin(parts: readonly Shown[], merged: PlacedPixels): void {
  const covered = new Float32Array(merged.width * merged.height);
  for (const { picture, opacity } of parts) {
    eachPainted(picture, merged.width, (at, pixel) => {
      const [room, share] = [merged.rgba[4 * pixel + 3] - covered[pixel], opacity * (1 - covered[pixel] / 255)];
      if (share * picture.rgba[at + 3] > room + ROUNDING) picture.rgba[at + 3] = clamp(room / share, 0, 255);
      covered[pixel] += share * picture.rgba[at + 3];
    });
  }
}

/** The top part that may change makes up the difference, and leaves to the next only what it cannot. */
function matchColours(parts: readonly Shown[], merged: PlacedPixels, mayChange: (part: Shown) => unknown): void {
  const { rgba: ours } = stacked(parts, merged);
  eachWeighed(parts, merged, (part, at, pixel, weight) => {
    if (!mayChange(part) || !merged.rgba[4 * pixel + 3]) return;
    const [{ rgba }, share] = [part.picture, (255 * weight) / (ours[4 * pixel + 3] || 1)];
    for (let i = 0; i < 3; i++) {
      const [miss, before] = [merged.rgba[4 * pixel + i] - ours[4 * pixel + i], rgba[at + i]];
      if (Math.abs(miss) <= ROUNDING) continue;
      rgba[at + i] = clamp(before + miss / share, 0, 255) + 0.5;
      ours[4 * pixel + i] += share * (rgba[at + i] - before) + 0.5;
    }
  });
}

/** Changes the parts, given bottom first, so that together they show the merged picture that Photoshop saved. */
export function matchMerged(parts: readonly Shown[], merged: PlacedPixels): void {
  matchAdjustments(parts, merged);
  thicken(parts, merged);
  thin(parts, merged);
  matchColours(parts, merged, ({ isStyled }) => isStyled);
  matchColours(parts, merged, () => true);
}
