import { boxBlur } from '../../basics/fields/blur';
import { clamp } from '../../basics/math/scalar';
import { type CellGrid, emptyField, neighbourOffsets, soften } from './cellGrid';
import type { Flood } from './flood';
import type { Patch } from './patch';

/** In mark units: the soft sleeve round a vein, and the distance over which veins are compared with one another. */
const SLEEVE = 0.003;
const NEIGHBOURHOOD = 0.03;
/** How far back a vein gathers. Unlimited, a few trunks take everything and look like blood vessels. */
const CATCHMENT = 0.008;
/** How far downstream a channel is felt, in mark units. */
const CHANNEL_LENGTH = 0.012;

/** How many cells each cell feeds, when a front has crossed them in `order` and left them at `level`. */
function flux({ width, cellsPerUnit }: Patch, level: Float32Array, order: Int32Array): Float32Array {
  const fed = new Float32Array(level.length);
  const around = neighbourOffsets(width);
  const kept = Math.exp(-1 / (CATCHMENT * cellsPerUnit));
  const shares = new Float64Array(8);
  for (let step = order.length - 1; step >= 0; step--) {
    const cell = order[step];
    let total = 1e-12;
    for (let side = 0; side < 8; side++) {
      const slope = Math.max(0, level[cell] - level[cell + around[side]]) * (side < 4 ? 1 : Math.SQRT1_2);
      // Favouring the steepest way gathers the flow; taking it alone would draw the grid.
      const squared = slope * slope;
      total += shares[side] = squared * squared * squared;
    }
    const load = (kept * ++fed[cell]) / total;
    for (let side = 0; side < 8; side++) fed[cell + around[side]] += load * shares[side];
  }
  return fed;
}

/** The branching channels that carried a front outward: up to 1 along them, and down to -1 in the slack between. */
export function veinsOf(patch: Patch, level: Float32Array, order: Int32Array): Float32Array {
  const blur = (field: Float32Array, radius: number): Float32Array =>
    boxBlur(field, patch.width, Math.ceil(radius * patch.cellsPerUnit), 2);
  const fed = flux(patch, level, order);
  const [sleeved, usual] = [blur(fed, SLEEVE), blur(fed, NEIGHBOURHOOD)];
  const veins = emptyField(patch);
  for (let step = 0; step < order.length; step++) {
    const cell = order[step];
    const share = (0.4 * fed[cell] + 0.6 * sleeved[cell]) / usual[cell];
    veins[cell] = clamp((share - 1) / (share + 1), -1, 1);
  }
  return veins;
}

/** From 0 to 1: the branching channels that fed most of a flood, which pigment follows ahead of the rest. */
export function channelsOf(grid: CellGrid, { level, order }: Flood): Float32Array {
  const { width, cellsPerUnit } = grid;
  const around = neighbourOffsets(width);
  const kept = Math.exp(-1 / (CHANNEL_LENGTH * cellsPerUnit));
  const carried = emptyField(grid);
  const shares = new Float32Array(8);
  for (let step = order.length - 1; step >= 0; step--) {
    const cell = order[step];
    carried[cell] += 1 - kept;
    let total = 1e-30;
    for (let side = 0; side < 8; side++) {
      const fall = (level[cell] - level[cell + around[side]]) * cellsPerUnit * (side < 4 ? 1 : Math.SQRT1_2);
      // A high power gathers the flow into threads; sharing it at all keeps them off the grid's eight directions.
      const square = fall * fall;
      total += shares[side] = fall > 0 ? square * square * square : 0;
    }
    const passed = (kept * carried[cell]) / total;
    for (let side = 0; side < 8; side++) carried[cell + around[side]] += passed * shares[side];
  }
  const near = boxBlur(carried, width, 1);
  const wide = soften(grid, near, 0.005);
  for (let i = 0; i < carried.length; i++) {
    const flow = 0.17 * carried[i] + 0.2 * near[i] + 0.63 * wide[i];
    carried[i] = flow / Math.sqrt(flow * flow + 4);
  }
  return carried;
}
