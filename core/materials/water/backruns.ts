import type { Point, Rect } from '../../basics/math/affine';
import { noise2 } from '../../basics/math/noise';
import type { Random } from '../../basics/math/random';
import { clamp, length, mix } from '../../basics/math/scalar';
import { cellAt, eachPoint, emptyField } from './cellGrid';
import { march, UNREACHED } from './march';
import type { Patch } from './patch';
import { billows } from './unevenness';
import { veinsOf } from './veins';

/** In mark units: how far the first backrun can go, and half the length of the puddle that each starts from. */
const REACH = 0.24;
const SOURCE_LENGTH = 0.11;
/** How far each starts behind the first, so that more of them open as more water returns. */
const DELAYS = [0, 0.17, 0.46, 0.56];
const SITE_TRIES = 80;

/** Water lingers near the edge of a puddle, and backruns start there, well apart. */
function chooseSites(patch: Patch, [left, top, right, bottom]: Rect, inland: Float32Array, random: Random): Point[] {
  const sites: Point[] = [];
  while (sites.length < DELAYS.length) {
    const tries = Array.from({ length: SITE_TRIES }, () => {
      const down = random();
      const [x, y] = [random(left, right), mix(top, bottom, down)];
      const apart = Math.min(0.42, ...sites.map((other) => length(x - other[0], y - other[1])));
      const nearEdge = 1 - 2 * Math.abs(inland[cellAt(patch, x, y)] - 0.85);
      return { x, y, merit: apart * nearEdge * random(0.4, 1) * (1.3 - Math.abs(down - 0.4)) };
    });
    const { x, y } = tries.reduce((best, next) => (next.merit > best.merit ? next : best));
    sites.push([x, y]);
  }
  return sites;
}

/** When water that creeps back into the drying wash overruns each cell, from 0 to 1, and the veins that it takes. */
export function backruns(
  patch: Patch,
  box: Rect,
  { puddle, inland }: { puddle: Float32Array; inland: Float32Array },
  random: Random,
): { clock: Float32Array; veins: Float32Array } {
  const lane = random(0, 999);
  const reach = REACH * patch.cellsPerUnit;
  const sites = chooseSites(patch, box, inland, random);
  const resistance = emptyField(patch).fill(4);
  const level = emptyField(patch).fill(UNREACHED);
  eachPoint(patch, (cell, x, y) => {
    if (!puddle[cell]) return;
    const patchy = 0.7 * noise2(8 * x, 13 * y + lane) + 0.5 * noise2(27 * x + lane, 27 * y);
    resistance[cell] = patch.resistance[cell] * Math.exp(patchy);
    for (let site = 0; site < sites.length; site++) {
      const along = (x - sites[site][0]) / SOURCE_LENGTH;
      if (Math.abs(along) > 1 || Math.abs(y - sites[site][1] - 0.02 * patchy) > 0.003) continue;
      level[cell] = Math.min(level[cell], (DELAYS[site] + 0.02 + 0.24 * along * along) * reach);
    }
  });
  const veins = veinsOf(patch, level, march(level, resistance, patch.width, 1.25 * reach));
  const clock = emptyField(patch).fill(1);
  eachPoint(patch, (cell, x, y) => {
    if (level[cell] === UNREACHED) return;
    clock[cell] = clamp((level[cell] / reach) * (1 - 0.17 * billows(x, y, lane) - 0.07 * veins[cell]));
  });
  return { clock, veins };
}
