import type { Point } from '../../../../basics/math/affine';
import { length } from '../../../../basics/math/scalar';
import type { Raster } from './Raster';

const FAR = 1e9;

/** A point of a stroke's spine, in cells. */
export interface Joint {
  readonly at: Point;
  readonly along: number;
  readonly radius: number;
}

/** The cells near one stroke, each with its place along and across the nearest part of it, in cells. */
export class StrokeCells {
  count = 0;
  readonly cells: Int32Array;
  /** Four numbers to a touched cell: its squared distance, along, across, and the stroke's radius there. */
  readonly places: Float32Array;
  /** For each cell of the raster, one more than its index in `cells`. */
  private readonly slots: Int32Array;

  constructor(private readonly raster: Raster) {
    const size = raster.columns * raster.rows;
    this.cells = new Int32Array(size);
    this.places = new Float32Array(4 * size);
    this.slots = new Int32Array(size);
  }

  follow(joints: readonly Joint[], margin: number, insideBody: boolean): void {
    for (let index = 0; index < this.count; index++) this.slots[this.cells[index]] = 0;
    this.count = 0;
    for (let index = 1; index < joints.length; index++)
      this.cover(joints[index - 1], joints[index], margin, insideBody);
  }

  private cover(from: Joint, to: Joint, margin: number, insideBody: boolean): void {
    const { cells, places, slots } = this;
    const { columns, rows, body } = this.raster;
    const [fromX, fromY] = from.at;
    const [toX, toY] = to.at;
    const span = length(toX - fromX, toY - fromY) + 1e-6;
    const [headingX, headingY] = [(toX - fromX) / span, (toY - fromY) / span];
    const flare = (to.radius - from.radius) / span;
    const reach = Math.max(from.radius, to.radius) + margin;
    const firstColumn = Math.max(0, Math.ceil(Math.min(fromX, toX) - reach));
    const lastColumn = Math.min(columns - 1, Math.floor(Math.max(fromX, toX) + reach));
    const lastRow = Math.min(rows - 1, Math.floor(Math.max(fromY, toY) + reach));
    let count = this.count;
    for (let row = Math.max(0, Math.ceil(Math.min(fromY, toY) - reach)); row <= lastRow; row++) {
      for (let column = firstColumn, cell = row * columns + column; column <= lastColumn; column++, cell++) {
        if (insideBody && body[cell] < 0.004) continue;
        const along = (column - fromX) * headingX + (row - fromY) * headingY;
        const across = (column - fromX) * headingY - (row - fromY) * headingX;
        const within = along < 0 ? 0 : along > span ? span : along;
        const squared = (along - within) * (along - within) + across * across;
        if (squared > reach * reach) continue;
        if (!slots[cell]) {
          cells[count] = cell;
          places[4 * count] = FAR;
          slots[cell] = ++count;
        }
        const place = 4 * (slots[cell] - 1);
        if (squared >= places[place]) continue;
        places[place] = squared;
        places[place + 1] = from.along + along;
        places[place + 2] = across;
        places[place + 3] = from.radius + flare * within;
      }
    }
    this.count = count;
  }
}
