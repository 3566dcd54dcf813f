import type { Shader } from './shader';

/**
 * One shader for each setting of some switches, which `build` gets as GLSL constants to put before its code. Software
 * drivers do the arithmetic of a branch that no pixel takes, unless it is compiled out.
 */
export function shaderVariants<Name extends string>(
  build: (constants: string) => Shader,
): (switches: Readonly<Record<Name, boolean>>) => Shader {
  const built = new Map<string, Shader>();
  return (switches) => {
    const constants = Object.entries(switches)
      .map(([name, value]) => `const bool ${name} = ${value};`)
      .join('\n');
    if (!built.has(constants)) built.set(constants, build(constants));
    return built.get(constants)!;
  };
}
