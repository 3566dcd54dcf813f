import { noise2 } from '../../../basics/math/noise';

/** Rounded lobes that meet in sharp creases, from about -1 to 1. */
export function billows(x: number, y: number, lane: number): number {
  return (
    1.5 * Math.abs(noise2(17 * x + lane, 17 * y)) +
    0.9 * Math.abs(noise2(43 * x, 43 * y + lane)) +
    0.45 * Math.abs(noise2(107 * x + lane, 107 * y + lane)) -
    1.1
  );
}
