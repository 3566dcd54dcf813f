import { followedName, type Piece, resourceNamed, resourcesOf, setResource } from '@moyun/core';
import { createTexture, kindOf, TEXTURES, type TextureSettings } from '@moyun/core/craft';
import { currentPiece, type Edit, useDocument, usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { transport } from '../../base/playback/transport';
import { showWorkspace } from '../../base/workspace/workspace';
import { useTextureView } from './textureView';

export interface NamedTexture {
  readonly name: string;
  readonly texture: TextureSettings;
}

export function freshTexture(kind = TEXTURES[0].name): NamedTexture {
  return { name: t(kindOf({ kind }).label), texture: createTexture({ kind }) };
}

/** Shown while the piece has no texture. It joins the piece when it is first changed or used. */
const FIRST = freshTexture();

export function currentTexture(piece: Piece = currentPiece()): NamedTexture {
  const name = followedName(
    resourcesOf(currentPiece(), 'textures'),
    resourcesOf(piece, 'textures'),
    useTextureView.getState().name,
  );
  return name === undefined ? FIRST : { name, texture: resourcesOf(piece, 'textures')[name] };
}

export function useCurrentTexture(): NamedTexture {
  useTextureView(({ name }) => name);
  return currentTexture(usePiece());
}

/** The edit that changes some settings of the current texture. */
export function changeTexture(changes: Partial<TextureSettings>): Edit {
  return (piece) => {
    const { name, texture } = currentTexture(piece);
    const changed = { ...texture, ...changes };
    return JSON.stringify(changed) === JSON.stringify(texture) ? piece : setResource(piece, 'textures', name, changed);
  };
}

/** Shows the workspace, on the texture of that name if the piece has one. */
export function openTexture(name = ''): void {
  if (resourceNamed(currentPiece(), 'textures', name)) useTextureView.setState({ name });
  transport.pause();
  showWorkspace('textures');
}

// It stays current when it is renamed, and when that is undone.
useDocument.subscribe(({ piece }, before) => {
  const held = useTextureView.getState().name;
  const name = followedName(resourcesOf(before.piece, 'textures'), resourcesOf(piece, 'textures'), held);
  if (name !== held) useTextureView.setState({ name });
});
