import { Tiles } from '../../basics/fields/Tiles';
import type { Rect } from '../../basics/math/affine';
import type { Grid } from '../marks/grid';

/** Something drawn, and the pixels of the grid that it may have touched. */
export interface DrawnArea {
  /** Two areas with one signature differ in their `time` at most. */
  readonly signature: string;
  readonly time: number;
  readonly rects: readonly Rect[];
  /** The pixels that differ from the same area at another time, where that is known to be fewer than all. */
  changedSince?(time: number): readonly Rect[] | undefined;
}

const TILE_PIXELS = 16;

export function tilesUnder(grid: Grid, rects: readonly Rect[]): Tiles {
  const tiles = new Tiles(grid.width, grid.height, TILE_PIXELS);
  for (const rect of rects) tiles.add(rect);
  return tiles;
}

export function allTiles(grid: Grid): Tiles {
  return tilesUnder(grid, [[0, 0, grid.width, grid.height]]);
}

/** The tiles that may differ between two stacks of areas. With nothing before, that is all of them. */
export function damageBetween(grid: Grid, before: readonly DrawnArea[] | undefined, now: readonly DrawnArea[]): Tiles {
  if (!before) return allTiles(grid);
  const [inBefore, inNow] = [before, now].map((stack) => new Set(stack.map(({ signature }) => signature)));
  const isKept = ({ signature }: DrawnArea): boolean => inBefore.has(signature) && inNow.has(signature);
  const [keptBefore, kept] = [before.filter(isKept), now.filter(isKept)];
  const isSameOrder =
    keptBefore.length === kept.length && kept.every((is, i) => is.signature === keptBefore[i].signature);
  if (!isSameOrder) return allTiles(grid);

  const comeOrGone = [...before, ...now].flatMap((area) => (isKept(area) ? [] : area.rects));
  const moved = kept.flatMap((is, i) => {
    const was = keptBefore[i];
    return is.time === was.time ? [] : (is.changedSince?.(was.time) ?? [...was.rects, ...is.rects]);
  });
  return tilesUnder(grid, [...comeOrGone, ...moved]);
}
