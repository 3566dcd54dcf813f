import { boxBlur } from '../../../basics/fields/blur';
import { boundsOf, type Point } from '../../../basics/math/affine';
import { noise1, noise2 } from '../../../basics/math/noise';
import type { Random } from '../../../basics/math/random';
import { clamp, length } from '../../../basics/math/scalar';
import { resample } from '../../../basics/paths/polylines';
import { firstReach } from '../../../basics/time/easing';
import type { Shape } from '../../../materials/sources/decodeShape';
import type { Stone } from './stones';

export type Picture = Pick<Shape, 'width' | 'height' | 'coverage'>;

/** Half of what a bake covers, where the stone's face spans -1 to 1. */
export const SEAL_REACH = 1.12;
/** The distance that fills a byte, on each side of an edge. */
export const DISTANCE_RANGE = 0.16;

const KNIFE_STEP = 0.03;
/** The clear stone left round a picture. */
const PICTURE_MARGIN = 0.22;
/** The depth of the cut inside a picture's solid parts: more than wear takes away. */
const PICTURE_DEPTH = 0.06;
/** Faint parts of a picture are carved too, as a stone has no greys. */
const CARVED_COVERAGE = 64;

/** How far each cell lies inside the nearest line. The knife wanders, and bites deeper at each push. */
export function carveLines(lines: readonly Point[][], side: number, halfWidth: number, random: Random): Float32Array {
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

/** The ends of each inked row: they alone can touch the stone's edge. */
function outermost({ width, height, coverage }: Picture, least: number): Point[] {
  return Array.from({ length: height }, (_, y): Point[] => {
    const row = coverage.subarray(y * width, (y + 1) * width);
    const ends = [row.findIndex((value) => value >= least), row.findLastIndex((value) => value >= least)];
    return ends[0] < 0 ? [] : ends.map((x) => [x, y]);
  }).flat();
}

/** The same for a picture, trimmed to its ink and made as large as the stone allows. */
export function carvePicture(picture: Picture, side: number, stone: Stone): Float32Array {
  const { width, height, coverage } = picture;
  const least = Math.min(
    CARVED_COVERAGE,
    coverage.reduce((most, value) => Math.max(most, value), 1),
  );
  const edge = outermost(picture, least);
  const [left, top, right, bottom] = boundsOf(edge);
  const [centreX, centreY, half] = [
    (left + right) / 2,
    (top + bottom) / 2,
    Math.max(right - left, bottom - top, 1) / 2,
  ];
  const overhang = (scale: number): number =>
    edge.reduce(
      (most, [x, y]) => Math.max(most, -stone(((x - centreX) * scale) / half, ((y - centreY) * scale) / half)),
      -1,
    );
  const pixelsPerCell = (half / firstReach(overhang, -PICTURE_MARGIN)) * ((2 * SEAL_REACH) / side);
  const depth = new Float32Array(side * side).map((_, cell) => {
    const x = Math.round(centreX + ((cell % side) + 0.5 - side / 2) * pixelsPerCell);
    const y = Math.round(centreY + (Math.floor(cell / side) + 0.5 - side / 2) * pixelsPerCell);
    const isInked = x >= 0 && x < width && y >= 0 && y < height && coverage[y * width + x] >= least;
    return isInked ? PICTURE_DEPTH : -PICTURE_DEPTH;
  });
  return boxBlur(depth, side, Math.round(side / 240), 2);
}
