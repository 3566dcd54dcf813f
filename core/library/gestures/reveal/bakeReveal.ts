import { padRect } from '../../../basics/math/affine';
import { createRandom, hashSeed, type Random } from '../../../basics/math/random';
import { clamp } from '../../../basics/math/scalar';
import type { BakeInput } from '../../../engine/marks/gesture';
import { type Stencil, stencilBox, stencilSide } from '../../../materials/sources/stencil';
import { type CellGrid, cellsPerUnitFor, EDGE_CELLS } from '../../../materials/water/cellGrid';
import { UNREACHED } from '../../../materials/water/march';
import { cutPatch } from '../../../materials/water/patch';
import { advance } from '../../../materials/water/soak/advance';
import { creep, type Reach } from '../../../materials/water/soak/creep';
import { settle, TIDE_RANGE } from '../../../materials/water/soak/settle';
import { layShape } from '../../../materials/water/soak/shapePatch';
import { lobedResistance } from '../../../materials/water/unevenness';
import { PAPER_KINDS } from '../../../piece/papers';
import { emblem } from './emblem';
import { type Footprints, footprintsOf } from './footprints';
import type { RevealSpecs } from './params';
import { touchPoints } from './touchPoints';

/** The stencil at its own resolution, and fields on a coarser grid. `fields.glsl` describes their channels. */
export interface RevealBake extends CellGrid {
  readonly boldness: number;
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

const CELLS = { full: { cells: 0.95e6, perUnit: 1700 }, coarse: { cells: 0.045e6, perUnit: 430 } };
const COARSE_EMBLEM_PIXELS = 768;
/** In mark units, on raw paper. Thin limbs hold less water, and bleed less. */
const REACH = { dry: 0.1, spare: 0.03 };
const FULL_THICKNESS = 0.09;
const MAX_THIRST = 1.3;
/** Water goes further than its budget along fibres. */
const MARGIN = 1.2;

export function bakeReveal({ params, seed, paper, detail, gathered }: BakeInput<RevealSpecs, Stencil>): RevealBake {
  // A stream for each step, so that none depends on how many numbers another drew.
  const stream = (name: string): Random => createRandom(hashSeed(seed, name));
  const stencil = gathered ?? emblem(detail === 'full' ? stencilSide(1, 1) : COARSE_EMBLEM_PIXELS, stream('emblem'));
  const thirst = Math.min(MAX_THIRST, PAPER_KINDS[paper].thirst);
  const padded = padRect(stencilBox(stencil), MARGIN * (thirst * REACH.dry + REACH.spare));
  const cellsPerUnit = cellsPerUnitFor(padded, CELLS[detail]);
  const patch = cutPatch(paper, padded, cellsPerUnit, stream('patch'));
  const shape = layShape(patch, stencil);
  const heft = clamp(shape.thickness / FULL_THICKNESS, 0.12) ** 0.8;
  const reach = { dry: REACH.dry * thirst * heft, spare: REACH.spare * heft };

  const resistance = lobedResistance(shape, stream('lobes'));
  const spread =
    params.spread === 'points'
      ? { points: touchPoints(params.points) }
      : { direction: params.direction || (stencil.heading ?? 0) };
  const { distance, clock, veins, pace, touches } = advance(shape, resistance, spread, stream('advance'));
  const { pool, rim, tide } = settle(shape, resistance, touches, stream('settle'));
  const bled = creep(shape, clock, pool, reach, stream('creep'));

  const furthest = reach.dry + reach.spare + EDGE_CELLS / cellsPerUnit;
  const wayRanges = [
    [0, 1],
    [0, 1.1 * pace.at(-1)!],
    [0, furthest],
    [-TIDE_RANGE, TIDE_RANGE],
  ] as const;
  const size = 4 * clock.length;
  const [ways, laid, soak] = [new Uint16Array(size), new Uint8ClampedArray(size), new Uint8ClampedArray(size)];
  for (let i = 0, at = 0; at < size; i++, at += 4) {
    const isBled = shape.extent[i] === 0 && bled.travelled[i] < UNREACHED;
    ways[at] = 0xffff * clamp(isBled ? bled.clock[i] : clock[i]);
    ways[at + 1] = 0xffff * clamp(distance[i] / wayRanges[1][1]);
    ways[at + 2] = 0xffff * clamp(bled.travelled[i] / cellsPerUnit / furthest);
    ways[at + 3] = 0xffff * clamp(0.5 + tide[i] / TIDE_RANGE / 2);
    laid[at] = 255 * pool[i];
    laid[at + 1] = 255 * rim[i];
    laid[at + 2] = 255 * veins[i];
    laid[at + 3] = 127.5 * (1 + shape.flocs[i] / 2);
    soak[at] = 255 * Math.sqrt(bled.budget[i] / cellsPerUnit / reach.dry);
    soak[at + 1] = 255 * bled.tone[i];
    soak[at + 2] = 127.5 * (1 + bled.hair[i]);
    soak[at + 3] = 255 * Math.sqrt(bled.room[i] / (reach.dry + reach.spare));
  }
  const footprints = footprintsOf(shape, bled);
  const { width, height, region, boldness } = shape;
  const bytes = { laid: new Uint8Array(laid.buffer), soak: new Uint8Array(soak.buffer) };
  return { width, height, region, cellsPerUnit, boldness, stencil, reach, pace, footprints, ways, wayRanges, ...bytes };
}
