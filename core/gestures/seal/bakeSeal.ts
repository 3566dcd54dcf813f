import { boxBlur } from '../../fields/blur';
import type { Point } from '../../math/affine';
import { noise1, noise2 } from '../../math/noise';
import { createRandom, hashSeed, pick, type Random } from '../../math/random';
import { clamp, length, smoothstep, TAU } from '../../math/scalar';
import { resample } from '../../paths/polylines';
import type { BakeInput } from '../gesture';
import type { SealSpecs } from './params';
import { PATTERNS } from './patterns';
import { STONES } from './stones';

/** The channels are described in `seal.frag.glsl`. */
export interface SealBake {
  readonly side: number;
  readonly pixels: Uint8Array;
}

/** Half of what the bake covers, where the stone's face spans -1 to 1. */
export const SEAL_REACH = 1.12;

const SIDE = { full: 480, coarse: 160 };
/** The distance that fills a byte, on each side of an edge. */
const DISTANCE_RANGE = 0.16;
const HALF_CUT = { sunk: 0.05, raised: 0.043 };
const BORDER = { sunk: 0.13, raised: 0.085 };
const KNIFE_STEP = 0.03;
const STONE_ODDS = ['square', 'square', 'square', 'tall', 'round', 'pebble'] as const;
const CARVING_ODDS = ['sunk', 'sunk', 'raised'] as const;

/** How far each cell lies inside the nearest line. The knife wanders, and bites deeper at each push. */
function carve(lines: readonly Point[][], side: number, halfWidth: number, random: Random): Float32Array {
  const depth = new Float32Array(side * side).fill(-DISTANCE_RANGE);
  const cellsPerUnit = side / (2 * SEAL_REACH);
  const sway = random(0, 999);
  for (const line of lines) {
    const [lane, weight] = [random(0, 999), random(0.88, 1.12)];
    const points = resample(line, KNIFE_STEP).map(([x, y]): Point => [
      x + 0.035 * noise2(sway + x * 1.7, y * 1.7) + 0.008 * noise2(sway + x * 7, y * 7),
      y + 0.035 * noise2(x * 1.7, sway + y * 1.7) + 0.008 * noise2(x * 7, sway + y * 7),
    ]);
    for (let i = 1; i < points.length; i++) {
      const [[fromX, fromY], [toX, toY]] = [points[i - 1], points[i]];
      const half = halfWidth * weight * (1 + 0.26 * noise1(lane + i / 13) + 0.1 * noise1(lane + 99 + i / 3));
      const [dx, dy] = [toX - fromX, toY - fromY];
      const reach = half + KNIFE_STEP + DISTANCE_RANGE / 2;
      const cellAt = (at: number): number => clamp(Math.round((at + SEAL_REACH) * cellsPerUnit), 0, side);
      for (let row = cellAt(fromY - reach), bottom = cellAt(fromY + reach); row < bottom; row++) {
        for (let column = cellAt(fromX - reach), right = cellAt(fromX + reach); column < right; column++) {
          const x = (column + 0.5) / cellsPerUnit - SEAL_REACH - fromX;
          const y = (row + 0.5) / cellsPerUnit - SEAL_REACH - fromY;
          const along = clamp((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12));
          depth[row * side + column] = Math.max(
            depth[row * side + column],
            half - length(x - along * dx, y - along * dy),
          );
        }
      }
    }
  }
  // Corners fill a little, as they do with old paste.
  return boxBlur(depth, side, Math.round(side / 160));
}

function facePicker(params: BakeInput<SealSpecs>['params'], seed: number) {
  // Each choice has its own stream, so that fixing one leaves the others as they were.
  const stream = (name: string): Random => createRandom(hashSeed(seed, name));
  const patterns = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
  const pattern = params.pattern === 'any' ? pick(stream('pattern'), patterns) : params.pattern;
  // Sunk cracks would read as writing.
  const carvings = pattern === 'ice' ? (['raised'] as const) : CARVING_ODDS;
  return {
    pattern: PATTERNS[pattern],
    stone: STONES[params.stone === 'any' ? pick(stream('stone'), STONE_ODDS) : params.stone](stream('outline')),
    carving: params.carving === 'any' ? pick(stream('carving'), carvings) : params.carving,
  };
}

export function bakeSeal({ params, seed, detail }: BakeInput<SealSpecs>): SealBake {
  const { pattern, stone, carving } = facePicker(params, seed);
  const random = createRandom(seed);
  const side = SIDE[detail];
  const [lane, rocking] = [random(0, 999), random(0, TAU)];
  const [rockX, rockY] = [Math.cos(rocking), Math.sin(rocking)];
  const lines = carve(pattern(random), side, HALF_CUT[carving], random);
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
