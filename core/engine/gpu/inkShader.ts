import emit from '../glsl/emit.glsl?raw';
import inputs from '../glsl/inputs.glsl?raw';
import laid from '../glsl/laid.glsl?raw';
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
  return { vertex: `${place}\n${vertex}`, fragment: [paper, inputs, laid, emit, ...fragments].join('\n') };
}

/** Which targets a shot's marks are drawn into, besides that for densities. */
export type Laid = 'hasColour' | 'hasTint';

/** Whether a paper texture's relief steers the ink, the wet sheet has some of it, and the brush has a second load. */
type Ground = Laid | 'onTexture' | 'isMelting' | 'hasSecond';

const groundVariants = new WeakMap<Shader, ReturnType<typeof shaderVariants<Ground>>>();

/** An ink shader with its constants. For plain ink on plain, dry paper all their work is compiled out. */
export function onGround(shader: Shader, ground: Readonly<Record<Ground, boolean>>): Shader {
  if (!groundVariants.has(shader)) {
    groundVariants.set(
      shader,
      shaderVariants((constants) => ({ ...shader, fragment: `${constants}\n${shader.fragment}` })),
    );
  }
  return groundVariants.get(shader)!(ground);
}

/** Shaders that pass on what marks have laid. Their fragment part is joined after `laid.glsl`. */
export function passingShaders<Name extends string = never>(
  fragment: string,
): ReturnType<typeof shaderVariants<Laid | Name>> {
  return shaderVariants((constants) => ({ vertex: PLAIN_VERTEX, fragment: [constants, laid, fragment].join('\n') }));
}
