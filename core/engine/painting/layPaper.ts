import { NearestFilter, type Texture, UnsignedByteType } from 'three';
import { unitToRect } from '../../basics/math/affine';
import lay from '../glsl/layPaper.frag.glsl?raw';
import paper from '../glsl/paper.glsl?raw';
import { PLAIN_VERTEX } from '../gpu/inkShader';
import type { Shader } from '../gpu/shader';
import { type PaintContext, placeUniforms } from './paintContext';

const SHADER: Shader = { vertex: PLAIN_VERTEX, fragment: `${paper}\n${lay}` };

/** The paper under each pixel of the context's grid, in the target of that name. */
export function layPaper(context: PaintContext, name: string): Texture {
  const { gpu, grid, textures } = context;
  const target = gpu.target(name, { ...grid, type: UnsignedByteType, filter: NearestFilter });
  const uniforms = placeUniforms(context, grid, unitToRect(grid.region));
  gpu.draw({ target, shader: SHADER, geometry: textures.unitSquare, uniforms });
  return target.texture;
}
