import { boxBlur } from '../../basics/fields/blur';
import { cloudTile, whiteNoise } from '../../basics/fields/cloudTile';
import { createRandom, hashSeed } from '../../basics/math/random';
import { PAPER_KINDS, type PaperName } from '../../piece/papers';
import { scatterStrands, type Strands } from './strands';

export const PULP_SIDE = 512;

/** The small, seamless weave of a paper. The sheet shows it, and bakes send water through it. */
export interface Pulp {
  /** Height from 0 to 1, spread nearly evenly, so that a threshold reads as coverage. */
  readonly tooth: Float32Array;
  /** Where the pulp gathered thick or thin, from about -1 to 1. */
  readonly flocs: Float32Array;
  /** How much fibre lies here, from 0 to 1. */
  readonly fibre: Float32Array;
  /** How much of its budget water spends to cross a cell, about 1. */
  readonly resistance: Float32Array;
}

const FELT: Strands = { perMillion: 43_000, lengths: [6, 20], curl: 0.07, weight: 1 };
const WICKS: Strands = { perMillion: 14_500, lengths: [10, 48], curl: 0.045, weight: 1 };
const FLOC_OCTAVES = [
  [2, 0.55],
  [6, 0.5],
  [16, 0.25],
] as const;
const FLOC_DEVIATION = 0.38;
const MEAN_FIBRE = 0.35;

function makePulp(name: PaperName): Pulp {
  const { grain, wicking } = PAPER_KINDS[name];
  const random = createRandom(hashSeed('pulp', name));
  const cells = PULP_SIDE * PULP_SIDE;
  const felt = scatterStrands(new Float32Array(cells), PULP_SIDE, FELT, random);
  const wicks = scatterStrands(new Float32Array(cells), PULP_SIDE, WICKS, random);
  const white = whiteNoise(cells, random);
  const fine = boxBlur(white, PULP_SIDE, 1);
  const coarse = boxBlur(fine, PULP_SIDE, 2);
  const flocs = cloudTile(PULP_SIDE, FLOC_OCTAVES, random);
  const [tooth, fibre, resistance] = [0, 1, 2].map(() => new Float32Array(cells));
  for (let i = 0; i < cells; i++) {
    flocs[i] *= FLOC_DEVIATION;
    const grit = (5 * fine[i] + 0.9 * white[i]) / grain + 4 * coarse[i] * grain * grain;
    const height = grit + 1.4 * (felt[i] + wicks[i] - 0.39) + 0.22 * flocs[i];
    tooth[i] = 0.5 + (0.5 * height) / Math.sqrt(1.2 + height * height);
    fibre[i] = Math.min(1, wicks[i] + 0.7 * felt[i]);
    resistance[i] = (1 + wicking * MEAN_FIBRE) / ((1 + wicking * fibre[i]) * (1 + 0.22 * flocs[i]));
  }
  return { tooth, flocs, fibre, resistance };
}

const made = new Map<PaperName, Pulp>();

/** Shared between bakes: read it, never write to it. */
export function pulpOf(name: PaperName): Pulp {
  if (!made.has(name)) made.set(name, makePulp(name));
  return made.get(name)!;
}
