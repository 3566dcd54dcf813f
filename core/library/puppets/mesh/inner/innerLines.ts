import simplify from 'simplify-js';
import type { Point } from '../../../../basics/math/affine';
import { length } from '../../../../basics/math/scalar';
import type { Analysis } from '../analyse';
import { distanceTo, gapBetween, type Segment, type SegmentGrid } from '../SegmentGrid';
import { cannyChains } from './cannyChains';

/** In cells. Lines that are shorter, or nearer together, would fill the mesh with small triangles. */
const CLEARANCE = 9;
const LEAST_CLEARANCE = 3;
const TOLERANCE = 0.2;
const SHORTEST_RUN = 1.5;
/** Of a simplified line, against the clearance. */
const SHORTEST_SIDE = 0.6;
const LEAST_GAP = 0.5;

/** The stretches of a chain that keep clear of all that is taken. This is what resolves crossings. */
function clearRuns(chain: readonly Point[], taken: SegmentGrid, clearance: number): Point[][] {
  const runs: Point[][] = [[]];
  for (const point of chain) {
    if (taken.isClear(point, clearance)) runs[runs.length - 1].push(point);
    else if (runs[runs.length - 1].length) runs.push([]);
  }
  return runs.filter((run) => run.length >= SHORTEST_RUN * clearance);
}

function cornersOf(run: readonly Point[], clearance: number): Point[] {
  const corners: Point[] = [];
  const points = run.map(([x, y]) => ({ x, y }));
  for (const { x, y } of simplify(points, TOLERANCE * clearance, true)) {
    const last = corners.at(-1);
    if (!last || length(x - last[0], y - last[1]) >= SHORTEST_SIDE * clearance) corners.push([x, y]);
  }
  return corners;
}

/** A side may carry on from the one before it, if the corner between them is not sharp. */
function fits(side: Segment, other: Segment, gap: number): boolean {
  if (other[1] !== side[0]) return gapBetween(side, other) >= gap;
  const [before, corner, after] = [...other, side[1]];
  const along = (corner[0] - before[0]) * (after[0] - corner[0]) + (corner[1] - before[1]) * (after[1] - corner[1]);
  return along >= 0 && distanceTo(other, after) >= gap;
}

/** Simplified edges of the drawing. None crosses or crowds another, or anything in `taken`, which they join. */
export function innerLines(analysis: Analysis, taken: SegmentGrid): Segment[] {
  const clearance = Math.max(LEAST_CLEARANCE, CLEARANCE * analysis.unit);
  const gap = LEAST_GAP * clearance;
  const lines: Segment[] = [];
  for (const chain of cannyChains(analysis)) {
    if (chain.length < SHORTEST_RUN * clearance) continue;
    for (const run of clearRuns(chain, taken, clearance)) {
      const corners = cornersOf(run, clearance);
      for (let index = 1; index < corners.length; index++) {
        const side: Segment = [corners[index - 1], corners[index]];
        if (!taken.near(side, gap).every((other) => fits(side, other, gap))) continue;
        taken.add(side);
        lines.push(side);
      }
    }
  }
  return lines;
}
