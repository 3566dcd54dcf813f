import { spreadNearest } from '../../../fields/spreadNearest';
import { Tiles } from '../../../fields/Tiles';
import { boundsOf, padRect, type Rect, unionOf } from '../../../math/affine';
import { COATS, type Sketch } from '../sketch/Sketch';
import { CREEP_REACH, dry, type Drying } from './dry';
import { layBody } from './layBody';
import { layStroke, strokeReach } from './layStroke';
import { NEVER, Plate } from './Plate';
import { Trace } from './Trace';

/** A dried layer, ready to become textures. */
export interface Print {
  readonly columns: number;
  readonly rows: number;
  /** What it spans, in stage pixels. */
  readonly region: Rect;
  /** Wash, line, dots and cover. */
  readonly ink: Uint8Array;
  /** At half the resolution, when each coat arrives. Wash and line share one clock from 0 to 1; dots have their own. */
  readonly clocks: Uint8Array;
  /** The boxes that hold ink, in cells. */
  readonly runs: readonly Rect[];
}

const TILE_PIXELS = 18;
/** A byte up to this is too faint to change a pixel. */
const UNSEEN = 5;

function packClocks({ arrival, columns }: Plate): Uint8Array {
  const clocks = new Uint8Array(4 * arrival.wash.length);
  const known = new Float32Array(arrival.wash.length);
  const latest = (times: Float32Array): number => {
    let last = 1e-3;
    for (let block = 0; block < times.length; block++)
      if (times[block] < NEVER && times[block] > last) last = times[block];
    return last;
  };
  const brushwork = Math.max(latest(arrival.wash), latest(arrival.line));
  COATS.forEach((coat, channel) => {
    const times = arrival[coat];
    const end = coat === 'dots' ? latest(times) : brushwork;
    for (let block = 0; block < times.length; block++) known[block] = times[block] < NEVER ? 1 : 0;
    spreadNearest(times, known, columns / 2);
    for (let block = 0; block < times.length; block++)
      clocks[4 * block + channel] = 255 * Math.min(1, Math.max(0, times[block] / end));
  });
  return clocks;
}

function inkedRuns({ columns, rows, scale }: Plate, ink: Uint8Array): Rect[] {
  const tiles = new Tiles(columns, rows, Math.round(TILE_PIXELS * scale));
  const isInked = (cell: number): boolean => (ink[4 * cell] | ink[4 * cell + 1] | ink[4 * cell + 2]) > UNSEEN;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (!isInked(row * columns + column)) continue;
      const first = column;
      while (column < columns && isInked(row * columns + column)) column++;
      tiles.add(padRect([first, row, column, row + 1], 2));
    }
  }
  return tiles.runs();
}

/** Paints a sketch at `scale` cells to a stage pixel, and dries it. */
export function printSketch({ marks }: Sketch, scale: number, drying: Drying): Print {
  const boxes = marks.map((mark) =>
    mark.kind === 'body' ? mark.bank.box : mark.inside ? undefined : padRect(boundsOf(mark.line), strokeReach(mark)),
  );
  const plate = new Plate(padRect(unionOf(boxes.filter((box) => !!box)), CREEP_REACH + 4 / scale), scale);
  const trace = new Trace(plate);
  // Dots fall one after another in the order of the sketch, whenever their form was painted.
  const dotCount = marks.filter((mark) => mark.kind === 'stroke' && mark.coat === 'dots').length;
  let dotsLaid = 0;
  for (const mark of marks) {
    if (mark.kind === 'body') layBody(plate, mark);
    else layStroke(plate, trace, mark.coat === 'dots' ? { ...mark, time: dotsLaid++ / dotCount } : mark);
  }
  const ink = dry(plate, drying);
  const { columns, rows, region } = plate;
  return { columns, rows, region, ink, clocks: packClocks(plate), runs: inkedRuns(plate, ink) };
}
