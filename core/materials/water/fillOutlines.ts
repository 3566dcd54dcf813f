import { clamp, mix } from '../../basics/math/scalar';
import type { Polyline } from '../../basics/paths/polylines';
import { emptyField } from './cellGrid';
import type { Patch } from './patch';

const LINES_PER_ROW = 3;

/** Where an outline crosses a scan line, in cells, going down (1) or up (-1). */
interface Crossing {
  readonly x: number;
  readonly outline: number;
  readonly turn: number;
}

function crossingsOf({ height, region, cellsPerUnit }: Patch, outlines: readonly Polyline[]): Crossing[][] {
  const crossings = Array.from({ length: height * LINES_PER_ROW }, (): Crossing[] => []);
  const lineAt = (y: number): number => (y - region[1]) * cellsPerUnit * LINES_PER_ROW - 0.5;
  for (const [outline, points] of outlines.entries()) {
    for (const [index, from] of points.entries()) {
      const to = points[(index + 1) % points.length];
      const [start, end] = [lineAt(from[1]), lineAt(to[1])];
      for (let line = Math.ceil(Math.min(start, end)); line < Math.max(start, end); line++) {
        const x = (mix(from[0], to[0], (line - start) / (end - start)) - region[0]) * cellsPerUnit;
        crossings[line].push({ x, outline, turn: Math.sign(end - start) });
      }
    }
  }
  return crossings.map((line) => line.sort((a, b) => a.x - b.x));
}

/** How much of each cell is inside. An outline that crosses itself stays solid; one inside another is a hole. */
export function fillOutlines(patch: Patch, outlines: readonly Polyline[]): Float32Array {
  const cover = emptyField(patch);
  const windings = new Int32Array(outlines.length);
  for (const [line, crossings] of crossingsOf(patch, outlines).entries()) {
    const row = Math.floor(line / LINES_PER_ROW) * patch.width;
    let [isInside, left] = [false, 0];
    for (const { x: right, outline, turn } of crossings) {
      for (let x = Math.floor(left); isInside && x < right; x++) {
        cover[row + x] += (clamp(right - x) - clamp(left - x)) / LINES_PER_ROW;
      }
      windings[outline] += turn;
      if (windings[outline] === 0 || windings[outline] === turn) isInside = !isInside;
      left = right;
    }
  }
  return cover;
}
