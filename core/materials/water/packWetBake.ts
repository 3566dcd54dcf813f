import { spreadNearest } from '../../basics/fields/spreadNearest';
import type { Rect } from '../../basics/math/affine';
import { clamp } from '../../basics/math/scalar';
import type { Bleed } from './bleed';
import { type CellGrid, EDGE_CELLS, tilesWhere } from './cellGrid';
import type { Deposit } from './deposit';
import { UNREACHED } from './march';
import type { Patch } from './patch';

/** A deposit and its bleed, for the tiles that they touch alone. The channels are described in `wetInk.glsl`. */
export interface WetBake extends CellGrid {
  /** In cells: all that the arrays hold, and the part of that which is inked. */
  readonly storedRuns: readonly Rect[];
  readonly inkRuns: readonly Rect[];
  /** In cells: what a stored distance of 1 stands for. */
  readonly furthest: number;
  readonly clocks: Uint16Array;
  readonly laid: Uint8Array;
  readonly soak: Uint8Array;
}

const TILE_CELLS = 16;
const MAX_CONTACT = 3;
const MAX_TONE = 2;

export function eachCell(runs: readonly Rect[], width: number, visit: (cell: number, packed: number) => void): void {
  let packed = 0;
  for (const [left, top, right, bottom] of runs) {
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(y * width + x, packed++);
  }
}

/** `beyond` is what was given to `bleed`. The deposit's clocks are filled out in place. */
export function packWetBake(patch: Patch, deposit: Deposit, bled: Bleed, beyond: number): WetBake {
  const { width, height, region, cellsPerUnit } = patch;
  const { contact, laterContact } = deposit;
  const { travelled, budget } = bled;
  spreadNearest(deposit.clock, contact, width);
  spreadNearest(deposit.laterClock, laterContact, width);
  const storedRuns = tilesWhere(
    patch,
    TILE_CELLS,
    (i) => contact[i] + laterContact[i] > 0 || travelled[i] < UNREACHED,
  ).runs();
  const inkRuns = tilesWhere(
    patch,
    TILE_CELLS,
    (i) => contact[i] + laterContact[i] > 0 || travelled[i] < budget[i],
  ).runs();
  let furthest = 0;
  for (let i = 0; i < budget.length; i++) if (budget[i] > furthest) furthest = budget[i];
  furthest += beyond + EDGE_CELLS;

  const size = 4 * storedRuns.reduce((sum, [left, top, right, bottom]) => sum + (right - left) * (bottom - top), 0);
  const [clocks, laid, soak] = [new Uint16Array(size), new Uint8ClampedArray(size), new Uint8ClampedArray(size)];
  eachCell(storedRuns, width, (i, packed) => {
    const at = 4 * packed;
    clocks[at] = 0xffff * clamp(deposit.clock[i]);
    clocks[at + 1] = 0xffff * clamp(deposit.laterClock[i]);
    clocks[at + 2] = 0xffff * clamp(travelled[i] < UNREACHED ? bled.clock[i] : deposit.clock[i]);
    clocks[at + 3] = 0xffff * clamp(travelled[i] / furthest);
    laid[at] = (255 * contact[i]) / MAX_CONTACT;
    laid[at + 1] = (255 * laterContact[i]) / MAX_CONTACT;
    laid[at + 2] = (255 * (deposit.tone[i] || bled.tone[i])) / MAX_TONE;
    laid[at + 3] = 255 * deposit.wetness[i];
    soak[at] = 255 * Math.sqrt(budget[i] / furthest);
    soak[at + 1] = (255 * bled.tone[i]) / MAX_TONE;
    soak[at + 2] = 127.5 * (1 + bled.hair[i]);
    soak[at + 3] = 127.5 * (1 + patch.flocs[i] / 4);
  });
  const bytes = { laid: new Uint8Array(laid.buffer), soak: new Uint8Array(soak.buffer) };
  return { width, height, region, cellsPerUnit, storedRuns, inkRuns, furthest, clocks, ...bytes };
}
