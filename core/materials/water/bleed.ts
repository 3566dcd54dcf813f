import { clamp, length, mix, smoothstep } from '../../basics/math/scalar';
import { emptyField, neighbourOffsets } from './cellGrid';
import type { Deposit } from './deposit';
import { march, UNREACHED } from './march';
import type { Patch } from './patch';

/** Where a deposit's water goes. Distances are in cells. */
export interface Bleed {
  /** How far the water had come on arriving here; `UNREACHED` where it never does. */
  readonly travelled: Float32Array;
  /** How far it could go, and the clock and density of the ink that it came from. */
  readonly budget: Float32Array;
  readonly clock: Float32Array;
  readonly tone: Float32Array;
  /** From -1 to 1: above 0 on fibres that wick ink ahead of the front. */
  readonly hair: Float32Array;
}

const HAIR_REACH = 7;
const HAIR_STEP = 1.5;

/** Only fibres that lie along the flow become hairs; counting the crosswise ones draws barbed wire. */
function hairAt({ width, fibre, tooth }: Patch, level: Float32Array, cell: number, limit: number): number {
  const slopeX = Math.min(level[cell + HAIR_REACH], limit) - Math.min(level[cell - HAIR_REACH], limit);
  const slopeY = Math.min(level[cell + HAIR_REACH * width], limit) - Math.min(level[cell - HAIR_REACH * width], limit);
  const scale = 1 / (length(slopeX, slopeY) + 1e-3);
  let upstream = 0;
  for (let back = 0; back < HAIR_REACH; back += HAIR_STEP) {
    upstream += fibre[cell - Math.round(slopeX * scale * back) - Math.round(slopeY * scale * back) * width];
  }
  const hair = upstream * (0.2 + 0.2 * fibre[cell]) + 0.45 * (tooth[cell] - 0.5) - 0.45;
  // Many middling hairs, not a few long twigs.
  return hair / (1 + 0.8 * Math.max(hair, 0));
}

/**
 * Each source starts at minus its water and the paper uses that up, so a front stops by itself at level 0. It is
 * followed `beyond` cells further, for the filter and for small pictures, which read past its edge.
 */
export function bleed(patch: Patch, deposit: Deposit, beyond: number): Bleed {
  const { width } = patch;
  const level = emptyField(patch).fill(UNREACHED);
  for (let i = 0; i < level.length; i++) if (deposit.water[i] > 0) level[i] = -deposit.water[i];
  const limit = beyond + 2;
  const order = march(level, patch.resistance, width, limit);

  const [budget, clock, tone] = [deposit.water.slice(), deposit.clock.slice(), deposit.tone.slice()];
  const travelled = emptyField(patch).fill(UNREACHED);
  const hair = emptyField(patch);
  const around = neighbourOffsets(width);
  const edge = HAIR_REACH * (width + 1);
  for (let step = 0; step < order.length; step++) {
    const cell = order[step];
    if (level[cell] !== -budget[cell] || !budget[cell]) {
      // Inherit from every neighbour upstream: a single parent leaves seams.
      let [weights, budgets, clocks, tones] = [1e-9, 0, 0, 0];
      for (let side = 0; side < 8; side++) {
        const other = cell + around[side];
        const weight = level[cell] - level[other] + 0.05;
        if (weight <= 0 || travelled[other] === UNREACHED) continue;
        weights += weight;
        budgets += weight * budget[other];
        clocks += weight * clock[other];
        tones += weight * tone[other];
      }
      budget[cell] = budgets / weights;
      clock[cell] = clocks / weights;
      tone[cell] = tones / weights;
      // Water passes freely through ink that is wet itself, so its journey starts at the far edge of that.
      const soaked = level[cell] < 0 ? smoothstep(0.05, 0.3, deposit.water[cell] / -level[cell]) : 0;
      budget[cell] = mix(budget[cell], -level[cell], soaked);
      tone[cell] = mix(tone[cell], deposit.tone[cell], soaked);
      clock[cell] = mix(clock[cell], deposit.clock[cell], soaked);
    }
    const distance = Math.max(0, level[cell] + budget[cell]);
    if (distance > 0.3 && cell > edge && cell < level.length - edge) {
      hair[cell] = hairAt(patch, level, cell, limit) * clamp(distance / Math.min(10, 0.3 * budget[cell] + 1));
    }
    travelled[cell] = Math.max(0, distance - hair[cell] * Math.min(2.5, 0.16 * budget[cell]));
  }
  return { travelled, budget, clock, tone, hair };
}
