import { boxBlur } from '../../../basics/fields/blur';
import { noise2 } from '../../../basics/math/noise';
import { createRandom, type Random } from '../../../basics/math/random';
import { length, mix, smoothstep, TAU } from '../../../basics/math/scalar';
import type { BakeInput } from '../../../engine/marks/gesture';
import { bleed } from '../../../materials/water/bleed';
import { eachPoint, emptyField } from '../../../materials/water/cellGrid';
import { emptyDeposit } from '../../../materials/water/deposit';
import { march, UNREACHED } from '../../../materials/water/march';
import { packWetBake, type WetBake } from '../../../materials/water/packWetBake';
import { cutPatch, type Patch } from '../../../materials/water/patch';
import { veinsOf } from '../../../materials/water/veins';
import { PAPER_KINDS, type PaperKind } from '../../../piece/papers';
import type { BlotSpecs } from './params';

const CELLS_ACROSS = { full: 1180, coarse: 260 };
/** Against the ink's reach: how far the water goes at most, and how much further it is followed. */
export const WATER_REACH = 1.3;
const MARGIN = 0.28;
/** Room for lobes, which outrun a round front. */
const LOBE_ROOM = 1.3;
/** A front finds fewer short cuts on a coarse grid. Measured on raw paper, this makes up for them. */
const COARSE_RESISTANCE = 0.865;

/** How far the ink travels, in mark units. */
export function inkReach({ thirst }: PaperKind): number {
  return 0.41 * mix(1, thirst, 0.2);
}

/**
 * Sizes the paper unevenly, in mark space so that every grid grows the same lobes. Gives what pigment meets in it:
 * being coarser than water, it clings to the fibres and finds ways of its own.
 */
function sizeUnevenly(patch: Patch, lobes: number, room: number, random: Random): Float32Array {
  const { resistance, flocs } = patch;
  const [lane, coreLane, lean] = [random(0, 999), random(0, 999), random(0, TAU)];
  const [leanX, leanY] = [Math.cos(lean), Math.sin(lean)];
  const oval = random(0, 0.4);
  const toPigment = emptyField(patch);
  eachPoint(patch, (cell, x, y) => {
    const away = length(x, y) + 1e-6;
    const wall = 1 + 30 * smoothstep(0.94 * room, room, away);
    if (away > room) {
      toPigment[cell] = resistance[cell] = UNREACHED;
      return;
    }
    const along = (x * leanX + y * leanY) / away;
    const broad = noise2(4 * x + lane, 4 * y) - oval * (2 * along * along - 1);
    const lobe = noise2(11 * x, 11 * y + lane);
    const frill = noise2(31 * x + lane, 31 * y + lane);
    // The drop itself is round; only what it soaks into is uneven.
    const soaked = smoothstep(0.02, 0.16, away);
    const sizing = Math.exp(soaked * lobes * (0.55 * broad + 0.8 * lobe + 0.7 * frill + 0.17));
    const clogging = 0.7 * noise2(8 * x + coreLane, 8 * y) + 0.45 * noise2(23 * x, 23 * y + coreLane);
    const pulp = resistance[cell];
    toPigment[cell] =
      wall * pulp * Math.sqrt(sizing) * Math.exp(smoothstep(0.01, 0.08, away) * clogging * (0.5 + lobes));
    resistance[cell] = wall * pulp * sizing;
    flocs[cell] += 0.45 * frill + 0.6 * lobe;
  });
  return toPigment;
}

/** On a coarse grid the pulp's flocs are as large as lobes, and would change the silhouette. Its fibres may stay. */
function evenOut({ resistance, width }: Patch): void {
  const usual = resistance.reduce((sum, cost) => sum + cost) / resistance.length;
  const nearby = boxBlur(resistance, width, 2);
  for (let cell = 0; cell < resistance.length; cell++) resistance[cell] *= (COARSE_RESISTANCE * usual) / nearby[cell];
}

/** Two fronts leave one spot. The water's is the bleed; the pigment's is the deposit, with its veins as the tone. */
export function bakeBlot({ params, seed, paper, detail }: BakeInput<BlotSpecs>): WetBake {
  const random = createRandom(seed);
  const reach = inkReach(PAPER_KINDS[paper]);
  const room = reach * (WATER_REACH + MARGIN) * LOBE_ROOM;
  const patch = cutPatch(paper, [-room, -room, room, room], CELLS_ACROSS[detail] / (2 * room), random);
  const { width, region, cellsPerUnit } = patch;
  if (detail === 'coarse') evenOut(patch);
  const toPigment = sizeUnevenly(patch, params.lobes, room, random);
  const [budget, beyond] = [WATER_REACH * reach * cellsPerUnit, MARGIN * reach * cellsPerUnit];

  const deposit = emptyDeposit(patch);
  const centre = Math.floor(-region[0] * cellsPerUnit) * (width + 1);
  deposit.water[centre] = budget;
  const bled = bleed(patch, deposit, beyond);

  const level = emptyField(patch).fill(UNREACHED);
  level[centre] = 0;
  const order = march(level, toPigment, width, budget + beyond);
  const veins = veinsOf(patch, level, order);
  for (let cell = 0; cell < level.length; cell++) {
    deposit.contact[cell] = Number(bled.travelled[cell] < budget);
    deposit.clock[cell] = level[cell] / (budget + beyond);
    deposit.tone[cell] = 1 + veins[cell];
  }
  return packWetBake(patch, deposit, { ...bled, budget: bled.budget.fill(budget) }, beyond);
}
