import { cloudTile, sampleTile } from '../../basics/fields/cloudTile';
import { createRandom, hashSeed } from '../../basics/math/random';
import { PAPER_KINDS, type PaperName } from '../../piece/papers';
import { PULP_SIDE, pulpOf } from './pulp';
import { scatterStrands, type Strands } from './strands';

/** A seamless square of paper, a texel to a sheet pixel. Its channels are described in `paper.glsl`. */
export interface PaperTile {
  readonly side: number;
  readonly pixels: Uint8Array;
  /** For a material: its own colours with its shade as alpha, and whether it must repeat by mirroring. */
  readonly colours?: Uint8Array;
  readonly isMirrored?: boolean;
}

const SIDE = 3 * PULP_SIDE;
const CLOUD_STEP = 6;
const CLOUD_SIDE = SIDE / CLOUD_STEP;
const CLOUD_OCTAVES = [
  [1, 0.8],
  [3, 0.7],
  [8, 0.55],
  [20, 0.5],
] as const;
/** Shade runs from -1 (a glint) through 0 (lit paper) and 1 (paper in shade) to 3 (a speck of bark). */
export const SHADE_RANGE = 4;

const KOZO: Strands = { perMillion: 700, lengths: [40, 260], curl: 0.03, weight: 1 };
const BARK_THREADS: Strands = { perMillion: 75, lengths: [10, 110], curl: 0.035, weight: 0.45 };
const BARK_SPECKS: Strands = { perMillion: 50, lengths: [2, 5], curl: 0.3, weight: 1.5 };

/** Flat paper, to stand in until the tile is baked. */
export const BLANK_PAPER: PaperTile = { side: 1, pixels: Uint8Array.of(255 / SHADE_RANGE, 128, 70, 128) };

export function bakePaper(name: PaperName): PaperTile {
  const kind = PAPER_KINDS[name];
  const { tooth, flocs } = pulpOf(name);
  const random = createRandom(hashSeed('sheet', name));
  const scatter = (field: Float32Array, strands: Strands): Float32Array =>
    scatterStrands(field, SIDE, { ...strands, perMillion: strands.perMillion * kind.fibres }, random);
  const kozo = scatter(new Float32Array(SIDE * SIDE), KOZO);
  const bark = scatter(scatter(new Float32Array(SIDE * SIDE), BARK_THREADS), BARK_SPECKS);
  const clouds = cloudTile(CLOUD_SIDE, CLOUD_OCTAVES, random);
  const pixels = new Uint8ClampedArray(4 * SIDE * SIDE);
  const wrap = PULP_SIDE - 1;
  for (let y = 0; y < SIDE; y++) {
    const pulpRow = (y & wrap) * PULP_SIDE;
    const pulpRowAbove = ((y - 1) & wrap) * PULP_SIDE;
    const rowAbove = ((y + SIDE - 1) % SIDE) * SIDE;
    for (let x = 0, i = y * SIDE; x < SIDE; x++, i++) {
      const cell = pulpRow + (x & wrap);
      const strand = Math.min(1, kozo[i]);
      const height = kind.tooth * (tooth[cell] - 0.5);
      // Light rakes from the upper left.
      const relief =
        height - 0.5 * kind.tooth * (tooth[pulpRow + ((x - 1) & wrap)] + tooth[pulpRowAbove + (x & wrap)] - 1);
      const cloud = sampleTile(clouds, CLOUD_SIDE, x / CLOUD_STEP, y / CLOUD_STEP);
      const mottle = Math.min(1, kind.tooth) * (0.12 * flocs[cell] + 0.04 * cloud);
      const shade = -mottle - 0.22 * height - 0.5 * relief - 0.72 * strand + 0.32 * kozo[rowAbove + x] + 2.4 * bark[i];
      pixels[4 * i] = (255 * (shade + 1)) / SHADE_RANGE;
      pixels[4 * i + 1] = 255 * (0.5 + height + 0.3 * strand);
      pixels[4 * i + 2] = 255 * (0.275 + 0.45 * height + 0.3 * relief + 0.4 * strand + mottle);
      pixels[4 * i + 3] = 255 * (0.5 + 0.26 * flocs[cell] + 0.1 * cloud);
    }
  }
  return { side: SIDE, pixels: new Uint8Array(pixels.buffer) };
}
