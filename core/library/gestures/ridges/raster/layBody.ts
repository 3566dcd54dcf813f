import { clamp, mix } from '../../../../basics/math/scalar';
import { cloud, ease, NOISE_SIDE, speck, tooth } from '../sketch/grain';
import type { Body } from '../sketch/Sketch';
import { NEVER, type Raster } from './Raster';

const SUBROWS = 4;
/** How long after a form's first line its wash begins, and how long that takes to run down to its foot. */
const WASH_DELAY = 0.16;
const WASH_RUN = 0.3;

/** Fills `raster.body` with the share of each cell that lies under the crest. */
function fillOutline(raster: Raster, { crest, mist }: Body): void {
  const { columns, rows, scale, body } = raster;
  const bottom = mist.box[3];
  const corners = [...crest, [crest[crest.length - 1][0], bottom], [crest[0][0], bottom]];
  const points = corners.map(([x, y]) => [(x - raster.left) * scale, (Math.min(y, bottom) - raster.top) * scale]);
  body.fill(0);
  // Each edge marks where it crosses a row, and a running sum along the row then fills between the marks.
  points.forEach(([fromX, fromY], index) => {
    const [toX, toY] = points[(index + 1) % points.length];
    const sign = (toY < fromY ? 1 : -1) / SUBROWS;
    const last = Math.min(rows, Math.max(fromY, toY)) * SUBROWS;
    for (let subrow = Math.max(0, Math.ceil(Math.min(fromY, toY) * SUBROWS)); subrow < last; subrow++) {
      const x = clamp(mix(fromX, toX, (subrow / SUBROWS - fromY) / (toY - fromY)), 0, columns - 2);
      const cell = Math.floor(subrow / SUBROWS) * columns + Math.floor(x);
      // Sixteenths add up exactly, so the sum returns to zero.
      const beyond = Math.round((x % 1) * 16) / 16;
      body[cell] += sign * (1 - beyond);
      body[cell + 1] += sign * beyond;
    }
  });
}

/** The edge of a puddle, `depth` inside it: a crisp tide line where it dried, lost where it met clear water. */
function shore(depth: number, crispness: number): number {
  if (depth > 0.09) return 1;
  const width = 0.008 + 0.26 * (1 - crispness) * (1 - crispness);
  return ease(0.8 + depth / width) * (1 + 0.45 * crispness * ease(1 - depth / 0.06));
}

export function layBody(raster: Raster, mark: Body): void {
  const { columns, scale, grain, body, cover, arrival } = raster;
  const { wash, line, dots } = raster.ink;
  const { mist, tone, mottle, pool, glaze = 0, time } = mark;
  const [left, top, right, bottom] = mist.box;
  const offset = Math.abs(7.3 * left + 3.1 * top) % NOISE_SIDE;
  const floors = new Float32Array(columns).map((_, column) => mist.floorAt(raster.left + (column + 0.5) / scale));
  const firstColumn = Math.floor((left - raster.left) * scale);
  const lastColumn = Math.ceil((right - raster.left) * scale) + 1;
  const lastRow = Math.ceil((bottom - raster.top) * scale);
  fillOutline(raster, mark);

  for (let row = Math.floor((top - raster.top) * scale); row <= lastRow; row++) {
    const y = raster.top + (row + 0.5) / scale;
    const down = (y - top) / (bottom - top);
    let [winding, billow, blotch, lobes, tint, sampled] = [0, 0, 0, 0, 0, -Infinity];
    for (let column = firstColumn, cell = row * columns + column; column <= lastColumn; column++, cell++) {
      winding += body[cell];
      body[cell] = 0;
      if (winding <= 0) continue;
      const x = raster.left + (column + 0.5) / scale;
      if (column - sampled > scale) {
        // These change too slowly to be worth reading at every cell.
        sampled = column;
        billow = mist.billowAt(x, y);
        blotch = cloud(0.6 * x + offset, 0.3 * y + offset);
        lobes = cloud(0.7 * x + 3 * offset, 0.45 * y);
        tint = tone * Math.exp(mottle * blotch);
      }
      const level = (floors[column] - y) / mist.span + billow;
      if (level <= 0) continue;

      const frill = 0.011 * speck(4 * x, 4 * y + offset) + 0.004 * grain * tooth(column, row);
      // A smooth fade looks airbrushed. This one is part water and part two washes that stop short, one above the other.
      const lower = shore(level - 0.2 + 0.05 * lobes + frill, ease(0.55 + 0.6 * blotch));
      const upper = shore(level - 0.5 + 0.085 * blotch - 0.04 * lobes + frill, ease(0.4 - 0.6 * lobes));
      const fade = 0.66 * ease(level) + (0.15 * lower + 0.19 * upper) * ease(level * 10);
      const puddle = shore(0.34 - down + 0.14 * lobes + frill, ease(0.8 * blotch + 0.3));

      const inside = Math.min(1, winding);
      const hides = inside * ease(fade / 0.6) * (1 - glaze);
      body[cell] = inside * fade;
      wash[cell] = wash[cell] * (1 - hides) + inside * fade * tint * (1 + pool * puddle);
      line[cell] *= 1 - hides;
      dots[cell] *= 1 - hides;
      if (hides > cover[cell]) cover[cell] = hides;

      const block = raster.blockOf(column, row);
      const wetted = time + WASH_DELAY + WASH_RUN * down + 0.02 * blotch + 0.2 * frill;
      if (hides > 0.99) arrival.line[block] = arrival.dots[block] = NEVER;
      if (hides > 0.99 || wetted < arrival.wash[block]) arrival.wash[block] = wetted;
    }
  }
}
