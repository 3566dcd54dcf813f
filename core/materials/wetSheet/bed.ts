import { noise1, noise2 } from '../../basics/math/noise';
import { createRandom } from '../../basics/math/random';
import { clamp, mix, TAU } from '../../basics/math/scalar';
import type { PaperKind } from '../../piece/papers';
import { type Box, fieldOver } from './cells';

/** What the paper does to water. Fields of sides hold two values a cell: for that on its right, and that below it. */
export interface Bed {
  /** Of sides: how readily anything passes. */
  readonly ease: Float32Array;
  /** Of sides: slow currents in a cockled sheet. */
  readonly eddy: Float32Array;
  /** How hard a flood finds it to enter. */
  readonly pinning: Float32Array;
  /** How much water a brush leaves here. */
  readonly spill: Float32Array;
  /** How readily it feathers. */
  readonly sizing: Float32Array;
  /** Fine noise, with a deviation of about 1. */
  readonly chance: Float32Array;
  /** How far a feather turns from its course, in radians. */
  readonly veer: Float32Array;
}

const BUNDLE_SIDE = 256;
const CELLS_PER_BUNDLE = 15;
const LEAST_EASE = 0.35;
/** Parts the noises of one size. */
const APART = 417;

/** A repeating square of sides: bundles of fibres, which conduct along their length. */
function scatterBundles(): Float32Array {
  const [random, sides, wrap] = [createRandom(11), new Float32Array(2 * BUNDLE_SIDE ** 2), BUNDLE_SIDE - 1];
  const cellAt = (x: number, y: number): number => (Math.floor(x) & wrap) + (Math.floor(y) & wrap) * BUNDLE_SIDE;
  for (let count = 0; count < BUNDLE_SIDE ** 2 / CELLS_PER_BUNDLE; count++) {
    const [strength, heading] = [mix(0.4, 2, random() ** 2), random(0, TAU)];
    const [dx, dy] = [Math.cos(heading), Math.sin(heading)];
    let [x, y] = [random(0, BUNDLE_SIDE), random(0, BUNDLE_SIDE)];
    for (let left = mix(4, 20, random() ** 2); left > 0; left--, x += dx, y += dy) {
      sides[2 * cellAt(x - 0.5, y)] += strength * Math.abs(dx);
      sides[2 * cellAt(x, y - 0.5) + 1] += strength * Math.abs(dy);
    }
  }
  return sides;
}

let bundles: Float32Array | undefined;

/** How much faster ink runs down a tilted sheet, some way across the slope. */
export const gullyAt = (across: number): number =>
  Math.exp(1.3 * noise1(across / 11) + 0.7 * noise1(APART + across / 3.5));

export function makeBed(box: Box, { wicking }: PaperKind): Bed {
  bundles ??= scatterBundles();
  const [ease, eddy] = [fieldOver(box, 2), fieldOver(box, 2)];
  const [pinning, spill, sizing, chance, veer, stream] = Array.from({ length: 6 }, () => fieldOver(box));
  const { left, top, width, height } = box;
  const fibrous = Math.min(1, wicking);
  for (let y = top, i = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++, i++) {
      const wide = noise2(x / 46, y / 46 - APART);
      const broad = noise2(x / 36 + APART, y / 36);
      const swirl = noise2(x / 16 - APART, y / 16);
      const lobe = noise2(y / 9 + APART, x / 9);
      const frill = noise2(x / 3.1, y / 3.1 + APART);
      const open = Math.exp(0.5 * broad + 0.6 * swirl + 0.5 * lobe + 0.4 * frill);
      const bundle = 2 * ((x & (BUNDLE_SIDE - 1)) + (y & (BUNDLE_SIDE - 1)) * BUNDLE_SIDE);
      for (let side = 0; side < 2; side++)
        ease[2 * i + side] = open * (LEAST_EASE + mix(0.5, bundles[bundle + side], fibrous));
      stream[i] = 24 * wide + 9 * swirl + 1.2 * lobe;
      if (x > left && y > top) {
        eddy[2 * i] = stream[i] - stream[i - width];
        eddy[2 * i + 1] = stream[i - 1] - stream[i];
      }
      pinning[i] = Math.exp(-0.8 * swirl - 0.8 * lobe - 0.4 * frill);
      spill[i] = Math.exp(1.1 * wide + 0.25 * swirl);
      sizing[i] = clamp(Math.exp(2 * broad + 0.7 * lobe - 0.3), 0.2, 3);
      chance[i] = 1.7 * noise2(x / 1.3 - APART, y / 1.3) + 0.9 * frill;
      veer[i] = 0.45 * swirl + 0.25 * frill;
    }
  }
  return { ease, eddy, pinning, spill, sizing, chance, veer };
}
