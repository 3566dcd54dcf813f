import type { Rect } from '../../basics/math/affine';

/** A shape for ink to fill. Its longer side is the mark's extent. */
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
