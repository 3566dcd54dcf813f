import type { Random } from '../../basics/math/random';
import { length, smoothstep } from '../../basics/math/scalar';
import type { Touch } from './hand';
import type { Tracks } from './Tracks';

/** How far from the landing drops may fall, in brush radii. */
export const SPATTER_RADII = 2.3;

const MOST_DROPS = 7;

/** A loaded brush throws a few drops behind it as it lands. */
export function spatter(tracks: Tracks, landing: Touch, radius: number, water: number, random: Random): void {
  const count = Math.floor(MOST_DROPS * smoothstep(0.5, 2, water) * random(0, 2) * Math.min(1, radius / 50));
  for (let drop = 0; drop < count; drop++) {
    const angle = landing.heading + Math.PI + random(-1.5, 1.5);
    const away = radius * random(1.5, SPATTER_RADII - 0.1);
    const size = radius * (0.011 + 0.04 * random() ** 4) * tracks.cellsPerPixel;
    const [x, y] = [tracks.column(landing.x + away * Math.cos(angle)), tracks.row(landing.y + away * Math.sin(angle))];
    for (let row = Math.floor(y - size - 1); row <= y + size + 1; row++) {
      for (let column = Math.floor(x - size - 1); column <= x + size + 1; column++) {
        const cover = smoothstep(size + 0.7, size - 0.7, length(column - x, row - y)) * Math.min(1, size);
        if (cover) tracks.touch(row * tracks.patch.width + column, 1.6 * cover, 1.35, 0.05);
      }
    }
  }
}
