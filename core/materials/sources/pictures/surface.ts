import { eachChannel, type Rgb } from '../../../basics/colour/srgb';
import { spaced } from './backdrop';
import { quantile } from './luma';
import type { Pixels } from './pixels';

/** The powers of x and y in a surface that is supple enough for a lamp or a vignette, and too stiff for a wash. */
const POWERS = [0, 1, 2, 3, 4].flatMap((degree) => Array.from({ length: degree + 1 }, (_, y) => [degree - y, y]));
/** How hard each round of fitting holds back the cubic and quartic terms. It starts stiff, to find the washes first. */
const STIFFNESSES = [1, 1, 1, 1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-6, 1e-6, 1e-6];
const LEAST_STIFFNESS = 1e-6;
const SAMPLES = 2000;
/** A fit keeps this share of its samples, so that a few highlights cannot carry it off. */
const LEAST_KEPT = 0.3;

/** The share of some light that a pixel takes, in the colour that it takes most of. */
export function depthUnder(light: Rgb, rgba: Uint8Array, pixel: number): number {
  return Math.max(...eachChannel((c) => 1 - rgba[4 * pixel + c] / Math.max(light[c], 1)));
}

/** Solves a positive definite system, whose rows end in their right sides. */
function solved(rows: Float64Array[]): Float64Array[] {
  rows.forEach((pivot, i) => {
    pivot.set(pivot.map((value) => value / pivot[i]));
    for (const row of rows) if (row !== pivot) row.set(row.map((value, j) => value - row[i] * pivot[j]));
  });
  return rows.map((row) => row.subarray(rows.length));
}

/** A smooth surface of colour over some pixels. Each fit leaves out what lay deeper than `dip` under the last. */
export function surfaceOver(
  pixels: readonly number[],
  { width, height, rgba }: Pixels,
  dip: number,
): (pixel: number) => Rgb {
  const powersAlong = (length: number, axis: number): number[][] =>
    Array.from({ length }, (_, at) => POWERS.map((powers) => ((2 * at + 1) / length - 1) ** powers[axis]));
  const [across, down] = [width, height].map(powersAlong);
  const termsAt = (i: number): number[] => across[i % width].map((term, j) => term * down[Math.floor(i / width)][j]);
  const samples = spaced(pixels, SAMPLES).map((pixel) => ({
    pixel,
    terms: [...termsAt(pixel), ...rgba.subarray(4 * pixel, 4 * pixel + 3)],
  }));
  let [kept, weights] = [samples, [] as Float64Array[]];
  const colourOf = (terms: number[]): Rgb =>
    eachChannel((c) => weights.reduce((sum, row, i) => sum + row[c] * terms[i], 0));
  for (const stiffness of STIFFNESSES) {
    const rows = POWERS.map(([x, y], i) => {
      const row = new Float64Array(POWERS.length + 3);
      row[i] = SAMPLES * (x + y > 2 ? stiffness : LEAST_STIFFNESS);
      for (const { terms } of kept) for (let j = 0; j < row.length; j++) row[j] += terms[i] * terms[j];
      return row;
    });
    weights = solved(rows);
    const depths = samples.map(({ pixel, terms }) => depthUnder(colourOf(terms), rgba, pixel));
    const deepest = Math.max(dip, quantile(depths, LEAST_KEPT));
    kept = samples.filter((_, i) => depths[i] <= deepest);
  }
  return (pixel) => colourOf(termsAt(pixel));
}
