import type { Rect } from '../../math/affine';
import type { Patch } from '../../wet/patch';

/** The shape that the ink fills. Its longer side is the mark's extent. */
export interface Stencil {
  readonly width: number;
  readonly height: number;
  /** How much ink each pixel asks for, from 0 to 255. */
  readonly coverage: Uint8Array;
  /** A picture's own colours, as premultiplied sRGB. */
  readonly colours?: Uint8Array;
}

const STENCIL_PIXELS = 4.2e6;
const MAX_SIDE = 4096;

/** The longer side at which a stencil of these proportions is sharp at 4K. */
export function stencilSide(width: number, height: number): number {
  return Math.min(MAX_SIDE, Math.round(Math.max(width, height) * Math.sqrt(STENCIL_PIXELS / (width * height))));
}

/** In mark space. */
export function stencilBox({ width, height }: Pick<Stencil, 'width' | 'height'>): Rect {
  const [x, y] = [width, height].map((side) => side / Math.max(width, height) / 2);
  return [-x, -y, x, y];
}

/** The mean in each cell, from 0 to 1, of the last channel of a stencil's `coverage` or `colours`. */
export function sampleOn(patch: Patch, stencil: Stencil, pixels: Uint8Array): Float32Array {
  const { width, height } = stencil;
  const channels = pixels.length / (width * height);
  const box = stencilBox(stencil);
  const cellsPerPixel = patch.cellsPerUnit / Math.max(width, height);
  // Half a cell apart, samples miss nothing that a cell could show.
  const stride = Math.max(1, Math.floor(0.5 / cellsPerPixel));
  const cellOf = (axis: number, pixel: number): number =>
    Math.floor((box[axis] - patch.region[axis]) * patch.cellsPerUnit + (pixel + 0.5) * cellsPerPixel);
  const columns = Int32Array.from({ length: width }, (_, x) => cellOf(0, x));
  const mask = new Float32Array(patch.width * patch.height);
  const samples = new Uint8Array(mask.length);
  for (let y = 0; y < height; y += stride) {
    const row = cellOf(1, y) * patch.width;
    for (let x = 0; x < width; x += stride) {
      mask[row + columns[x]] += pixels[channels * (y * width + x + 1) - 1];
      samples[row + columns[x]]++;
    }
  }
  for (let i = 0; i < mask.length; i++) if (mask[i]) mask[i] /= 255 * samples[i];
  return mask;
}
