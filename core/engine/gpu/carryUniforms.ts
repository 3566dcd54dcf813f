import type { Shader, Uniforms } from './shader';

/** A shader whose small fragment uniforms arrive as flat varyings instead, and the function that packs their values. */
export interface CarryingShader extends Shader {
  pack(uniforms: Uniforms): Float32Array;
}

/** The vertex shader's uniform that takes the packed values. */
export const CARRIED_UNIFORM = 'carriedIn';

const SIZES = { bool: 1, int: 1, float: 1, vec2: 2, vec3: 3, vec4: 4, mat2: 4, mat3: 9 } as const;
const DECLARATION = new RegExp(`^uniform (${Object.keys(SIZES).join('|')}) (\\w+);`, 'gm');

function withPrologue(source: string, declarations: string, statements: readonly string[]): string {
  const main = `void main() {\n${statements.join('\n')}\nownMain();\n}`;
  return `${declarations}\n#define main ownMain\n${source}\n#undef main\n${main}\n`;
}

/**
 * SwiftShader checks bounds on every read of a uniform, for every pixel: sixteen floats cost more than a filtered
 * fetch. A flat varying costs next to nothing, there and on a GPU. Uniforms beyond `maxVectors` stay as they are.
 */
export function carryUniforms({ vertex, fragment }: Shader, maxVectors: number): CarryingShader {
  const carried: { name: string; offset: number }[] = [];
  const unpacking: string[] = [];
  let size = 0;
  const body = fragment.replace(DECLARATION, (declaration, type: keyof typeof SIZES, name: string) => {
    if (size + SIZES[type] > 4 * maxVectors) return declaration;
    const parts = Array.from({ length: SIZES[type] }, (_, i) => `carried${(size + i) >> 2}.${'xyzw'[(size + i) & 3]}`);
    unpacking.push(`${name} = ${type}(${parts.join(', ')});`);
    carried.push({ name, offset: size });
    size += SIZES[type];
    return `${type} ${name};`;
  });
  const vectors = Array.from({ length: Math.ceil(size / 4) }, (_, i) => `carried${i}`);
  const values = new Float32Array(4 * vectors.length);
  const pack = (uniforms: Uniforms): Float32Array => {
    for (const { name, offset } of carried) {
      const value = uniforms[name] ?? 0;
      if (typeof value === 'object') values.set(value as ArrayLike<number>, offset);
      else values[offset] = Number(value);
    }
    return values;
  };
  if (!size) return { vertex, fragment, pack };
  const outputs = `uniform vec4 ${CARRIED_UNIFORM}[${vectors.length}];\nflat out vec4 ${vectors.join(', ')};`;
  return {
    vertex: withPrologue(
      vertex,
      outputs,
      vectors.map((vector, i) => `${vector} = ${CARRIED_UNIFORM}[${i}];`),
    ),
    fragment: withPrologue(body, `flat in vec4 ${vectors.join(', ')};`, unpacking),
    pack,
  };
}
