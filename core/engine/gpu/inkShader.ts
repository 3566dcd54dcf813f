import emit from '../glsl/emit.glsl?raw';
import inputs from '../glsl/inputs.glsl?raw';
import paper from '../glsl/paper.glsl?raw';
import place from '../glsl/place.glsl?raw';
import plainVertex from '../glsl/plain.vert.glsl?raw';
import type { Shader } from './shader';
import { shaderVariants } from './shaderVariants';

/** Places a `vec2 position` and no more. */
export const PLAIN_VERTEX = `${place}\n${plainVertex}`;

/**
 * A shader that draws on the sheet. Its fragment parts are joined after `paper.glsl`, `inputs.glsl` and `emit.glsl`;
 * its vertex part, if it needs one of its own, after `place.glsl`.
 */
export function inkShader(fragments: readonly string[], vertex = plainVertex): Shader {
  return { vertex: `${place}\n${vertex}`, fragment: [paper, inputs, emit, ...fragments].join('\n') };
}

/** Whether a paper texture's relief steers the ink, and whether wet ink may lie beneath it. */
type Ground = 'onTexture' | 'isDamp';

const groundVariants = new WeakMap<Shader, ReturnType<typeof shaderVariants<Ground>>>();

/** An ink shader with the constants that `inputs.glsl` reads. On plain, dry paper their work is compiled out. */
export function onGround(shader: Shader, ground: Readonly<Record<Ground, boolean>>): Shader {
  if (!groundVariants.has(shader)) {
    groundVariants.set(
      shader,
      shaderVariants((constants) => ({ ...shader, fragment: `${constants}\n${shader.fragment}` })),
    );
  }
  return groundVariants.get(shader)!(ground);
}
