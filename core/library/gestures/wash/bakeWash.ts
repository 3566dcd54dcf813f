import { spreadNearest } from '../../../basics/fields/spreadNearest';
import { padRect } from '../../../basics/math/affine';
import { noise2 } from '../../../basics/math/noise';
import { createRandom, hashSeed, type Random } from '../../../basics/math/random';
import { clamp, mix, smoothstep } from '../../../basics/math/scalar';
import type { BakeInput } from '../../../engine/marks/gesture';
import { layPasses } from '../../../materials/brush/layPasses';
import { backruns } from '../../../materials/water/backruns';
import { bleed } from '../../../materials/water/bleed';
import { cellsPerUnitFor, eachPoint, soften } from '../../../materials/water/cellGrid';
import { type Deposit, emptyDeposit } from '../../../materials/water/deposit';
import { packWetBake, type WetBake } from '../../../materials/water/packWetBake';
import { cutPatch, type Patch } from '../../../materials/water/patch';
import { tideMarks } from '../../../materials/water/tideMarks';
import { billows } from '../../../materials/water/unevenness';
import { PAPER_KINDS } from '../../../piece/papers';
import type { WashSpecs } from './params';
import { planWash, type WashPlan } from './passes';

const CELLS = { full: { cells: 1.1e6, perUnit: 1400 }, coarse: { cells: 0.06e6, perUnit: 330 } };
/** In mark units: how far the wettest edge bleeds on raw paper, and how much further its water is followed. */
const BLEED_REACH = 0.045;
const MARGIN = 0.035;
/** Free passes stray this far from their form. */
const STRAY = 0.03;
/** The contact above which ink stands on the paper as a film. */
const FLOODS = 0.85;
/** The share of the full reach that any edge of that film has. */
const TRACE_OF_WATER = 0.04;

/** What is left of ink that creeps down into clear water: it thins in streaks, and here and there stops at a frill. */
function mistAt(down: number, x: number, y: number, lane: number): number {
  const crept = down - 0.03 * billows(x, y, lane) + 0.022 * noise2(70 * x + lane, 22 * y);
  const soft = mix(0.008, 0.15, smoothstep(-0.2, 0.7, noise2(6 * x, 6 * y + lane)));
  return 0.75 * smoothstep(0.8, 0.4, crept) + 0.25 * smoothstep(0.76 + soft, 0.76 - soft, crept);
}

/** Lets pigment drift in the standing water, and measures how far down the wash each spot lies. */
function drift(
  patch: Patch,
  deposit: Deposit,
  { box, losesFoot }: WashPlan,
  veins: Float32Array,
  random: Random,
): void {
  const [lane, tilt] = [random(0, 999), random(-0.3, 0.3)];
  eachPoint(patch, (cell, x, y) => {
    if (!deposit.contact[cell]) return;
    const drifted =
      y + 0.014 * noise2(17 * x + lane, 23 * y) + 0.005 * noise2(60 * x, 35 * y + lane) - 0.008 * veins[cell];
    const cloud = noise2(3.5 * x + lane, 9 * drifted) + 0.5 * noise2(10 * x, 24 * drifted + lane);
    const down = (drifted - box[1]) / (box[3] - box[1]) - 0.1 * cloud;
    const mist = losesFoot ? mistAt(down + 0.5 * x * x + 0.02 * patch.flocs[cell], x, y, lane) : 1;
    deposit.tone[cell] *= Math.exp(0.17 * cloud) * Math.max(mist, 1e-3);
    deposit.wetness[cell] = clamp(0.1 + (losesFoot ? 0.55 : 0.8) * (down + tilt * x));
    const clumps = 0.6 * noise2(330 * x + lane, 330 * y) + 0.3 * noise2(130 * x, 130 * y + lane);
    patch.flocs[cell] = 0.6 * patch.flocs[cell] + clumps * (1 + 0.6 * cloud);
  });
  spreadNearest(deposit.wetness, deposit.contact, patch.width);
}

/**
 * A wash is one coat, wet all over, which frees three fields: the later pass holds the tide marks (about 1) and the
 * backruns' clock, and wetness holds the depth down the wash, by which it is graded.
 */
export function bakeWash({ params, seed, paper, detail }: BakeInput<WashSpecs>): WetBake {
  const plan = planWash({ params, seed });
  const random = createRandom(hashSeed(seed, 'drying'));
  const { thirst, tideLine } = PAPER_KINDS[paper];
  const reach = BLEED_REACH * thirst;
  const box = padRect(plan.box, 1.2 * (reach + MARGIN) + (plan.isTraced ? 0 : STRAY));
  const patch = cutPatch(paper, box, cellsPerUnitFor(box, CELLS[detail]), random);
  const deposit = emptyDeposit(patch);
  layPasses(patch, deposit, plan, params.dryness);

  const { contact } = deposit;
  const puddle = contact.map((pressed, cell) => Number(pressed + 0.4 * (patch.tooth[cell] - 0.5) > FLOODS));
  const inland = soften(patch, puddle, 0.025);
  const returning = backruns(patch, plan.box, { puddle, inland }, random);
  const marks = tideMarks(patch, puddle, random);
  drift(patch, deposit, plan, returning.veins, random);
  const lane = random(0, 999);
  const leastFlooded = clamp(0.75 - 0.68 * tideLine);
  eachPoint(patch, (cell, x, y) => {
    if (!contact[cell]) return;
    deposit.laterContact[cell] = 1 + marks[cell];
    deposit.laterClock[cell] = returning.clock[cell];
    if (!puddle[cell]) return;
    const flooded = smoothstep(-0.3, 0.7, noise2(6 * x, 6 * y + lane) + 0.25 * noise2(19 * x + lane, 19 * y));
    const brims = mix(leastFlooded, 1, flooded) * smoothstep(0.3, 0.55, inland[cell]) * (contact[cell] - FLOODS);
    deposit.water[cell] = patch.cellsPerUnit * reach * mix(TRACE_OF_WATER, 1, clamp(1.5 * brims));
  });

  const beyond = MARGIN * patch.cellsPerUnit;
  const bled = bleed(patch, deposit, beyond);
  for (let cell = 0; cell < contact.length; cell++) bled.hair[cell] += returning.veins[cell] * puddle[cell];
  return packWetBake(patch, deposit, bled, beyond);
}
