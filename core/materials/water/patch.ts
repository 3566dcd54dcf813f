import { boxBlur } from '../../basics/fields/blur';
import { Tiles } from '../../basics/fields/Tiles';
import { padRect, type Rect } from '../../basics/math/affine';
import type { Random } from '../../basics/math/random';
import type { PaperName } from '../../piece/papers';
import { type Pulp, PULP_SIDE, pulpOf } from '../paper/pulp';

/** A mark's own piece of paper, as a grid of cells. Its fields are copies, which a bake may alter. */
export interface Patch extends Pulp {
  readonly width: number;
  readonly height: number;
  /** What it covers of mark space. */
  readonly region: Rect;
  readonly cellsPerUnit: number;
}

/** Keep ink and water this many cells clear of a patch's edge: passes read their neighbours unchecked. */
const PATCH_MARGIN = 10;
/** Room round ink for filtering, and for the wider texels of a small picture. */
export const EDGE_CELLS = 3;

export function cutPatch(paper: PaperName, box: Rect, cellsPerUnit: number, random: Random): Patch {
  const [left, top] = [box[0] - PATCH_MARGIN / cellsPerUnit, box[1] - PATCH_MARGIN / cellsPerUnit];
  const width = Math.ceil((box[2] - box[0]) * cellsPerUnit) + 2 * PATCH_MARGIN;
  const height = Math.ceil((box[3] - box[1]) * cellsPerUnit) + 2 * PATCH_MARGIN;
  const [offsetX, offsetY] = [random(0, PULP_SIDE) | 0, random(0, PULP_SIDE) | 0];
  const cut = (tile: Float32Array): Float32Array => {
    const field = new Float32Array(width * height);
    for (let y = 0, i = 0; y < height; y++) {
      const row = ((y + offsetY) & (PULP_SIDE - 1)) * PULP_SIDE;
      for (let x = 0; x < width; x++) field[i++] = tile[row + ((x + offsetX) & (PULP_SIDE - 1))];
    }
    return field;
  };
  const pulp = pulpOf(paper);
  return {
    width,
    height,
    cellsPerUnit,
    region: [left, top, left + width / cellsPerUnit, top + height / cellsPerUnit],
    tooth: cut(pulp.tooth),
    flocs: cut(pulp.flocs),
    fibre: cut(pulp.fibre),
    resistance: cut(pulp.resistance),
  };
}

export function emptyField({ width, height }: Patch): Float32Array {
  return new Float32Array(width * height);
}

/** Calls back with each cell and its centre in mark space. */
export function eachPoint(patch: Patch, visit: (cell: number, x: number, y: number) => void): void {
  const { width, height, region, cellsPerUnit } = patch;
  for (let row = 0, cell = 0; row < height; row++) {
    const y = region[1] + (row + 0.5) / cellsPerUnit;
    for (let column = 0; column < width; column++) visit(cell++, region[0] + (column + 0.5) / cellsPerUnit, y);
  }
}

/** A blur whose radius is in mark units. */
export function soften(patch: Patch, field: Float32Array, radius: number): Float32Array {
  return boxBlur(field, patch.width, Math.max(1, Math.round(radius * patch.cellsPerUnit)), 2);
}

/** The tiles that hold, or lie within `EDGE_CELLS` of, a cell that passes a test. */
export function tilesWhere({ width, height }: Patch, tileCells: number, test: (cell: number) => boolean): Tiles {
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
