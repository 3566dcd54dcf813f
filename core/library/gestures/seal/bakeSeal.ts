import { noise2 } from '../../../basics/math/noise';
import { createRandom, hashSeed, pick, type Random } from '../../../basics/math/random';
import { smoothstep, TAU } from '../../../basics/math/scalar';
import type { BakeInput } from '../../../engine/marks/gesture';
import { carveLines, carvePicture, DISTANCE_RANGE, type Picture, SEAL_REACH } from './carve';
import type { SealSpecs } from './params';
import { type Pattern, PATTERNS } from './patterns';
import { type Stone, STONES } from './stones';

/** The channels are described in `seal.frag.glsl`. */
export interface SealBake {
  readonly side: number;
  readonly pixels: Uint8Array;
}

const SIDE = { full: 480, coarse: 160 };
const HALF_CUT = { sunk: 0.05, raised: 0.043 };
const BORDER = { sunk: 0.13, raised: 0.085 };
const STONE_ODDS = ['square', 'square', 'square', 'tall', 'round', 'pebble'] as const;
const CARVING_ODDS = ['sunk', 'sunk', 'raised'] as const;

interface Face {
  readonly pattern: Pattern;
  readonly stone: Stone;
  readonly carving: keyof typeof HALF_CUT;
}

function chooseFace(params: BakeInput<SealSpecs>['params'], seed: number): Face {
  // Each choice has its own stream, so that fixing one leaves the others as they were.
  const stream = (name: string): Random => createRandom(hashSeed(seed, name));
  const patterns = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
  const pattern = params.pattern === 'any' ? pick(stream('pattern'), patterns) : params.pattern;
  // Sunk cracks would read as writing.
  const carvings = pattern === 'ice' ? (['raised'] as const) : CARVING_ODDS;
  const stones = params.source ? (['square'] as const) : STONE_ODDS;
  return {
    pattern: PATTERNS[pattern],
    stone: STONES[params.stone === 'any' ? pick(stream('stone'), stones) : params.stone](stream('outline')),
    carving: params.carving === 'any' ? pick(stream('carving'), carvings) : params.carving,
  };
}

export function bakeSeal({ params, seed, detail, gathered }: BakeInput<SealSpecs, Picture>): SealBake {
  const { pattern, stone, carving } = chooseFace(params, seed);
  const random = createRandom(seed);
  const side = SIDE[detail];
  const [lane, rocking] = [random(0, 999), random(0, TAU)];
  const [rockX, rockY] = [Math.cos(rocking), Math.sin(rocking)];
  const lines = gathered
    ? carvePicture(gathered, side, stone)
    : carveLines(pattern(random), side, HALF_CUT[carving], random);
  const wear = 2 * params.wear;
  const pixels = new Uint8ClampedArray(4 * side * side);
  for (let row = 0, cell = 0; row < side; row++) {
    for (let column = 0; column < side; column++, cell++) {
      const x = SEAL_REACH * ((2 * column + 1) / side - 1);
      const y = SEAL_REACH * ((2 * row + 1) / side - 1);
      const crumbs = noise2(lane + x * 13, y * 13) + 0.6 * noise2(x * 29, lane + y * 29);
      const outline = stone(x + 0.012 * y, y) + 0.022 * noise2(lane + x * 2.2, y * 2.2);
      const chip = 0.1 * smoothstep(0.42, 1, noise2(x * 3.4, lane + y * 3.4) + 0.2 * crumbs);
      const face = outline - wear * (chip + 0.012 * smoothstep(0, 1, crumbs));
      const border = BORDER[carving] * (1 + 0.4 * noise2(x * 1.3 + 50, lane + y * 1.3)) - outline;
      // Now and then a sunk line breaks out through the border, and a raised one has crumbled away.
      const breach = wear * smoothstep(0.35, 0.9, noise2(lane + 70 + x * 2.6, y * 2.6));
      const design =
        carving === 'sunk'
          ? Math.max(-lines[cell], border - 0.13 * breach)
          : Math.max(lines[cell], border) - 0.026 * breach;
      const inside = Math.min(face, design + (0.004 + 0.005 * wear) * crumbs);
      const lean = x * rockX + y * rockY;
      const paste =
        0.5 -
        0.11 * lean +
        0.2 * noise2(lane + x * 1.9, 30 + y * 1.9) +
        0.11 * noise2(x * 6.5, 30 + lane + y * 6.5) +
        0.05 * crumbs;
      pixels[4 * cell] = 127.5 * (1 + inside / DISTANCE_RANGE);
      pixels[4 * cell + 1] = 255 * paste;
      pixels[4 * cell + 2] = 255 * (0.3 + 0.2 * lean + 0.5 * (0.6 - paste));
    }
  }
  return { side, pixels: new Uint8Array(pixels.buffer) };
}
