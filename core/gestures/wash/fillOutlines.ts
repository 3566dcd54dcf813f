import { clamp, mix } from '../../math/scalar';
import type { Polyline } from '../../paths/polylines';
import { emptyField, type Patch } from '../../wet/patch';

const LINES_PER_ROW = 3;

/** How much of each cell lies inside closed outlines, by the even-odd rule. */
export function fillOutlines(patch: Patch, outlines: readonly Polyline[]): Float32Array {
  const { width, height, region, cellsPerUnit } = patch;
  const crossings = Array.from({ length: height * LINES_PER_ROW }, (): number[] => []);
  const lineAt = (y: number): number => (y - region[1]) * cellsPerUnit * LINES_PER_ROW - 0.5;
  for (const outline of outlines) {
    for (const [index, from] of outline.entries()) {
      const to = outline[(index + 1) % outline.length];
      const [start, end] = [lineAt(from[1]), lineAt(to[1])];
      for (let line = Math.ceil(Math.min(start, end)); line < Math.max(start, end); line++) {
        crossings[line].push((mix(from[0], to[0], (line - start) / (end - start)) - region[0]) * cellsPerUnit);
      }
    }
  }
  const cover = emptyField(patch);
  for (const [line, edges] of crossings.entries()) {
    const row = Math.floor(line / LINES_PER_ROW) * width;
    edges.sort((a, b) => a - b);
    for (let pair = 0; pair < edges.length; pair += 2) {
      const [left, right] = [edges[pair], edges[pair + 1]];
      for (let x = Math.floor(left); x < right; x++)
        cover[row + x] += (clamp(right - x) - clamp(left - x)) / LINES_PER_ROW;
    }
  }
  return cover;
}
