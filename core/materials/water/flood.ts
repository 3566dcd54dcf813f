import { type CellGrid, emptyField } from './cellGrid';
import { march, UNREACHED } from './march';

/** Where a front sets out, and at what level, in mark units. */
export interface Origin {
  readonly cell: number;
  readonly level: number;
}

export interface Flood {
  /** The origins' level plus the way from them, in mark units, and `limit` at most. */
  readonly level: Float32Array;
  /** The cells in the order that they were reached. */
  readonly order: Int32Array;
}

/** `march` in mark units, from chosen cells. */
export function flood(grid: CellGrid, resistance: Float32Array, origins: readonly Origin[], limit: number): Flood {
  const { cellsPerUnit, width } = grid;
  const level = emptyField(grid).fill(UNREACHED);
  for (const origin of origins) level[origin.cell] = Math.min(level[origin.cell], origin.level * cellsPerUnit);
  const order = march(level, resistance, width, Math.min(UNREACHED, limit * cellsPerUnit));
  for (let i = 0; i < level.length; i++) level[i] = Math.min(limit, level[i] / cellsPerUnit);
  return { level, order };
}
