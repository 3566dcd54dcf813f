import type { Point, Rect } from '../../../basics/math/affine';
import { clamp } from '../../../basics/math/scalar';
import { type Stencil, stencilBox } from '../../sources/stencil';
import type { Patch } from '../patch';

/** A patch with the shape laid on it. */
export interface ShapePatch extends Patch {
  /** The shape's frame, in mark space. */
  readonly box: Rect;
  /** The share of each cell that the shape fills. */
  readonly mask: Float32Array;
  /** The same with the whites and tints that only the picture's own colours show. The front runs through all of it. */
  readonly extent: Float32Array;
  /** The cells of that extent, in reading order. */
  readonly inked: Int32Array;
  /** The mean width of its limbs, in mark units. */
  readonly thickness: number;
  /** 1 for a bold shape; less for a fine one, whose pools and tendrils are smaller. */
  readonly boldness: number;
}

const BOLD_THICKNESS = 0.1;
const FAINTEST = 0.01;

/** The mean in each cell, from 0 to 1, of the last channel of a stencil's `coverage` or `colours`. */
function sampleOn(patch: Patch, stencil: Stencil, pixels: Uint8Array): Float32Array {
  const { width, height } = stencil;
  const channels = pixels.length / (width * height);
  const box = stencilBox(stencil);
  const cellsPerPixel = patch.cellsPerUnit / Math.max(width, height);
  const cellOf = (axis: number, pixel: number): number =>
    Math.floor((box[axis] - patch.region[axis]) * patch.cellsPerUnit + (pixel + 0.5) * cellsPerPixel);
  const [columns, rows] = [width, height].map((side, axis) =>
    Int32Array.from({ length: side }, (_, i) => cellOf(axis, i)),
  );
  const [across, down] = [new Uint16Array(patch.width), new Uint16Array(patch.height)];
  for (const column of columns) across[column]++;
  for (const row of rows) down[row]++;
  const mask = new Float32Array(patch.width * patch.height);
  for (let y = 0, at = channels - 1; y < height; y++) {
    const row = rows[y] * patch.width;
    const weight = 1 / (255 * down[rows[y]]);
    for (let x = 0; x < width; x++, at += channels) {
      if (pixels[at]) mask[row + columns[x]] += (weight * pixels[at]) / across[columns[x]];
    }
  }
  return mask;
}

export function layShape(patch: Patch, stencil: Stencil): ShapePatch {
  const mask = sampleOn(patch, stencil, stencil.coverage);
  const extent = stencil.colours ? sampleOn(patch, stencil, stencil.colours) : mask;
  const inked = new Int32Array(mask.length);
  let count = 0;
  let area = 0;
  let outline = 1;
  for (let i = patch.width; i < mask.length; i++) {
    extent[i] = Math.max(extent[i], mask[i]);
    if (extent[i] > FAINTEST) inked[count++] = i;
    area += mask[i];
    outline += (Math.PI / 4) * (Math.abs(mask[i] - mask[i - 1]) + Math.abs(mask[i] - mask[i - patch.width]));
  }
  // A speck too small for any cell still needs somewhere to start.
  if (!count) inked[count++] = (patch.height >> 1) * patch.width + (patch.width >> 1);
  const thickness = (2 * area) / outline / patch.cellsPerUnit;
  const boldness = clamp(Math.sqrt(thickness / BOLD_THICKNESS), 0.45, 1.1);
  return { ...patch, box: stencilBox(stencil), mask, extent, inked: inked.slice(0, count), thickness, boldness };
}

export function nearestInked({ width, region, cellsPerUnit, inked, mask }: ShapePatch, [x, y]: Point): number {
  const [column, row] = [(x - region[0]) * cellsPerUnit, (y - region[1]) * cellsPerUnit];
  let nearest = inked[0];
  let least = Infinity;
  for (let i = 0; i < inked.length; i++) {
    const across = (inked[i] % width) - column;
    const down = ((inked[i] / width) | 0) - row;
    const distance = (across * across + down * down + 1) / (mask[inked[i]] + 1e-4);
    if (distance >= least) continue;
    least = distance;
    nearest = inked[i];
  }
  return nearest;
}
