import type { Rect } from '../../../basics/math/affine';
import { createRandom, hashSeed } from '../../../basics/math/random';
import { mix, TAU } from '../../../basics/math/scalar';

/** One of the droplets that a landing throws, in mark units. */
export interface Droplet {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** Its length along its flight, against its width. */
  readonly stretch: number;
  /** The least spatter at which it is thrown, from 0 to 1. */
  readonly rank: number;
}

const COUNT = 150;
const JETS = 4;
/** A droplet's bleed stays within this many radii, and this margin for its soft edge in a small picture. */
const BLEED_RADII = 4;
const MARGIN = 0.008;

/** Most follow a few jets on the side of the throw, and the smallest fly furthest. In order of rank. */
export function throwDroplets(seed: number): Droplet[] {
  const random = createRandom(hashSeed(seed, 'spatter'));
  const aim = random(-1.2, 0.7);
  const jets = Array.from({ length: JETS }, () => aim + random(-0.6, 0.6));
  return Array.from({ length: COUNT }, (_, index) => {
    const isStray = random() < 0.3;
    const angle = isStray ? random(0, TAU) : jets[index % JETS] + 0.3 * random(-1, 1) ** 3;
    const weight = index % 19 ? 0.55 * random() ** 6 : random(0.35, 1);
    const away = 0.42 + random() ** 1.3 * (isStray ? 0.3 : mix(0.55, 0.25, weight));
    return {
      x: away * Math.cos(angle),
      y: away * Math.sin(angle),
      radius: mix(random(0.0011, 0.0026), 0.02, weight),
      stretch: 1 + (isStray ? 0.2 : mix(0.9, 0.3, weight)) * random() ** 2,
      rank: 0.95 * Math.sqrt(index / COUNT),
    };
  });
}

export function dropletBox({ x, y, radius, stretch }: Droplet): Rect {
  const half = radius * stretch * BLEED_RADII + MARGIN;
  return [x - half, y - half, x + half, y + half];
}
