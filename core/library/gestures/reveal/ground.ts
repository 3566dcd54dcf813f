import type { Point, Rect } from '../../../basics/math/affine';
import { noise2 } from '../../../basics/math/noise';
import type { Random } from '../../../basics/math/random';
import { clamp } from '../../../basics/math/scalar';
import { emptyField, type Patch } from '../../../materials/water/patch';
import { sampleOn, type Stencil, stencilBox } from './stencil';

/** A patch with the shape laid on it. */
export interface Ground extends Patch {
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

export function groundOf(patch: Patch, stencil: Stencil): Ground {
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

export function pointOf({ width, region, cellsPerUnit }: Patch, cell: number): Point {
  return [
    region[0] + ((cell % width) + 0.5) / cellsPerUnit,
    region[1] + (Math.floor(cell / width) + 0.5) / cellsPerUnit,
  ];
}

export function nearestInked({ width, region, cellsPerUnit, inked, mask }: Ground, [x, y]: Point): number {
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

/** Noise from about -1 to 1, from [size in mark units, weight] octaves, which is the same on any grid. */
export function cloudsOn(patch: Patch, octaves: readonly (readonly [number, number])[], random: Random): Float32Array {
  const { width, height, region, cellsPerUnit } = patch;
  const clouds = emptyField(patch);
  for (const [size, weight] of octaves) {
    const [left, top] = [random(0, 200) + region[0] / size, random(0, 200) + region[1] / size];
    const step = 1 / (size * cellsPerUnit);
    // An octave finer than the grid would only add grit.
    const shown = weight * clamp(1 / step - 1);
    for (let y = 0, i = 0; shown && y < height; y++) {
      for (let x = 0; x < width; x++) clouds[i++] += shown * noise2(left + x * step, top + y * step);
    }
  }
  return clouds;
}
