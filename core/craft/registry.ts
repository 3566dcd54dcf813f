import type { TextureKind } from './texture';
import { weave } from './weave';

export const TEXTURES: readonly TextureKind[] = [weave];

export function findTexture(name: string): TextureKind | undefined {
  return TEXTURES.find((texture) => texture.name === name);
}
