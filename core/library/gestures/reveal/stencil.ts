import type { Rect } from '../../../basics/math/affine';
import type { Patch } from '../../../materials/water/patch';

/** The shape that the ink fills. Its longer side is the mark's extent. */
export interface Stencil {
  readonly width: number;
  readonly height: number;
  /** How much ink each pixel asks for, from 0 to 255. */
  readonly coverage: Uint8Array;
  /** A picture's own colours, as premultiplied sRGB. */
  readonly colours?: Uint8Array;
  /** How many pixels span one of the picture's own. */
  readonly enlargement?: number;
  /** For a photograph, whose tones are read from its `colours`: the luma of its highlights, from 0 to 1. */
  readonly highlight?: number;
  /** Its `colours` are those of its emoji alone, and the letters beside them stay ink. */
  readonly isLettering?: boolean;
  /** The direction in which it is read, in degrees, if that is not to the right. */
  readonly heading?: number;
}

const STENCIL_PIXELS = 2048 * 2048;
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
