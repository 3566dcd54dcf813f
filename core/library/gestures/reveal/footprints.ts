import { Tiles } from '../../../basics/fields/Tiles';
import { placement, type Rect, transformRect } from '../../../basics/math/affine';
import { tilesWhere } from '../../../materials/water/cellGrid';
import type { Creep } from '../../../materials/water/soak/creep';
import type { ShapePatch } from '../../../materials/water/soak/shapePatch';

/**
 * In mark space. Nothing bleeds in the `solid` tiles. The others hold the rest of what may be inked: with up to
 * `LIGHT_BLEED`, and with any bleed.
 */
export type Footprints = Readonly<Record<'solid' | 'light' | 'heavy', readonly Rect[]>>;

export const LIGHT_BLEED = 0.5;
const TILE_CELLS = 8;
const SOLID = 0.999;

export function footprintsOf(shape: ShapePatch, { travelled, budget, room }: Creep): Footprints {
  const { width, height, region, cellsPerUnit, mask, extent } = shape;
  const toMark = placement(region[0], region[1], 1 / cellsPerUnit);
  const rectsWhere = (test: (tile: Rect) => boolean): Rect[] => {
    const tiles = new Tiles(width, height, TILE_CELLS);
    for (let y = 0; y < height; y += TILE_CELLS) {
      for (let x = 0; x < width; x += TILE_CELLS) if (test([x, y, x + 1, y + 1])) tiles.add([x, y, x + 1, y + 1]);
    }
    return tiles.runs().map((run) => transformRect(toMark, run));
  };
  const open = tilesWhere(shape, TILE_CELLS, (i) => mask[i] < SOLID);
  const within = (bleed: number): Rect[] => {
    const reached = (i: number): number => Math.min(bleed * budget[i], room[i] * cellsPerUnit);
    const inked = tilesWhere(shape, TILE_CELLS, (i) => extent[i] > 0 || travelled[i] < reached(i));
    return rectsWhere((tile) => inked.touches(tile) && open.touches(tile));
  };
  const solid = rectsWhere((tile) => !open.touches(tile));
  return { solid, light: within(LIGHT_BLEED), heavy: within(1) };
}
