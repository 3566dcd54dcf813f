import { spreadNearest } from '../../basics/fields/spreadNearest';
import { noise1, noise2 } from '../../basics/math/noise';
import { clamp, mix, smoothstep } from '../../basics/math/scalar';
import { eachPoint, emptyField, soften } from '../water/cellGrid';
import type { Deposit } from '../water/deposit';
import { fillOutlines } from '../water/fillOutlines';
import type { Patch } from '../water/patch';
import { type Brushing, centreAt, type Pass, timeAlong } from './pass';

/** Contact from a full brush: well over what fills the tooth. */
const LOADED = 1.5;
/** Across the brush, to a mark unit. */
const TUFTS = 55;
const HAIRS = 330;

interface Coat {
  readonly patch: Patch;
  readonly deposit: Deposit;
  /** The ink of each pass times its say in a cell, and that say, summed over passes. */
  readonly pigment: Float32Array;
  readonly weight: Float32Array;
  readonly isTraced: boolean;
  readonly dryness: number;
}

/** The brush's two edges at some point of a pass: how far each lies from its centre, and how gradually it lets go. */
function flanksAt({ isTraced, dryness }: Coat, { radius, lane }: Pass, along: number, x: number): number[] {
  const swell = mix(Math.min(0.62, 70 * radius * radius), 1, smoothstep(-0.1, 0.26, along)) * (1 - 0.4 * along ** 3);
  const half = isTraced ? radius : radius * swell * (1 + 0.13 * noise1(lane + 20 + 4 * along));
  const edge = (side: number): number =>
    half * (1 + 0.08 * noise1(side + 8 * x) + 0.03 * noise1(side + 31 * x)) + 0.0008 * noise1(side + 130 * x);
  const graze = (side: number): number =>
    0.002 + dryness * half * (isTraced ? 1.1 : 0.9) * smoothstep(0, 1, noise1(side + 5 * x) + 0.8 * along - 0.35);
  return [half, edge(lane + 100), edge(lane + 300), graze(lane + 500), graze(lane + 700)];
}

function sweep(coat: Coat, pass: Pass): void {
  const { patch, deposit, pigment, weight, isTraced, dryness } = coat;
  const { width, height, region, cellsPerUnit } = patch;
  const { fromX, toX, radius, lane } = pass;
  const span = Math.abs(toX - fromX);
  const driesFrom = 1 - dryness * pass.thirst * (isTraced ? 0.9 * smoothstep(0.75, 1, pass.lifts) : 0.8);
  const lean = 0.7 * Math.sign(noise1(lane));
  for (let column = 0; column < width; column++) {
    const x = region[0] + (column + 0.5) / cellsPerUnit;
    const along = (x - fromX) / (toX - fromX);
    if (along < 0 || along > 1) continue;
    const centre = centreAt(pass, along);
    const spent = Math.max(0, along - driesFrom) / (1.04 - driesFrom);
    const [half, upper, lower, upperGraze, lowerGraze] = flanksAt(coat, pass, along, x);
    // Where the last pass has begun to soak in, this one lies over it instead of running into it.
    const glaze = Math.min(0.5, dryness) * smoothstep(-0.3, 0.6, noise1(lane + 900 + 4 * x));
    const firstRow = Math.max(0, Math.floor((centre - upper - region[1]) * cellsPerUnit));
    const lastRow = Math.min(height - 1, Math.ceil((centre + lower - region[1]) * cellsPerUnit));
    for (let row = firstRow, cell = row * width + column; row <= lastRow; row++, cell += width) {
      const offset = region[1] + (row + 0.5) / cellsPerUnit - centre;
      const across = offset / half;
      const hairAt = across * radius;
      const tuft = noise2(lane + TUFTS * hairAt, 4 * x);
      const hair = noise2(lane + HAIRS * hairAt, 11 * x);
      const heel = radius * (0.3 * (across + lean) ** 2 + 0.12 * across ** 4 + 0.09 * (tuft + 1) + 0.02 * (hair + 1));
      const toe = radius * (0.9 * (across - lean) ** 2 + 0.5 * (tuft + 1));
      const landed = isTraced ? 1 : clamp((along * span - heel) / 0.005);
      const tail = isTraced ? 1 : clamp(((1 - along) * span - toe) / (0.004 + 0.14 * dryness));
      const flank = clamp((upper + offset) / upperGraze) * clamp((lower - offset) / lowerGraze);
      const load = Math.min(flank, tail, Math.exp(-1.8 * spent * (1 + 0.7 * tuft + 0.3 * across * lean)));
      const contact = LOADED * landed * load * (1 + (1 - load) * (0.85 * hair + 0.3 * tuft));
      if (contact <= 0) continue;

      // A spot is dated by the pass that wets it, not by one that only grazed it.
      const before = deposit.contact[cell];
      if (before < Math.min(0.3, contact / 2)) {
        const bead = (0.5 * heel + 0.004 * patch.flocs[cell]) / Math.max(span, 10 * radius);
        deposit.clock[cell] = mix(pass.lands, pass.lifts, timeAlong(0.95 * along + bead));
      }
      deposit.contact[cell] = Math.min(LOADED, before + contact);
      const say = contact * (1.02 - Math.min(1, across * across));
      const streaks = 1 + (0.07 + 0.2 * spent) * tuft + (0.015 + 0.2 * spent) * hair;
      pigment[cell] += say * pass.tone * streaks * mix(1.2, 0.9, along);
      weight[cell] += say;
      pigment[cell] *= 1 + glaze * Math.min(1, before) * Math.min(1, contact) * smoothstep(-0.2, -1, across);
    }
  }
}

/** Keeps the coat inside its outlines as a hand would: a little unsteadily, and lifting here and there. */
function keepInside({ patch, deposit, dryness }: Coat, { outlines, passes }: Brushing): void {
  const { lane } = passes[0];
  const inside = fillOutlines(patch, outlines);
  const [near, far] = [soften(patch, inside, 0.002), soften(patch, inside, 0.012)];
  eachPoint(patch, (cell, x, y) => {
    if (near[cell] < 0.01) deposit.contact[cell] = 0;
    else if (far[cell] < 0.999) {
      const tremor = 0.24 * noise2(38 * x + lane, 38 * y) + 0.14 * noise2(140 * x, 140 * y + lane);
      const lifted = Math.min(1, 2 * dryness) * smoothstep(0.15, 0.7, noise2(5 * x, 5 * y + lane));
      const kept = smoothstep(0.4, 0.6, near[cell] + tremor);
      deposit.contact[cell] *= kept * mix(1, 0.15 + 0.85 * smoothstep(0.5, 1.1, far[cell] + 0.4 * tremor), lifted);
    }
  });
}

/** Sweeps the brush over the patch, leaving contact, clock and tone. */
export function layPasses(patch: Patch, deposit: Deposit, brushing: Brushing, dryness: number): void {
  const [pigment, weight] = [emptyField(patch), emptyField(patch)];
  const coat = { patch, deposit, pigment, weight, isTraced: brushing.isTraced, dryness };
  for (const pass of brushing.passes) sweep(coat, pass);
  spreadNearest(deposit.clock, deposit.contact, patch.width);
  deposit.clock.set(soften(patch, deposit.clock, 0.0015));
  if (brushing.isTraced) keepInside(coat, brushing);
  for (let cell = 0; cell < weight.length; cell++) {
    if (deposit.contact[cell]) deposit.tone[cell] = pigment[cell] / weight[cell];
  }
}
