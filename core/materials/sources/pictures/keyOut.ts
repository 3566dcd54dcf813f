import { regionsOf } from '../../../basics/fields/regions';
import { clamp, mix, smoothstep } from '../../../basics/math/scalar';
import { type Backdrop, behind, distance, distancesFrom } from './backdrop';
import { BLUR_PIXELS, highestNear, highestOnRays, isEven } from './neighbours';
import type { Pixels } from './pixels';
import { shadowsOf } from './shadows';

/** A picture lifted off its backdrop. */
export interface Cutout extends Pixels {
  /** How far each pixel was from the backdrop, or 0 where it is the backdrop. */
  readonly distances: Uint8Array;
}

/** How far a JPEG rings beside an outline, in the file's own pixels. */
export const RINGING_PIXELS = 10;
/** The height of that ringing, against the outline's contrast. */
const RINGING = 0.2;
/** An even tint counts from the first of these levels, and a speck from the second. */
const FAINT = { tint: 8, speck: 18 };
/** A colour this far from the backdrop is solid. A nearer one fades into it, as a shadow does. */
export const SOLID_LEVELS = 24;
/** A pixel with this much of its neighbour's contrast is wholly of the subject. */
const WHOLE = 0.92;
/** How far a blend may stray from the line between its two colours, against their contrast. */
const MOST_STRAY = 0.3;
/** Under this much of the contrast nearby, an uneven pixel is taken for a thin film of a stronger colour. */
const WEAK = 0.36;

/** 1 where the backdrop shows, grain and ringing included, and else 0. */
function bareOf(distances: Uint8Array, width: number, contrasts: Uint8Array, grain: number, step: number): Uint8Array {
  const [plain, tints] = [new Uint8Array(distances.length), new Uint8Array(distances.length)];
  const reaches = [1, 2, 3, 4].map((pixels) => Math.round(pixels * step));
  const isTint = (i: number): boolean => reaches.every((away) => isEven(distances, width, i, away, distances[i] / 4));
  for (let i = 0; i < plain.length; i++) {
    if (distances[i] <= grain) plain[i] = 1;
    else if (distances[i] > FAINT.tint && distances[i] < 255 * RINGING && isTint(i)) tints[i] = 1;
  }
  const isNearTint = highestNear(tints, width, Math.round(RINGING_PIXELS * step));
  const nearestPlain = highestOnRays(plain, width, step);
  const bare = plain.slice();
  // A tint is as faint as ringing, but it is even, and does not keep coming back to the backdrop.
  for (let i = 0; i < bare.length; i++) {
    if (!bare[i] && distances[i] < Math.max(RINGING * contrasts[i], FAINT.speck))
      bare[i] = isNearTint[i] ? plain[nearestPlain(i)] : 1;
  }
  return bare;
}

/** 1 where the picture is faint, by a faint way from its edge. */
function faintFromEdge(distances: Uint8Array, width: number): Uint8Array {
  const faint = new Uint8Array(distances.length);
  for (let i = 0; i < faint.length; i++) if (distances[i] < SOLID_LEVELS) faint[i] = 1;
  const { labels, count } = regionsOf(faint, width);
  const isOpen = new Uint8Array(count);
  for (let x = 0; x < width; x++) isOpen[labels[x]] = isOpen[labels[labels.length - 1 - x]] = 1;
  for (let row = 0; row < labels.length; row += width) isOpen[labels[row]] = isOpen[labels[row + width - 1]] = 1;
  for (let i = 0; i < faint.length; i++) faint[i] &= isOpen[labels[i]];
  return faint;
}

/** Whether one pixel is a mix of the backdrop with the colour of another. */
function isBlend(rgba: Uint8Array, distances: Uint8Array, pixel: number, of: number, ground: Uint8Array): boolean {
  const share = distances[pixel] / distances[of];
  const strayIn = (c: number): number => rgba[4 * pixel + c] - mix(ground[c], rgba[4 * of + c], share);
  return Math.max(Math.abs(strayIn(0)), Math.abs(strayIn(1)), Math.abs(strayIn(2))) < MOST_STRAY * distances[of];
}

/**
 * Makes a backdrop clear. A pixel of an outline, which is part backdrop, takes the colour of the subject beside it, so
 * that no fringe is left, and a soft shadow becomes thin black.
 * What a subject that `isSolid` encloses stays as it is, as the light in an eye should.
 */
export function keyOut(pixels: Pixels, backdrop: Backdrop, enlargement: number, isSolid = false): Cutout {
  const { width, height, rgba } = pixels;
  const { grain } = backdrop;
  const step = Math.max(1, enlargement);
  const distances = distancesFrom(backdrop, pixels);
  const contrasts = highestNear(distances, width, Math.round(RINGING_PIXELS * step));
  const bare = bareOf(distances, width, contrasts, grain, step);
  const outside = isSolid ? faintFromEdge(distances, width) : undefined;
  if (outside) for (let i = 0; i < bare.length; i++) bare[i] &= outside[i];
  const shadows = isSolid ? new Uint8Array(bare.length) : shadowsOf(pixels, backdrop, distances, step);
  for (let i = 0; i < bare.length; i++) if (shadows[i]) bare[i] = 1;
  const isNearBare = highestNear(bare, width, Math.round(BLUR_PIXELS * step));
  const [nearestBare, strongestNear] = [bare, distances].map((values) => highestOnRays(values, width, step));
  const placeOf = behind(backdrop, pixels);
  const cutout = new Uint8ClampedArray(rgba);
  for (let i = 0, at = 0; i < bare.length; i++, at += 4) {
    if (bare[i]) {
      if (shadows[i]) cutout.fill(0, at, at + 3);
      cutout[at + 3] = shadows[i];
      continue;
    }
    const isWeak =
      !isSolid &&
      isNearBare[i] &&
      distances[i] < WEAK * contrasts[i] &&
      !isEven(distances, width, i, Math.round(step), grain);
    const isOutline = isWeak || (isNearBare[i] && bare[nearestBare(i)]);
    if (!isOutline && (distances[i] >= SOLID_LEVELS || outside?.[i] === 0)) continue;
    const ground = backdrop.rgba.subarray(placeOf(i));
    const beside = isOutline ? nearestBare(i) : i;
    if (shadows[beside]) {
      // Here the subject lies over its shadow.
      const inner = strongestNear(i);
      const share = clamp(distance(rgba, at, rgba, 4 * beside) / (distance(rgba, 4 * inner, rgba, 4 * beside) || 1));
      cutout[at + 3] = mix(shadows[beside], 255, share);
      for (let c = 0; c < 3; c++) cutout[at + c] = (255 * share * rgba[4 * inner + c]) / cutout[at + 3];
      continue;
    }
    let subject = isOutline ? strongestNear(i) : i;
    if (distances[i] >= WHOLE * distances[subject] || !isBlend(rgba, distances, i, subject, ground)) subject = i;
    const contrast = Math.max(
      distances[subject],
      SOLID_LEVELS,
      isWeak && distances[subject] < WEAK * contrasts[i] ? contrasts[i] : 0,
    );
    const gain = contrast / (distances[subject] || 1);
    for (let c = 0; c < 3; c++) cutout[at + c] = ground[c] + gain * (rgba[4 * subject + c] - ground[c]);
    cutout[at + 3] *= (distances[i] / contrast) * smoothstep(grain, 1.5 * grain, distances[i]);
  }
  for (let i = 0; i < bare.length; i++)
    distances[i] = bare[i] && !shadows[i] ? 0 : distances[i] * smoothstep(grain, 1.5 * grain, distances[i]);
  return { width, height, rgba: new Uint8Array(cutout.buffer), distances };
}
