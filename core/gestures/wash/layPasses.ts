import { noise1, noise2 } from '../../math/noise';
import { clamp, mix, smoothstep } from '../../math/scalar';
import type { Deposit } from '../../wet/deposit';
import { emptyField, type Patch } from '../../wet/patch';
import { fillOutlines } from './fillOutlines';
import { centreAt, type Pass, type Plan, timeAlong } from './passes';

/** Contact from a full brush: well over what fills the tooth. */
const LOADED = 1.5;
/** Across the brush, to a mark unit. */
const TUFTS = 42;
const HAIRS = 230;

interface Sweep {
  readonly patch: Patch;
  readonly deposit: Deposit;
  /** Contact times the strength of the ink, and contact, summed over passes. */
  readonly pigment: Float32Array;
  readonly weight: Float32Array;
  readonly isTraced: boolean;
  readonly dryness: number;
}

function sweep({ patch, deposit, pigment, weight, isTraced, dryness }: Sweep, pass: Pass): void {
  const { width, height, region, cellsPerUnit } = patch;
  const { fromX, toX, radius, lane } = pass;
  const span = Math.abs(toX - fromX);
  const driesFrom = 1 - dryness * pass.thirst * (isTraced ? 0.5 * pass.lifts ** 2 : 0.8);
  for (let column = 0; column < width; column++) {
    const x = region[0] + (column + 0.5) / cellsPerUnit;
    const along = (x - fromX) / (toX - fromX);
    if (along < 0 || along > 1) continue;
    const centre = centreAt(pass, along);
    const spent = Math.max(0, along - driesFrom) / (1.04 - driesFrom);
    const pressed = isTraced ? 1 : (1 - 0.3 * along ** 3) * (1 + 0.13 * noise1(lane + 20 + 4 * along));
    const half = radius * pressed;
    const edge = (side: number): number =>
      half * (1 + 0.06 * noise1(lane + side + 14 * x) + 0.025 * noise1(lane + side + 47 * x));
    const [upper, lower] = [edge(100), edge(300)];
    // Here and there an edge of the brush only grazes the paper.
    const graze = (side: number): number =>
      0.002 + 0.05 * dryness * smoothstep(0, 1, noise1(lane + side + 5 * x) + along - 0.5);
    const [upperGraze, lowerGraze] = [graze(500), graze(700)];
    const firstRow = Math.max(0, Math.floor((centre - upper - region[1]) * cellsPerUnit));
    const lastRow = Math.min(height - 1, Math.ceil((centre + lower - region[1]) * cellsPerUnit));
    for (let row = firstRow, cell = row * width + column; row <= lastRow; row++, cell += width) {
      const offset = region[1] + (row + 0.5) / cellsPerUnit - centre;
      const across = offset / half;
      const hairAt = across * radius;
      const tuft = noise1(lane + TUFTS * hairAt + 0.5 * noise1(lane + 6 * x + 9 * hairAt));
      const hair = noise2(lane + HAIRS * hairAt, 9 * x);
      const heel = radius * (0.55 * across * across + 0.22 * (across + 1) + 0.05 * (tuft + 1) + 0.015 * hair);
      const landed = isTraced ? 1 : clamp((along * span - heel) / 0.004);
      const tail = isTraced
        ? 1
        : clamp(((1 - along) * span - 0.6 * radius * (across * across + 0.5 * tuft + 0.5)) / (0.004 + 0.12 * dryness));
      const flank = clamp((upper + offset) / upperGraze) * clamp((lower - offset) / lowerGraze);
      const load = Math.min(flank, tail, Math.exp(-2.1 * spent * (1 + 0.55 * tuft + 0.3 * across)));
      const contact = LOADED * landed * load * Math.max(0, 1 + (1 - load) * (0.5 * hair + 0.25 * tuft));
      if (contact <= 0) continue;

      const clock = mix(pass.lands, pass.lifts, timeAlong(0.94 * along + (0.6 * heel) / Math.max(span, 10 * radius)));
      // A spot is dated by the pass that wets it, not by one that only grazed it.
      const gained = clamp(contact - deposit.contact[cell], 0, 1 - Math.min(1, 1.6 * deposit.contact[cell]));
      const isFirst = !deposit.contact[cell] || gained > deposit.contact[cell];
      if (isFirst) deposit.clock[cell] = clock;
      deposit.contact[cell] = Math.min(LOADED, deposit.contact[cell] + contact);
      const share = contact * (1.02 - Math.min(1, across * across));
      const streaks = 1 + (0.05 + 0.2 * spent) * tuft + (0.015 + 0.15 * spent) * hair;
      pigment[cell] += share * pass.tone * streaks * mix(1.3, 0.85, along);
      weight[cell] += share;
    }
  }
}

/** Sweeps the brush over the patch, leaving contact, clock and tone. */
export function layPasses(patch: Patch, deposit: Deposit, plan: Plan, dryness: number): void {
  const [pigment, weight] = [emptyField(patch), emptyField(patch)];
  for (const pass of plan.passes) sweep({ patch, deposit, pigment, weight, isTraced: plan.isTraced, dryness }, pass);
  const inside = plan.isTraced ? fillOutlines(patch, plan.outlines) : undefined;
  for (let cell = 0; cell < weight.length; cell++) {
    deposit.tone[cell] = weight[cell] ? pigment[cell] / weight[cell] : 1;
    if (inside) deposit.contact[cell] *= inside[cell];
  }
}
