import { clamp } from '../../../basics/math/scalar';
import type { Raster, Size } from './Drawing';

/** Cells past each edge of the world, so that contours close out of sight. */
const MARGIN = 4;

/** The weights of a cubic B-spline, whose slope and curve are both smooth: a normal map shows no facets. */
function splineWeights(t: number): number[] {
  const s = 1 - t;
  return [s ** 3 / 6, (3 * t ** 3 - 6 * t * t + 4) / 6, (3 * s ** 3 - 6 * s * s + 4) / 6, t ** 3 / 6];
}

/** A smooth function of the world, kept on a grid that fits it exactly, so that what tiles stays so. */
export class Field {
  readonly columns: number;
  readonly rows: number;
  readonly values: Float32Array;
  readonly lowest: number;
  readonly highest: number;
  private readonly cellWidth: number;
  private readonly cellHeight: number;

  constructor(world: Size, cell: Size, valueAt: (x: number, y: number) => number) {
    const [across, down] = [Math.round(world.width / cell.width), Math.round(world.height / cell.height)];
    this.cellWidth = world.width / across;
    this.cellHeight = world.height / down;
    this.columns = across + 2 * MARGIN + 1;
    this.rows = down + 2 * MARGIN + 1;
    this.values = new Float32Array(this.columns * this.rows);
    let [lowest, highest] = [Infinity, -Infinity];
    for (let row = 0, i = 0; row < this.rows; row++)
      for (let column = 0; column < this.columns; column++, i++) {
        const value = (this.values[i] = valueAt(this.xOf(column), this.yOf(row)));
        if (value < lowest) lowest = value;
        if (value > highest) highest = value;
      }
    this.lowest = lowest;
    this.highest = highest;
  }

  xOf(column: number): number {
    return (column - MARGIN) * this.cellWidth;
  }

  yOf(row: number): number {
    return (row - MARGIN) * this.cellHeight;
  }

  at(x: number, y: number): number {
    const { values, columns } = this;
    const u = clamp(x / this.cellWidth + MARGIN, 0, columns - 2);
    const v = clamp(y / this.cellHeight + MARGIN, 0, this.rows - 2);
    const i = (v | 0) * columns + (u | 0);
    const top = values[i] + (values[i + 1] - values[i]) * (u % 1);
    const bottom = values[i + columns] + (values[i + columns + 1] - values[i + columns]) * (u % 1);
    return top + (bottom - top) * (v % 1);
  }

  /** Its value at each pixel. */
  rasterise({ width, height, scale }: Raster): Float32Array {
    const { values, columns } = this;
    const pixels = new Float32Array(width * height);
    const firsts = new Int32Array(width);
    const weights = new Float32Array(4 * width);
    for (let x = 0; x < width; x++) {
      const u = (x + 0.5) / scale / this.cellWidth + MARGIN;
      firsts[x] = (u | 0) - 1;
      weights.set(splineWeights(u % 1), 4 * x);
    }
    const row = new Float64Array(columns);
    for (let y = 0; y < height; y++) {
      const v = (y + 0.5) / scale / this.cellHeight + MARGIN;
      const [a, b, c, d] = splineWeights(v % 1);
      for (let x = 0, i = ((v | 0) - 1) * columns; x < columns; x++, i++)
        row[x] = a * values[i] + b * values[i + columns] + c * values[i + 2 * columns] + d * values[i + 3 * columns];
      for (let x = 0, w = 0; x < width; x++, w += 4) {
        const i = firsts[x];
        pixels[y * width + x] =
          weights[w] * row[i] + weights[w + 1] * row[i + 1] + weights[w + 2] * row[i + 2] + weights[w + 3] * row[i + 3];
      }
    }
    return pixels;
  }
}
