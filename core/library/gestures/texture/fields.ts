import { boxBlur } from '../../../basics/fields/blur';

/** Visits each pixel of a square that fills the mark's box, with its place in mark space. */
export function eachPixel(side: number, visit: (x: number, y: number, pixel: number) => void): void {
  for (let y = 0, i = 0; y < side; y++) {
    for (let x = 0; x < side; x++) visit((x + 0.5) / side - 0.5, (y + 0.5) / side - 0.5, i++);
  }
}

export function fieldOf(side: number, valueAt: (x: number, y: number, pixel: number) => number): Float32Array {
  const field = new Float32Array(side * side);
  eachPixel(side, (x, y, pixel) => (field[pixel] = valueAt(x, y, pixel)));
  return field;
}

/** The radius is in mark units. */
export function blurred(field: Float32Array, side: number, radius: number): Float32Array {
  return boxBlur(field, side, Math.max(1, Math.round(radius * side)), 2);
}

/** Values averaged by their weights: over `radius` where there is weight so near, and else over `reach`. */
export function averaged(
  values: Float32Array,
  weights: Float32Array,
  side: number,
  radius: number,
  reach: number,
): Float32Array {
  const weighted = fieldOf(side, (_x, _y, i) => values[i] * weights[i]);
  const [near, far, nearWeight, farWeight] = [weighted, weights].flatMap((field) =>
    [radius, reach].map((r) => blurred(field, side, r)),
  );
  return fieldOf(
    side,
    (_x, _y, i) => (near[i] + 0.02 * far[i] + 1e-5 * values[i]) / (nearWeight[i] + 0.02 * farWeight[i] + 1e-5),
  );
}
