import type { Texture } from 'three';

/** GLSL ES 3.00 without its `#version` line. Make each once: its material is cached by identity. */
export interface Shader {
  readonly vertex: string;
  readonly fragment: string;
}

export type Uniforms = Readonly<Record<string, number | boolean | ArrayLike<number> | Texture | null>>;
