import emit from '../glsl/emit.glsl?raw';
import inputs from '../glsl/inputs.glsl?raw';
import paper from '../glsl/paper.glsl?raw';
import place from '../glsl/place.glsl?raw';
import plainVertex from '../glsl/plain.vert.glsl?raw';
import type { Shader } from './Gpu';

/** Places a `vec2 position` and no more. */
export const PLAIN_VERTEX = `${place}\n${plainVertex}`;

/**
 * A shader that draws on the sheet. Its fragment parts are joined after `paper.glsl`, `inputs.glsl` and `emit.glsl`;
 * its vertex part, if it needs one of its own, after `place.glsl`.
 */
export function inkShader(fragments: readonly string[], vertex = plainVertex): Shader {
  return { vertex: `${place}\n${vertex}`, fragment: [paper, inputs, emit, ...fragments].join('\n') };
}

const materialVariants = new WeakMap<Shader, Shader>();

/** The same shader, steered by the relief of a material. On plain paper that work is compiled out. */
export function onMaterial(shader: Shader): Shader {
  if (!materialVariants.has(shader)) {
    materialVariants.set(shader, { ...shader, fragment: `#define ON_MATERIAL\n${shader.fragment}` });
  }
  return materialVariants.get(shader)!;
}
