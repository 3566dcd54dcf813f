import type { Random } from '../../../basics/math/random';
import { clamp, length, TAU } from '../../../basics/math/scalar';
import type { Stencil } from '../../../materials/sources/stencil';

const DISC = 0.452;
const RING = 0.494;
const RING_WIDTH = 0.008;
const RIPPLES = 4;
/** The most that depth changes from one pixel to the next, so that runs far from an edge can be filled at once. */
const STEEPEST = 1.3;

/** A pierced disc beside a fine, tapering arc, its foot broken into ripples. The seed moves the opening and the water. */
export function emblem(side: number, random: Random): Stencil {
  const hand = random() < 0.5 ? -1 : 1;
  const hole = { x: hand * random(0.09, 0.15), y: random(-0.2, -0.17), radius: random(0.145, 0.18) };
  const [phase, waves, swell] = [random(0, TAU), random(5.5, 8), random(0.018, 0.028)];

  const coverage = new Uint8Array(side * side);
  for (let column = 0; column < side; column++) {
    const x = (column + 0.5) / side - 0.5;
    const ripples = Array.from({ length: RIPPLES }, (_, index) => ({
      y: 0.135 + index * (0.084 - 0.004 * index) + swell * Math.sin(waves * x + phase + 0.45 * index),
      // Each opens from a point to the rim, from alternate sides.
      half: 0.021 * (0.27 + 0.05 * index + (index % 2 ? hand : -hand) * x),
    }));
    const depthAt = (y: number): number => {
      const radius = length(x, y);
      let depth = Math.min(DISC - radius, length(x - hole.x, y - hole.y) - hole.radius);
      for (const { y: line, half } of ripples) if (half > 0) depth = Math.min(depth, Math.abs(y - line) - half);
      return Math.max(depth, (RING_WIDTH / 2) * Math.min(1, 0.2 - 3 * (hand * x + 0.6 * y)) - Math.abs(radius - RING));
    };
    for (let row = 0; row < side;) {
      const pixels = side * depthAt((row + 0.5) / side - 0.5);
      const end = Math.min(side, row + Math.max(1, Math.floor(Math.abs(pixels) / STEEPEST)));
      for (const value = 255 * clamp(pixels + 0.5); row < end; row++) coverage[row * side + column] = value;
    }
  }
  return { width: side, height: side, coverage };
}
