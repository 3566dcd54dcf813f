import { spreadNearest } from '../../../../basics/fields/spreadNearest';
import { Tiles } from '../../../../basics/fields/Tiles';
import { boundsOf, padRect, type Rect, transformRect, unionOf } from '../../../../basics/math/affine';
import type { Sketch } from '../sketch/Sketch';
import { CREEP_REACH, dry, type Drying } from './dry';
import { layBody } from './layBody';
import { layStroke, strokeReach } from './layStroke';
import { NEVER, Raster } from './Raster';
import { StrokeCells } from './StrokeCells';

/** A dried layer, ready to become textures. */
export interface DriedLayer {
  readonly columns: number;
  readonly rows: number;
  /** What it spans, in sketch pixels. */
  readonly region: Rect;
  /** Wash, line, dots and cover. */
  readonly ink: Uint8Array;
  /** At half the resolution, when each coat arrives. Wash and line share one clock from 0 to 1; dots have their own. */
  readonly clocks: Uint8Array;
  /** The rows of tiles that hold ink, and the width of one tile, in cells. */
  readonly runs: readonly Rect[];
  readonly tileWidth: number;
}

/** Tiles lie level, as ridges and mist do. Smaller ones would cost more in triangles than they save in pixels. */
const TILE = { heightPixels: 24, widthPerHeight: 2 };
/** A coat with none of these bits is too faint to change a pixel. */
const SEEN = 0b11111000;

function latest(times: Float32Array): number {
  let last = 1e-3;
  for (let block = 0; block < times.length; block++)
    if (times[block] < NEVER && times[block] > last) last = times[block];
  return last;
}

function packClocks({ arrival: { wash, line, dots }, columns }: Raster): Uint8Array {
  const brushRate = 255 / Math.max(latest(wash), latest(line));
  const dotRate = 255 / latest(dots);
  // A wash creeps beyond where it was laid, and takes its time along.
  const known = new Float32Array(wash.length);
  for (let block = 0; block < wash.length; block++) if (wash[block] < NEVER) known[block] = 1;
  spreadNearest(wash, known, columns / 2);
  const clocks = new Uint8ClampedArray(4 * wash.length);
  for (let block = 0; block < wash.length; block++) {
    clocks[4 * block] = wash[block] * brushRate;
    clocks[4 * block + 1] = line[block] * brushRate;
    clocks[4 * block + 2] = dots[block] * dotRate;
  }
  return new Uint8Array(clocks.buffer);
}

function inkedRuns({ columns, rows }: Raster, ink: Uint8Array, tileHeight: number): Rect[] {
  const tiles = new Tiles(columns / TILE.widthPerHeight, rows, tileHeight);
  const texels = new Uint32Array(ink.buffer);
  const [seen] = new Uint32Array(Uint8Array.of(SEEN, SEEN, SEEN, 0).buffer);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const first = column;
      while (column < columns && texels[row * columns + column] & seen) column++;
      if (column > first)
        tiles.add(padRect([first / TILE.widthPerHeight, row, column / TILE.widthPerHeight, row + 1], 2));
    }
  }
  return tiles.runs().map((run) => transformRect([TILE.widthPerHeight, 0, 0, 1, 0, 0], run));
}

/** Paints a sketch at `scale` cells to a sketch pixel, and dries it. */
export function paintSketch({ marks }: Sketch, scale: number, drying: Drying): DriedLayer {
  const boxes = marks.map((mark) =>
    mark.kind === 'body' ? mark.mist.box : mark.inside ? undefined : padRect(boundsOf(mark.line), strokeReach(mark)),
  );
  const raster = new Raster(padRect(unionOf(boxes.filter((box) => !!box)), CREEP_REACH + 4 / scale), scale);
  const near = new StrokeCells(raster);
  // Dots fall one after another in the order of the sketch, whenever their form was painted.
  const dotCount = marks.filter((mark) => mark.kind === 'stroke' && mark.coat === 'dots').length;
  let dotsLaid = 0;
  for (const mark of marks) {
    if (mark.kind === 'body') layBody(raster, mark);
    else layStroke(raster, near, mark.coat === 'dots' ? { ...mark, time: dotsLaid++ / dotCount } : mark);
  }
  const ink = dry(raster, drying);
  const { columns, rows, region } = raster;
  const tileHeight = Math.round(TILE.heightPixels * scale);
  const runs = inkedRuns(raster, ink, tileHeight);
  return { columns, rows, region, ink, clocks: packClocks(raster), runs, tileWidth: TILE.widthPerHeight * tileHeight };
}
