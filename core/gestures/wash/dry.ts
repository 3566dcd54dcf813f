import { boxBlur } from '../../fields/blur';
import { noise2 } from '../../math/noise';
import type { Random } from '../../math/random';
import { clamp, smoothstep } from '../../math/scalar';
import { march, UNREACHED } from '../../wet/march';
import { emptyField, type Patch } from '../../wet/patch';
import { veinsOf } from '../blot/veins';

/** In mark units: how far the largest backrun can go. */
const BACKRUN_REACH = 0.22;
/** How far each backrun starts behind the first, so that more of them open as more water returns. */
const BACKRUN_DELAYS = [0, 0.2, 0.36, 0.52, 0.62];
const SITE_TRIES = 60;
const TIDE_DEPTHS = [0.022, 0.058];

/** Rounded lobes that meet in sharp creases, from about -1 to 1. */
function billows(x: number, y: number, lane: number): number {
  return (
    1.5 * Math.abs(noise2(19 * x + lane, 19 * y)) +
    0.9 * Math.abs(noise2(47 * x, 47 * y + lane)) +
    0.45 * Math.abs(noise2(113 * x + lane, 113 * y + lane)) -
    1.1
  );
}

/** Calls back with each cell and its centre in mark space. */
export function eachPoint(
  { width, height, region, cellsPerUnit }: Patch,
  visit: (cell: number, x: number, y: number) => void,
): void {
  for (let row = 0, cell = 0; row < height; row++) {
    const y = region[1] + (row + 0.5) / cellsPerUnit;
    for (let column = 0; column < width; column++) visit(cell++, region[0] + (column + 0.5) / cellsPerUnit, y);
  }
}

export function soften(patch: Patch, field: Float32Array, radius: number): Float32Array {
  return boxBlur(field, patch.width, Math.max(1, Math.round(radius * patch.cellsPerUnit)), 2);
}

/** Water lingers near the edge of a puddle, and backruns start there, well apart. */
function backrunSites(patch: Patch, puddle: Float32Array, inland: Float32Array, random: Random): number[] {
  const { width, region, cellsPerUnit } = patch;
  const [right, bottom] = [-region[0], -region[1]];
  const sites: { x: number; y: number; cell: number }[] = [];
  for (let site = 0; site < BACKRUN_DELAYS.length; site++) {
    let best = { x: 0, y: 0, cell: 0, merit: 0 };
    for (let attempt = 0; attempt < SITE_TRIES; attempt++) {
      const [x, y] = [random(-0.5, 0.5), random(-0.5, 0.5) * Math.min(1, bottom / right)];
      const cell = Math.floor((y - region[1]) * cellsPerUnit) * width + Math.floor((x - region[0]) * cellsPerUnit);
      const apart = Math.min(0.3, ...sites.map((other) => Math.hypot(x - other.x, y - other.y)));
      const merit = puddle[cell] * apart * (1.25 - Math.abs(inland[cell] - 0.8)) * random(0.6, 1) * (1 - 0.8 * y);
      if (merit > best.merit) best = { x, y, cell, merit };
    }
    if (best.merit) sites.push(best);
  }
  return sites.map(({ cell }) => cell);
}

/**
 * When each cell is overrun by water creeping back into the drying wash, from 0 to 1, and the veins that it takes.
 */
export function backruns(
  patch: Patch,
  puddle: Float32Array,
  inland: Float32Array,
  random: Random,
): { clock: Float32Array; veins: Float32Array } {
  const lane = random(0, 999);
  const reach = BACKRUN_REACH * patch.cellsPerUnit;
  const resistance = emptyField(patch);
  eachPoint(patch, (cell, x, y) => {
    const patchy = 0.55 * noise2(9 * x, 13 * y + lane) + 0.45 * noise2(27 * x + lane, 27 * y);
    resistance[cell] = puddle[cell] ? patch.resistance[cell] * Math.exp(patchy) : 4;
  });
  const level = emptyField(patch).fill(UNREACHED);
  for (const [index, cell] of backrunSites(patch, puddle, inland, random).entries())
    level[cell] = BACKRUN_DELAYS[index] * reach;
  const veins = veinsOf(patch, level, march(level, resistance, patch.width, 1.15 * reach));
  const clock = emptyField(patch).fill(1);
  eachPoint(patch, (cell, x, y) => {
    if (level[cell] < UNREACHED)
      clock[cell] = clamp((level[cell] / reach) * (1 - 0.13 * billows(x, y, lane) - 0.075 * veins[cell]));
  });
  return { clock, veins };
}

/** Pigment left where the shrinking puddle paused: about 0 elsewhere, and up to 1 along a line. */
export function tideMarks(patch: Patch, puddle: Float32Array, random: Random): Float32Array {
  const { cellsPerUnit } = patch;
  const lane = random(0, 999);
  const depth = puddle.map((wet) => (wet > 0.5 ? UNREACHED : 0));
  march(depth, patch.resistance, patch.width, 0.16 * cellsPerUnit);
  const marks = emptyField(patch);
  eachPoint(patch, (cell, x, y) => {
    if (!depth[cell] || depth[cell] === UNREACHED) return;
    const inward = depth[cell] / cellsPerUnit;
    const wandering =
      inward +
      0.034 * noise2(5 * x + lane, 9 * y) +
      0.011 * noise2(15 * x, 22 * y + lane) +
      0.003 * billows(x, y, lane);
    marks[cell] = 0.7 * Math.exp(-inward / 0.003) + 0.45 * Math.exp(-inward / 0.014);
    for (let line = 0; line < TIDE_DEPTHS.length; line++) {
      const past = wandering - TIDE_DEPTHS[line];
      const shows = smoothstep(-0.15, 0.6, noise2(4 * x + lane + 31 * line, 6 * y));
      const gathered =
        past < 0 ? -0.22 * Math.exp(past / 0.016) : 0.5 * Math.exp(-past / 0.003) + 0.3 * Math.exp(-past / 0.018);
      marks[cell] += shows * gathered;
    }
  });
  return boxBlur(marks, patch.width, 1);
}
