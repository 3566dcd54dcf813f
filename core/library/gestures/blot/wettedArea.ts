import { Tiles } from '../../../basics/fields/Tiles';
import { type Rect, transformRect } from '../../../basics/math/affine';
import { cellsToMark } from '../../../engine/marks/createWetMark';
import { eachCell, type WetBake } from '../../../materials/water/packWetBake';

const TILE_CELLS = 8;
/** In mark units: filtering reads a cell's neighbours. */
const SLACK = 0.01;

/** Gives the boxes of mark space that hold all that lies within some distance, as the water travels. */
export function wettedArea(baked: WetBake): (distance: number) => Rect[] {
  const { width, height, clocks, furthest, cellsPerUnit } = baked;
  const columns = Math.ceil(width / TILE_CELLS);
  const nearest = new Float32Array(columns * Math.ceil(height / TILE_CELLS)).fill(Infinity);
  eachCell(baked.storedRuns, width, (cell, packed) => {
    const tile = Math.floor(cell / width / TILE_CELLS) * columns + Math.floor((cell % width) / TILE_CELLS);
    nearest[tile] = Math.min(nearest[tile], ((clocks[4 * packed + 3] / 0xffff) * furthest) / cellsPerUnit);
  });
  const tiles = new Tiles(width, height, TILE_CELLS);
  const toMark = cellsToMark(baked);
  const isWet = new Uint8Array(nearest.length);
  return (distance) => {
    // This runs for each blot in every frame, where `Uint8Array.from` is too slow.
    for (let tile = 0; tile < nearest.length; tile++) isWet[tile] = Number(nearest[tile] < distance + SLACK);
    return tiles.runs(isWet).map((run) => transformRect(toMark, run));
  };
}
