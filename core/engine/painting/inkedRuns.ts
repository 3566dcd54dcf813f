import { UnsignedByteType, type WebGLRenderTarget } from 'three';
import { shortRuns, Tiles } from '../../basics/fields/Tiles';
import { type Rect, unitToRect } from '../../basics/math/affine';
import inked from '../glsl/inked.frag.glsl?raw';
import { PLAIN_VERTEX } from '../gpu/inkShader';
import type { Shader } from '../gpu/shader';
import { type PaintContext, placeUniforms } from './paintContext';

const SIDE = 8;
/** The upright box round a long run would grow as it is turned. */
const LONGEST_RUN = 64;

const INKED: Shader = { vertex: PLAIN_VERTEX, fragment: `const int SIDE = ${SIDE};\n${inked}` };

/** The pixels of the context's grid on which a target holds anything, by squares that fit its sides. It waits for the GPU. */
export function inkedRuns(context: PaintContext, from: WebGLRenderTarget): Rect[] {
  const { gpu, grid, textures } = context;
  const [width, height] = [grid.width / SIDE, grid.height / SIDE];
  const target = gpu.target('inked', { width, height, type: UnsignedByteType });
  const uniforms = { ...placeUniforms(context, grid, unitToRect(grid.region)), densityMap: from.texture };
  gpu.draw({ target, shader: INKED, geometry: textures.unitSquare, uniforms });
  const pixels = new Uint8Array(4 * width * height);
  gpu.renderer.readRenderTargetPixels(target, 0, 0, width, height, pixels);
  const runs = new Tiles(grid.width, grid.height, SIDE).runs(pixels.filter((_, at) => at % 4 === 0));
  return shortRuns(runs, LONGEST_RUN);
}
