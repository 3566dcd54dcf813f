import { boxBlur } from '../../../basics/fields/blur';
import { march, UNREACHED } from '../../../materials/water/march';
import { emptyField, neighbourOffsets, soften } from '../../../materials/water/patch';
import type { Ground } from './ground';

/** Where a front sets out, and at what level, in mark units. */
export interface Spring {
  readonly cell: number;
  readonly level: number;
}

export interface Flood {
  /** The springs' level plus the way from them, in mark units, and `limit` at most. */
  readonly level: Float32Array;
  /** The cells in the order that they were reached. */
  readonly order: Int32Array;
}

/** How far downstream a channel is felt, in mark units. */
const VEIN_LENGTH = 0.012;

export function flood(ground: Ground, resistance: Float32Array, springs: readonly Spring[], limit: number): Flood {
  const { cellsPerUnit, width } = ground;
  const level = emptyField(ground).fill(UNREACHED);
  for (const spring of springs) level[spring.cell] = Math.min(level[spring.cell], spring.level * cellsPerUnit);
  const order = march(level, resistance, width, Math.min(UNREACHED, limit * cellsPerUnit));
  for (let i = 0; i < level.length; i++) level[i] = Math.min(limit, level[i] / cellsPerUnit);
  return { level, order };
}

/** From 0 to 1: the branching channels that fed most of a flood, which pigment follows ahead of the rest. */
export function veinsOf(ground: Ground, { level, order }: Flood): Float32Array {
  const { width, cellsPerUnit } = ground;
  const around = neighbourOffsets(width);
  const kept = Math.exp(-1 / (VEIN_LENGTH * cellsPerUnit));
  const carried = emptyField(ground);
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
  const wide = soften(ground, near, 0.005);
  for (let i = 0; i < carried.length; i++) {
    const flow = 0.17 * carried[i] + 0.2 * near[i] + 0.63 * wide[i];
    carried[i] = flow / Math.sqrt(flow * flow + 4);
  }
  return carried;
}
