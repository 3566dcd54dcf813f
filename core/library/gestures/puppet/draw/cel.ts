import { UnsignedByteType, type WebGLRenderTarget } from 'three';
import { type Affine, compose, placement, type Rect } from '../../../../basics/math/affine';
import type { Gpu } from '../../../../engine/gpu/Gpu';

/** A clear film over the pixels that a figure takes. Its parts hide one another there, before any meets the paper. */
export interface Cel {
  readonly target: WebGLRenderTarget;
  /** Its texels to one pixel of the grid. */
  readonly fineness: number;
  /** From the grid's pixels to its texture coordinates. */
  readonly fromPixels: Affine;
}

/** The side of the squares of texels that a bleed is worked out on. */
export const WET_CELL = 4;

const LEAST_SIDE = 256;
const MOST_SIDE = 8192;
/** A figure this much smaller than its meshes were fitted for is drawn twice as fine, or they would crop its soft edge. */
const FINER_BELOW = 0.55;
const MOST_FINE_SIDE = 1024;

/** Sizes come in few steps, so that a moving figure makes few targets. */
export function celOver(gpu: Gpu, box: Rect, againstFitted: number): Cel {
  // Snapped to the cells, which then stay where they are on the sheet.
  const [left, top] = [box[0], box[1]].map((edge) => WET_CELL * Math.floor(edge / WET_CELL));
  const extent = [box[2] - left, box[3] - top];
  const fineness = againstFitted < FINER_BELOW && Math.max(...extent) <= MOST_FINE_SIDE ? 2 : 1;
  const [width, height] = extent.map((side) =>
    Math.min(MOST_SIDE, Math.max(LEAST_SIDE, 2 ** Math.ceil(Math.log2(fineness * side)))),
  );
  const target = gpu.target(`cel ${width} ${height}`, { width, height, type: UnsignedByteType });
  gpu.clear(target);
  const fromPixels = compose([fineness / width, 0, 0, fineness / height, 0, 0], placement(-left, -top));
  return { target, fineness, fromPixels };
}
