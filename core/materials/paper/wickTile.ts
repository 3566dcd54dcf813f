import { createRandom } from '../../basics/math/random';
import { mix, TAU } from '../../basics/math/scalar';
import { cloudTile } from '../../basics/fields/cloudTile';

export const WICK_SIDE = 512;
/** In sheet pixels: what the fullest pull stands for. */
export const WICK_RANGE = 16;

const FIBRES = [
  { perPixel: 0.043, lengths: [6, 20] },
  { perPixel: 0.014, lengths: [10, 44] },
] as const;
/** How far toward its fibre's middle a pixel looks, and how many pixels the pulp frills that by. */
const PULL = 0.55;
const FRILL = 1.1;
const FRILL_OCTAVES = [
  [1, 0.6],
  [2, 0.7],
  [5, 0.5],
] as const;

/** A seamless square, a texel to a sheet pixel, that says where along its fibre each pixel draws loose pigment from. */
export function wickTile(): Uint8Array {
  const [random, area, wrap] = [createRandom(5), WICK_SIDE ** 2, WICK_SIDE - 1];
  const [felt, pulls] = [new Float32Array(area), new Float32Array(2 * area)];
  for (const { perPixel, lengths } of FIBRES) {
    for (let count = 0; count < perPixel * area; count++) {
      const [length, weight] = [mix(lengths[0], lengths[1], random() ** 2), mix(0.3, 1, random() ** 2)];
      const [x, y, heading] = [random(0, WICK_SIDE), random(0, WICK_SIDE), random(0, TAU)];
      const [dx, dy] = [Math.cos(heading), Math.sin(heading)];
      for (let along = -length / 2; along < length / 2; along++) {
        const cell = (Math.floor(x + along * dx) & wrap) + (Math.floor(y + along * dy) & wrap) * WICK_SIDE;
        const share = weight * Math.min(1, 2 - (4 * Math.abs(along)) / length);
        felt[cell] += share;
        pulls[2 * cell] -= PULL * share * along * dx;
        pulls[2 * cell + 1] -= PULL * share * along * dy;
      }
    }
  }
  const frills = [0, 1].map(() => cloudTile(WICK_SIDE, FRILL_OCTAVES, random));
  const pixels = new Uint8ClampedArray(4 * area);
  for (let i = 0; i < 2 * area; i++) {
    const pull = pulls[i] / (felt[i >> 1] + 0.25) + FRILL * frills[i & 1][i >> 1];
    pixels[4 * (i >> 1) + (i & 1)] = 127.5 * (1 + pull / WICK_RANGE);
  }
  return new Uint8Array(pixels.buffer);
}
