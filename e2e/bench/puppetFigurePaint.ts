import type { Point } from '../../core/basics/math/affine';
import { noise1, noise2 } from '../../core/basics/math/noise';
import type { Random } from '../../core/basics/math/random';
import { clamp, length, mix } from '../../core/basics/math/scalar';
import type { Pixels } from '../../core/materials/sources/pictures/pixels';

/** A limb, a lock of hair or a panel of cloth: a spindle that is `radius` thick at its middle. */
export interface Spindle {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

const CONTOUR_PIXELS = 3;
const FOLD_PIXELS = 1.6;
const FOLD_SPACING = 110;
const INK = [34, 28, 26];

/** A flat colour inside a dark, uneven contour, with drawn folds and a pale pattern. */
export function paintSpindle({ from, to, radius }: Spindle, random: Random): Pixels & { x: number; y: number } {
  const pad = Math.ceil(1.2 * radius) + 2;
  const [x, y] = [0, 1].map((axis) => Math.floor(Math.min(from[axis], to[axis])) - pad);
  const [width, height] = [0, 1].map((axis) => Math.ceil(Math.abs(to[axis] - from[axis])) + 2 * pad);
  const span = length(to[0] - from[0], to[1] - from[1]);
  const [cos, sin] = [(to[0] - from[0]) / span, (to[1] - from[1]) / span];
  const colour = [random(120, 220), random(90, 190), random(80, 180)];
  const offset = random(0, 5000);
  const rgba = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const dx = x + (pixel % width) - from[0];
    const dy = y + Math.floor(pixel / width) - from[1];
    const along = dx * cos + dy * sin;
    const across = dy * cos - dx * sin;
    const share = clamp(along / span);
    const girth = radius * (0.55 + 0.45 * Math.sin(Math.PI * share) + 0.15 * noise1(offset + along / 45));
    const depth = girth - length(along - share * span, across);
    if (depth < -0.5) continue;
    const fold = Math.abs(noise2(offset + along / (2 * FOLD_SPACING), across / FOLD_SPACING)) * FOLD_SPACING;
    const line = Math.max(clamp(CONTOUR_PIXELS - depth), clamp(FOLD_PIXELS - fold / 1.5));
    const pattern = 0.6 * clamp(40 * (noise2(2 * offset + along / 40, across / 40) - 0.62));
    for (let channel = 0; channel < 3; channel++) {
      rgba[4 * pixel + channel] = mix(mix(colour[channel], 250, pattern), INK[channel], line);
    }
    rgba[4 * pixel + 3] = 255 * clamp(depth + 0.5);
  }
  return { x, y, width, height, rgba };
}
