import type { Rect } from '../../basics/math/affine';
import type { Random } from '../../basics/math/random';
import type { PaperName } from '../../piece/papers';
import { type Pulp, PULP_SIDE, pulpOf } from '../paper/pulp';
import type { CellGrid } from './cellGrid';

/** A mark's own piece of paper. Its fields are copies, which a bake may alter. */
export interface Patch extends CellGrid, Pulp {}

/** Keep ink and water this many cells clear of a patch's edge: passes read their neighbours unchecked. */
const PATCH_MARGIN = 10;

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
