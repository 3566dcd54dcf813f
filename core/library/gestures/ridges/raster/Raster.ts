import type { Rect } from '../../../../basics/math/affine';
import type { Coat } from '../sketch/Sketch';

/** Stands for a time at which nothing has been painted. */
export const NEVER = 1e3;

/** One layer's ink on a grid of cells, while it is being painted. */
export class Raster {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** How much of the paper's tooth cells of this size can show. */
  readonly grain: number;
  readonly ink: Record<Coat, Float32Array>;
  /** When each coat first reaches a block of two cells by two. An average would leave holes where late marks land. */
  readonly arrival: Record<Coat, Float32Array>;
  /** How far it hides the layers behind. */
  readonly cover: Float32Array;
  /** How much of the last body shows, for the strokes that stay inside it. */
  readonly body: Float32Array;

  /** `scale` is cells to a sketch pixel. */
  constructor(
    [left, top, right, bottom]: Rect,
    readonly scale: number,
  ) {
    this.left = left;
    this.top = top;
    // Sides that halve evenly keep the smaller copies of its texture in register.
    this.columns = 8 * Math.ceil(((right - left) * scale) / 8);
    this.rows = 8 * Math.ceil(((bottom - top) * scale) / 8);
    this.grain = Math.min(1, scale * scale);
    const field = (): Float32Array => new Float32Array(this.columns * this.rows);
    const clock = (): Float32Array => new Float32Array((this.columns * this.rows) / 4).fill(NEVER);
    this.ink = { wash: field(), line: field(), dots: field() };
    this.arrival = { wash: clock(), line: clock(), dots: clock() };
    this.cover = field();
    this.body = field();
  }

  get region(): Rect {
    return [this.left, this.top, this.left + this.columns / this.scale, this.top + this.rows / this.scale];
  }

  blockOf(column: number, row: number): number {
    return (row >> 1) * (this.columns >> 1) + (column >> 1);
  }
}
