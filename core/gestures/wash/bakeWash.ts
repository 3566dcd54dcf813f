import { spreadNearest } from '../../fields/spreadNearest';
import { padRect } from '../../math/affine';
import { noise2 } from '../../math/noise';
import { createRandom, hashSeed } from '../../math/random';
import { clamp, mix, smoothstep } from '../../math/scalar';
import { PAPER_KINDS } from '../../paper/kinds';
import { bleed } from '../../wet/bleed';
import { emptyDeposit } from '../../wet/deposit';
import { packWetBake, type WetBake } from '../../wet/packWetBake';
import { cutPatch } from '../../wet/patch';
import type { BakeInput } from '../gesture';
import { backruns, eachPoint, soften, tideMarks } from './dry';
import { layPasses } from './layPasses';
import type { WashSpecs } from './params';
import { planWash } from './passes';

const CELLS = { full: 1.2e6, coarse: 0.07e6 };
const MAX_CELLS_PER_UNIT = { full: 1500, coarse: 360 };
/** In mark units: how far the wettest edge bleeds on raw paper, and how much further any does on damp. */
const BLEED_REACH = 0.04;
const DAMP_REACH = 0.035;
/** Free passes stray this far from their form. */
const STRAY = 0.04;

/** A wash has one coat, so the deposit's later pass holds what drying adds: tide marks, and the backruns' clock. */
export function bakeWash({ params, seed, paper, detail }: BakeInput<WashSpecs>): WetBake {
  const plan = planWash({ params, seed });
  const random = createRandom(hashSeed(seed, 'drying'));
  const reach = BLEED_REACH * PAPER_KINDS[paper].thirst;
  const box = padRect(plan.box, 1.2 * (reach + DAMP_REACH) + (plan.isTraced ? 0 : STRAY));
  const area = (box[2] - box[0]) * (box[3] - box[1]);
  const patch = cutPatch(paper, box, Math.min(MAX_CELLS_PER_UNIT[detail], Math.sqrt(CELLS[detail] / area)), random);
  const deposit = emptyDeposit(patch);
  layPasses(patch, deposit, plan, params.dryness);

  const { contact, tone } = deposit;
  const near = soften(patch, contact, 0.005);
  const puddle = contact.map((pressed, cell) =>
    Number(pressed + 0.5 * patch.tooth[cell] + 0.3 * patch.flocs[cell] > 1.1 && near[cell] > 0.4),
  );
  const inland = soften(patch, puddle, 0.03);
  const melted = soften(patch, tone, 0.006);
  const returning = backruns(patch, puddle, inland, random);
  const marks = tideMarks(patch, puddle, random);
  const lane = random(0, 999);
  const tilt = random(-0.35, 0.35);
  const [top, bottom] = [plan.box[1], plan.box[3]];
  eachPoint(patch, (cell, x, y) => {
    if (!contact[cell]) return;
    const drift = 0.014 * noise2(17 * x + lane, 23 * y) - 0.012 * returning.veins[cell];
    const cloud = noise2(3.5 * x + lane, 9 * (y + drift)) + 0.5 * noise2(11 * x, 24 * (y + drift) + lane);
    tone[cell] = mix(tone[cell], melted[cell], 0.6 * puddle[cell]) * Math.exp(0.16 * cloud);
    deposit.wetness[cell] = clamp(0.1 + 0.8 * ((y + drift - top) / (bottom - top) + tilt * x - 0.13 * cloud));
    deposit.laterContact[cell] = 1 + marks[cell];
    deposit.laterClock[cell] = returning.clock[cell];
    patch.flocs[cell] += 0.55 * noise2(260 * x + lane, 260 * y) + 0.35 * noise2(90 * x, 90 * y + lane);
    if (!puddle[cell]) return;
    const flooded = smoothstep(0.05, 0.9, noise2(5 * x, 5 * y + lane) + 0.35 * noise2(21 * x + lane, 21 * y));
    deposit.water[cell] = patch.cellsPerUnit * reach * mix(0.05, 1, flooded * smoothstep(0.3, 0.55, inland[cell]));
  });
  const beyond = DAMP_REACH * patch.cellsPerUnit;
  const bled = bleed(patch, deposit, beyond);
  // Both are read wherever the bleed goes.
  spreadNearest(deposit.wetness, contact, patch.width);
  for (let cell = 0; cell < contact.length; cell++) bled.hair[cell] += returning.veins[cell] * puddle[cell];
  return packWetBake(patch, deposit, bled, beyond);
}
