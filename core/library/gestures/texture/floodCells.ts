import { regionsOf } from '../../../basics/fields/regions';
import { spreadNearest } from '../../../basics/fields/spreadNearest';

/** For each pixel, of the space between lines that it lies in or beside. */
export interface Cells {
  readonly tone: Float32Array;
  /** When the lines round it have closed. */
  readonly closed: Float32Array;
}

/** Finds the spaces that `isOpen` pixels make. `toneAt` is asked for the middle of each, in shares of the side. */
export function floodCells(
  side: number,
  isOpen: (pixel: number) => boolean,
  clock: Float32Array,
  toneAt: (x: number, y: number) => number,
): Cells {
  const open = new Uint8Array(side * side).map((_, pixel) => Number(isOpen(pixel)));
  const { labels, count } = regionsOf(open, side);
  const [areas, sumsX, sumsY, latest] = [0, 1, 2, 3].map(() => new Float64Array(count));
  const sides = [-1, 1, -side, side];
  for (let pixel = 0; pixel < open.length; pixel++) {
    if (!open[pixel]) continue;
    const space = labels[pixel];
    areas[space]++;
    sumsX[space] += pixel % side;
    sumsY[space] += Math.floor(pixel / side);
    for (const step of sides)
      if (open[pixel + step] === 0) latest[space] = Math.max(latest[space], clock[pixel + step]);
  }
  const tones = areas.map((area, space) => area && toneAt(sumsX[space] / area / side, sumsY[space] / area / side));
  const [tone, closed] = [tones, latest].map((ofSpaces) => new Float32Array(labels).map((space) => ofSpaces[space]));
  const isFlooded = new Float32Array(open);
  spreadNearest(tone, isFlooded, side);
  spreadNearest(closed, isFlooded, side);
  return { tone, closed };
}
