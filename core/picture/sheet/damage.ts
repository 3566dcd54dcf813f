import { Tiles } from '../../fields/Tiles';
import type { Rect } from '../../math/affine';
import type { Grid } from '../scene/grid';

/** Something drawn, and the pixels of the grid that it may have touched. */
export interface Imprint {
  readonly signature: string;
  readonly rects: readonly Rect[];
}

const TILE_PIXELS = 16;

/** The tiles that may differ between two stacks of imprints. With nothing before, that is all of them. */
export function damageBetween(grid: Grid, before: readonly Imprint[] | undefined, now: readonly Imprint[]): Tiles {
  const damage = new Tiles(grid.width, grid.height, TILE_PIXELS);
  const inBefore = new Set(before?.map(({ signature }) => signature));
  const inNow = new Set(now.map(({ signature }) => signature));
  const kept = now.filter(({ signature }) => inBefore.has(signature));
  const keptBefore = before?.filter(({ signature }) => inNow.has(signature));
  const isSameOrder =
    keptBefore?.length === kept.length && keptBefore.every(({ signature }, i) => signature === kept[i].signature);
  if (!before || !isSameOrder) {
    damage.add([0, 0, grid.width, grid.height]);
    return damage;
  }
  for (const { signature, rects } of [...before, ...now]) {
    if (!inBefore.has(signature) || !inNow.has(signature)) for (const rect of rects) damage.add(rect);
  }
  return damage;
}
