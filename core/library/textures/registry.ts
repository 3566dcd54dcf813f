import { crackle } from './crackle';
import type { TextureKind } from './texture';
import { weave } from './weave';
import { wood } from './wood';

export const TEXTURES: readonly TextureKind[] = [weave, crackle, wood];

export function findTexture(name: string): TextureKind | undefined {
  return TEXTURES.find((texture) => texture.name === name);
}
