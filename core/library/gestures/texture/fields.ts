import { type CellGrid, eachPoint, soften } from '../../../materials/water/cellGrid';

/** A square that fills the mark's box. */
export function squareGrid(side: number): CellGrid {
  return { width: side, height: side, region: [-0.5, -0.5, 0.5, 0.5], cellsPerUnit: side };
}

export function fieldOf(side: number, valueAt: (x: number, y: number, pixel: number) => number): Float32Array {
  const field = new Float32Array(side * side);
  eachPoint(squareGrid(side), (pixel, x, y) => (field[pixel] = valueAt(x, y, pixel)));
  return field;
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
    [radius, reach].map((r) => soften(squareGrid(side), field, r)),
  );
  return fieldOf(
    side,
    (_x, _y, i) => (near[i] + 0.02 * far[i] + 1e-5 * values[i]) / (nearWeight[i] + 0.02 * farWeight[i] + 1e-5),
  );
}
