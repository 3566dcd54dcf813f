import { noise2 } from '../../../basics/math/noise';
import type { Random } from '../../../basics/math/random';
import { length } from '../../../basics/math/scalar';

/** How far a point lies inside a stone's face, which spans -1 to 1 on its longer side. */
export type Stone = (x: number, y: number) => number;

function roundedBox(halfWidth: number, corner: number): Stone {
  return (x, y) => {
    const [outX, outY] = [Math.abs(x) - halfWidth + corner, Math.abs(y) - 1 + corner];
    return corner - length(Math.max(outX, 0), Math.max(outY, 0)) - Math.min(0, Math.max(outX, outY));
  };
}

export const STONES = {
  square: (random) => roundedBox(random(0.96, 1), random(0.08, 0.18)),
  tall: (random) => roundedBox(random(0.6, 0.7), random(0.1, 0.3)),
  round: () => (x, y) => 1 - length(x, y),
  pebble(random) {
    const [lane, lean, oval] = [random(0, 999), random(-0.12, 0.12), roundedBox(0.74, 0.62)];
    return (x, y) => oval(x + lean * y, y) - 0.04 + 0.1 * noise2(lane + x * 0.9, y * 0.9);
  },
} satisfies Record<string, (random: Random) => Stone>;
