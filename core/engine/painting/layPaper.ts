import { NearestFilter, type Texture, UnsignedByteType } from 'three';
import { unitToRect } from '../../basics/math/affine';
import lay from '../glsl/layPaper.frag.glsl?raw';
import paper from '../glsl/paper.glsl?raw';
import type { Shader } from '../gpu/Gpu';
import { PLAIN_VERTEX } from '../gpu/inkShader';
import { placeUniforms, type Setting } from './setting';

const SHADER: Shader = { vertex: PLAIN_VERTEX, fragment: `${paper}\n${lay}` };

/** The paper under each pixel of the setting's grid, in the target of that name. */
export function layPaper(setting: Setting, name: string): Texture {
  const { gpu, grid, supplies } = setting;
  const target = gpu.target(name, { ...grid, type: UnsignedByteType, filter: NearestFilter });
  const uniforms = placeUniforms(setting, grid, unitToRect(grid.region));
  gpu.draw({ target, shader: SHADER, geometry: supplies.unitSquare, uniforms });
  return target.texture;
}
