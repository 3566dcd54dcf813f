import { noise2 } from '../../basics/math/noise';
import type { Random } from '../../basics/math/random';
import { clamp, mix, smoothstep } from '../../basics/math/scalar';
import { type CellGrid, eachPoint, emptyField, soften } from './cellGrid';
import { march, UNREACHED } from './march';
import type { Patch } from './patch';
import { billows } from './unevenness';

/** In mark units from the puddle's edge: where it paused as it shrank, and how far in any trace of that goes. */
const PAUSES = [0.018, 0.062];
const DEEPEST = 0.2;

/** Pigment left at a puddle's edge and where it paused as it shrank: about 0 elsewhere, and 1 along a line. */
export function tideMarks(patch: Patch, puddle: Float32Array, random: Random): Float32Array {
  const { cellsPerUnit } = patch;
  const lane = random(0, 999);
  const lineEdge = 1.2 / cellsPerUnit;
  const depth = puddle.map((wet) => wet * UNREACHED);
  march(depth, patch.resistance, patch.width, DEEPEST * cellsPerUnit);
  const marks = emptyField(patch);
  eachPoint(patch, (cell, x, y) => {
    if (!puddle[cell] || depth[cell] === UNREACHED) return;
    const inward = depth[cell] / cellsPerUnit;
    const meander = 0.04 * noise2(4 * x + lane, 8 * y) + 0.012 * noise2(13 * x, 20 * y + lane);
    const wandering = inward + meander + 0.004 * billows(x, y, lane);
    const pooled = 1 + 0.7 * noise2(12 * x, 12 * y + lane);
    marks[cell] = pooled * (0.9 * Math.exp(-inward / 0.0024) + 0.35 * Math.exp(-inward / 0.012));
    for (let line = 0; line < PAUSES.length; line++) {
      const past = wandering - PAUSES[line];
      const shows = smoothstep(-0.2, 0.5, noise2(4 * x + lane + 31 * line, 6 * y));
      const drained = -0.2 * Math.exp(-Math.abs(past) / 0.02);
      const heaped = 0.42 * Math.exp(-Math.abs(past) / 0.002) + 0.3 * Math.exp(-Math.abs(past) / 0.022);
      marks[cell] += shows * mix(drained, heaped, smoothstep(-lineEdge, lineEdge, past));
    }
  });
  return marks;
}

/** From 0 to 1: the pigment that gathers along the outline of a wet shape. */
export function rimOf(grid: CellGrid, mask: Float32Array): Float32Array {
  const { width } = grid;
  const near = soften(grid, mask, 0.002);
  const far = soften(grid, near, 0.009);
  // Corners and thin limbs, with paper on more sides, gather most.
  for (let i = width; i < near.length - width; i++) {
    // A cell on the outline is only partly filled, but its ink is as strong as its neighbours'.
    const here = Math.max(mask[i], mask[i - 1], mask[i + 1], mask[i - width], mask[i + width]);
    near[i] = clamp(1.3 * (here - near[i]) + 0.8 * (here - far[i]));
  }
  return near;
}
