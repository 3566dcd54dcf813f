import { boxBlur } from '../../basics/fields/blur';
import { Tiles } from '../../basics/fields/Tiles';
import { padRect, type Point, type Rect } from '../../basics/math/affine';

/** Square cells over a part of mark space. A field holds one value for each, row by row from the top. */
export interface CellGrid {
  readonly width: number;
  readonly height: number;
  readonly region: Rect;
  readonly cellsPerUnit: number;
}

/** How many cells a bake may spend, and the most to a unit that a small mark needs. */
export interface CellBudget {
  readonly cells: number;
  readonly perUnit: number;
}

/** Room round ink for filtering, and for the wider texels of a small picture. */
export const EDGE_CELLS = 3;

export function cellsPerUnitFor([left, top, right, bottom]: Rect, { cells, perUnit }: CellBudget): number {
  return Math.min(perUnit, Math.sqrt(cells / ((right - left) * (bottom - top))));
}

export function cellAt({ width, region, cellsPerUnit }: CellGrid, x: number, y: number): number {
  return Math.floor((y - region[1]) * cellsPerUnit) * width + Math.floor((x - region[0]) * cellsPerUnit);
}

export function pointOf({ width, region, cellsPerUnit }: CellGrid, cell: number): Point {
  return [
    region[0] + ((cell % width) + 0.5) / cellsPerUnit,
    region[1] + (Math.floor(cell / width) + 0.5) / cellsPerUnit,
  ];
}

export function emptyField({ width, height }: CellGrid): Float32Array {
  return new Float32Array(width * height);
}

/** Calls back with each cell and its centre in mark space. */
export function eachPoint(grid: CellGrid, visit: (cell: number, x: number, y: number) => void): void {
  const { width, height, region, cellsPerUnit } = grid;
  for (let row = 0, cell = 0; row < height; row++) {
    const y = region[1] + (row + 0.5) / cellsPerUnit;
    for (let column = 0; column < width; column++) visit(cell++, region[0] + (column + 0.5) / cellsPerUnit, y);
  }
}

/** A blur whose radius is in mark units. */
export function soften(grid: CellGrid, field: Float32Array, radius: number): Float32Array {
  return boxBlur(field, grid.width, Math.max(1, Math.round(radius * grid.cellsPerUnit)), 2);
}

/** The tiles that hold, or lie within `EDGE_CELLS` of, a cell that passes a test. */
export function tilesWhere({ width, height }: CellGrid, tileCells: number, test: (cell: number) => boolean): Tiles {
  const tiles = new Tiles(width, height, tileCells);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && test(y * width + x)) x++;
      if (x > from) tiles.add(padRect([from, y, x, y + 1], EDGE_CELLS));
    }
  }
  return tiles;
}

/** Index offsets to the four sides of a cell, then its four corners. */
export function neighbourOffsets(width: number): Int32Array {
  return Int32Array.of(1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width);
}
