import { padRect } from '../../../basics/math/affine';
import { createRandom, hashSeed, type Random } from '../../../basics/math/random';
import { clamp } from '../../../basics/math/scalar';
import type { BakeInput } from '../../../engine/marks/gesture';
import { UNREACHED } from '../../../materials/water/march';
import { cutPatch, EDGE_CELLS } from '../../../materials/water/patch';
import { PAPER_KINDS } from '../../../piece/papers';
import { advance, lobedResistance } from './advance';
import { creep, type Reach } from './creep';
import { emblem } from './emblem';
import { type Footprints, footprintsOf } from './footprints';
import { type Ground, groundOf } from './ground';
import type { RevealSpecs } from './params';
import { settle, TIDE_RANGE } from './settle';
import { type Stencil, stencilBox, stencilSide } from './stencil';

/** The stencil at its own resolution, and fields on a coarser grid. `fields.glsl` describes their channels. */
export interface RevealBake extends Pick<Ground, 'width' | 'height' | 'region' | 'cellsPerUnit' | 'boldness'> {
  readonly stencil: Stencil;
  readonly reach: Reach;
  readonly pace: Float32Array;
  readonly footprints: Footprints;
  readonly ways: Uint16Array;
  /** What 0 and 0xffff stand for in each channel of `ways`. */
  readonly wayRanges: readonly (readonly [low: number, high: number])[];
  readonly laid: Uint8Array;
  readonly soak: Uint8Array;
}

const CELLS = { full: 0.95e6, coarse: 0.045e6 };
const MAX_CELLS_PER_UNIT = { full: 1700, coarse: 430 };
const COARSE_EMBLEM_PIXELS = 768;
/** In mark units, on raw paper. Thin limbs hold less water, and bleed less. */
const REACH = { dry: 0.1, damp: 0.03 };
const FULL_THICKNESS = 0.09;
const MAX_THIRST = 1.3;
/** Water goes further than its budget along fibres. */
const MARGIN = 1.2;

export function bakeReveal({ params, seed, paper, detail, gathered }: BakeInput<RevealSpecs, Stencil>): RevealBake {
  // A stream for each step, so that none depends on how many numbers another drew.
  const stream = (name: string): Random => createRandom(hashSeed(seed, name));
  const stencil = gathered ?? emblem(detail === 'full' ? stencilSide(1, 1) : COARSE_EMBLEM_PIXELS, stream('emblem'));
  const thirst = Math.min(MAX_THIRST, PAPER_KINDS[paper].thirst);
  const padded = padRect(stencilBox(stencil), MARGIN * (thirst * REACH.dry + REACH.damp));
  const cellsPerUnit = Math.min(MAX_CELLS_PER_UNIT[detail], Math.sqrt(CELLS[detail] / (4 * padded[2] * padded[3])));
  const patch = cutPatch(paper, padded, cellsPerUnit, stream('patch'));
  const ground = groundOf(patch, stencil);
  const heft = clamp(ground.thickness / FULL_THICKNESS, 0.12) ** 0.8;
  const reach = { dry: REACH.dry * thirst * heft, damp: REACH.damp * heft };

  const resistance = lobedResistance(ground, stream('lobes'));
  const spread = { ...params, direction: params.direction || (stencil.heading ?? 0) };
  const { distance, clock, veins, pace, touches } = advance(ground, resistance, spread, stream('advance'));
  const { pool, rim, tide } = settle(ground, resistance, touches, stream('settle'));
  const bled = creep(ground, clock, pool, reach, stream('creep'));

  const furthest = reach.dry + reach.damp + EDGE_CELLS / cellsPerUnit;
  const wayRanges = [
    [0, 1],
    [0, 1.1 * pace.at(-1)!],
    [0, furthest],
    [-TIDE_RANGE, TIDE_RANGE],
  ] as const;
  const size = 4 * clock.length;
  const [ways, laid, soak] = [new Uint16Array(size), new Uint8ClampedArray(size), new Uint8ClampedArray(size)];
  for (let i = 0, at = 0; at < size; i++, at += 4) {
    const isBled = ground.extent[i] === 0 && bled.travelled[i] < UNREACHED;
    ways[at] = 0xffff * clamp(isBled ? bled.clock[i] : clock[i]);
    ways[at + 1] = 0xffff * clamp(distance[i] / wayRanges[1][1]);
    ways[at + 2] = 0xffff * clamp(bled.travelled[i] / cellsPerUnit / furthest);
    ways[at + 3] = 0xffff * clamp(0.5 + tide[i] / TIDE_RANGE / 2);
    laid[at] = 255 * pool[i];
    laid[at + 1] = 255 * rim[i];
    laid[at + 2] = 255 * veins[i];
    laid[at + 3] = 127.5 * (1 + ground.flocs[i] / 2);
    soak[at] = 255 * Math.sqrt(bled.budget[i] / cellsPerUnit / reach.dry);
    soak[at + 1] = 255 * bled.tone[i];
    soak[at + 2] = 127.5 * (1 + bled.hair[i]);
    soak[at + 3] = 255 * Math.sqrt(bled.room[i] / (reach.dry + reach.damp));
  }
  const footprints = footprintsOf(ground, bled, reach);
  const { width, height, region, boldness } = ground;
  const bytes = { laid: new Uint8Array(laid.buffer), soak: new Uint8Array(soak.buffer) };
  return { width, height, region, cellsPerUnit, boldness, stencil, reach, pace, footprints, ways, wayRanges, ...bytes };
}
