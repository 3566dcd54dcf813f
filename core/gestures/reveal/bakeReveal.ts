import { Tiles } from '../../fields/Tiles';
import { padRect, type Rect, transformRect } from '../../math/affine';
import { createRandom, hashSeed, type Random } from '../../math/random';
import { clamp } from '../../math/scalar';
import { PAPER_KINDS } from '../../paper/kinds';
import { UNREACHED } from '../../wet/march';
import { cutPatch } from '../../wet/patch';
import type { BakeInput } from '../gesture';
import { advance, lobedResistance } from './advance';
import { creep, type Reach } from './creep';
import { emblem } from './emblem';
import { type Ground, groundOf } from './ground';
import type { RevealSpecs } from './params';
import { settle, TIDE_RANGE } from './settle';
import { type Stencil, stencilBox, stencilSide } from './stencil';

/** The stencil at its own resolution, and fields on a coarser grid. `fields.glsl` describes their channels. */
export interface RevealBake extends Pick<Ground, 'width' | 'height' | 'region' | 'cellsPerUnit' | 'boldness'> {
  readonly stencil: Stencil;
  readonly reach: Reach;
  readonly pace: Float32Array;
  /** In mark space, all that may be inked: with up to `LIGHT_BLEED`, with any bleed, and on damp paper. */
  readonly footprints: Readonly<Record<'light' | 'heavy' | 'damp', readonly Rect[]>>;
  readonly ways: Uint16Array;
  /** What 0 and 0xffff stand for in each channel of `ways`. */
  readonly wayRanges: readonly (readonly [low: number, high: number])[];
  readonly laid: Uint8Array;
  readonly soak: Uint8Array;
}

export const LIGHT_BLEED = 0.5;

const CELLS = { full: 0.95e6, coarse: 0.045e6 };
const MAX_CELLS_PER_UNIT = { full: 1700, coarse: 430 };
const COARSE_EMBLEM_PIXELS = 768;
/** In mark units, on raw paper. Thin limbs hold less water, and bleed less. */
const REACH = { dry: 0.1, damp: 0.03 };
const FULL_THICKNESS = 0.09;
const MAX_THIRST = 1.3;
/** Water goes further than its budget along fibres. */
const MARGIN = 1.2;
const TILE_CELLS = 12;
const EDGE_CELLS = 4;

function rectsWhere({ width, height, region, cellsPerUnit }: Ground, isInked: (cell: number) => boolean): Rect[] {
  const tiles = new Tiles(width, height, TILE_CELLS);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && isInked(y * width + x)) x++;
      if (x > from) tiles.add(padRect([from, y, x, y + 1], EDGE_CELLS));
    }
  }
  return tiles
    .runs()
    .map((run) => transformRect([1 / cellsPerUnit, 0, 0, 1 / cellsPerUnit, region[0], region[1]], run));
}

export function bakeReveal({
  params,
  seed,
  paper,
  detail,
  gathered,
}: BakeInput<RevealSpecs, Stencil | undefined>): RevealBake {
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
  const { distance, clock, veins, pace, touches } = advance(ground, resistance, params, stream('advance'));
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
  const within = (share: number, beyond: number): Rect[] =>
    rectsWhere(
      ground,
      (i) =>
        ground.extent[i] > 0 ||
        bled.travelled[i] < Math.min(share * bled.budget[i] + beyond * cellsPerUnit, bled.room[i] * cellsPerUnit),
    );
  const footprints = { light: within(LIGHT_BLEED, 0), heavy: within(1, 0), damp: within(1, reach.damp) };
  const { width, height, region, boldness } = ground;
  const bytes = { laid: new Uint8Array(laid.buffer), soak: new Uint8Array(soak.buffer) };
  return { width, height, region, cellsPerUnit, boldness, stencil, reach, pace, footprints, ways, wayRanges, ...bytes };
}
