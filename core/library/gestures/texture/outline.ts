import { noise2 } from '../../../basics/math/noise';
import type { Random } from '../../../basics/math/random';
import { length, TAU } from '../../../basics/math/scalar';

/** How far inside the outline a point of mark space lies; negative outside. */
export type Outline = (x: number, y: number) => number;

/** Leaves room in the mark's box for ink to bleed. */
export const REACH = 0.47;

const disc: Outline = (x, y) => REACH - length(x, y);
const square: Outline = (x, y) => REACH - Math.max(Math.abs(x), Math.abs(y));

/** A broken piece: a few straight breaks, a little conchoidal. */
function shard(random: Random): Outline {
  const [first, lane] = [random(0, TAU), random(0, 999)];
  const breaks = Array.from({ length: 6 }, (_, side) => {
    const angle = first + (TAU * (side + random(-0.3, 0.3))) / 6;
    return [Math.cos(angle), Math.sin(angle), random(0.33, 0.44)];
  });
  return (x, y) => {
    let inside = disc(x, y) + 0.015;
    for (const [across, down, distance] of breaks) inside = Math.min(inside, distance - x * across - y * down);
    return inside + 0.015 * noise2(lane + 7 * x, 7 * y);
  };
}

/** A sawn length with waney edges. */
function board(random: Random): Outline {
  const lane = random(0, 999);
  return (x, y) => {
    const corner = length(x * x, y * y) ** 0.5;
    return REACH - 0.05 - corner + 0.04 * noise2(lane + 3 * x, 3 * y) + 0.01 * noise2(lane + 11 * x, 11 * y);
  };
}

export const OUTLINES = { disc: (): Outline => disc, square: (): Outline => square, shard, board };
