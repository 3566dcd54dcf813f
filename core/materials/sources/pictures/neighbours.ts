import { boxBlur } from '../../../basics/fields/blur';

/** How far an outline is blurred, in the file's own pixels. */
export const BLUR_PIXELS = 3;
const DIRECTIONS = 8;

/** For each pixel, the highest value in its own square of some side and the eight squares round that. */
export function highestNear(values: Uint8Array, width: number, side: number): Uint8Array {
  const columns = Math.ceil(width / side) + 2;
  const columnOf = Int32Array.from({ length: width }, (_, x) => Math.floor(x / side) + 1);
  const rowOf = (start: number): number => (Math.floor(start / width / side) + 1) * columns;
  let squares = new Uint8Array(rowOf(values.length) + 2 * columns);
  for (let start = 0; start < values.length; start += width) {
    for (let x = 0, row = rowOf(start); x < width; x++) {
      if (values[start + x] > squares[row + columnOf[x]]) squares[row + columnOf[x]] = values[start + x];
    }
  }
  for (const step of [1, columns]) {
    squares = squares.map((value, i, all) => Math.max(value, all[i - step] ?? 0, all[i + step] ?? 0));
  }
  const highest = new Uint8Array(values.length);
  for (let start = 0; start < values.length; start += width) {
    for (let x = 0, row = rowOf(start); x < width; x++) highest[start + x] = squares[row + columnOf[x]];
  }
  return highest;
}

/** Finds the pixel with the highest value on rays of `BLUR_PIXELS` round another. */
export function highestOnRays(values: Uint8Array, width: number, step: number): (pixel: number) => number {
  const [across, down] = [Math.cos, Math.sin].map((part) =>
    Int32Array.from({ length: DIRECTIONS * BLUR_PIXELS }, (_, i) =>
      Math.round(step * (1 + Math.floor(i / DIRECTIONS)) * part((2 * Math.PI * i) / DIRECTIONS)),
    ),
  );
  return (pixel) => {
    let best = pixel;
    for (let i = 0, x = pixel % width; i < across.length; i++) {
      const other = pixel + down[i] * width + across[i];
      if (x + across[i] < 0 || x + across[i] >= width || other < 0 || other >= values.length) continue;
      if (values[other] > values[best]) best = other;
    }
    return best;
  };
}

/** Whether a pixel is within some levels of the slope through those some way off, as in a tint or a soft shadow. */
export function isEven(values: Uint8Array, width: number, pixel: number, away: number, levels: number): boolean {
  const bendOver = (offset: number): number =>
    Math.abs(values[pixel - offset] + values[pixel + offset] - 2 * values[pixel]);
  return bendOver(away) + bendOver(away * width) <= levels && bendOver(away * (width + 1)) <= levels;
}

/** The mean round each pixel of the values that count. It falls to 0 as their share there falls below `leastShare`. */
export function meanNear(
  valueAt: (pixel: number) => number,
  counts: Uint8Array,
  width: number,
  radius: number,
  leastShare: number,
): Float32Array {
  // The blur wraps round, so there is a margin.
  const stride = width + radius;
  const placeOf = (pixel: number): number => pixel + radius * Math.floor(pixel / width);
  const fields = [0, 0].map(() => new Float32Array(stride * (counts.length / width + radius)));
  for (let i = 0; i < counts.length; i++) {
    if (!counts[i]) continue;
    fields[0][placeOf(i)] = valueAt(i);
    fields[1][placeOf(i)] = 1;
  }
  const [sums, shares] = fields.map((field) => boxBlur(field, stride, radius));
  return new Float32Array(counts.length).map((_, i) => sums[placeOf(i)] / Math.max(shares[placeOf(i)], leastShare));
}
