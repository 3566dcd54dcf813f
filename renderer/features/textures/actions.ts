import {
  findGesture,
  freeResourceName,
  paperShot,
  type Piece,
  type PlacedShot,
  PRESETS,
  renameResource,
  resourceKind,
  resourceNamed,
  setResource,
  shotAt,
} from '@moyun/core';
import { TEXTURES } from '@moyun/core/craft';
import { currentPiece, edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { showNotice } from '../../base/notices/notices';
import { placeBeat } from '../../base/placing/placeBeat';
import { revealShot } from '../../base/playback/revealShot';
import { transport } from '../../base/playback/transport';
import { currentShot } from '../../base/selection/itemKinds';
import { currentSelection, select } from '../../base/selection/selection';
import { showWorkspace } from '../../base/workspace/workspace';
import { changeTexture, currentTexture, type NamedTexture, openTexture } from './currentTexture';

const MAX_SHUFFLED_SEED = 99_999;

/** Names that the studio gave, and so may change. */
const GIVEN_NAMES = new Set(
  [...TEXTURES.map(({ label }) => label), ...PRESETS.flatMap(({ kind, name }) => (kind === 'texture' ? name : []))].map(
    (name) => t(name),
  ),
);

/** Puts a texture in the piece under that very name, and makes it current. Says whether there was room. */
export function keepTexture({ name, texture }: NamedTexture): boolean {
  edit((piece) => setResource(piece, 'textures', name, texture));
  openTexture(name);
  if (resourceNamed(currentPiece(), 'textures', name)) return true;
  const lines = [
    { text: t('A piece holds at most {count} textures. Delete one first.', { count: resourceKind('textures').limit }) },
  ];
  showNotice({ id: 'texture', severity: 'error', title: t('The texture was not added'), lines });
  return false;
}

export function addTexture({ name, texture }: NamedTexture): void {
  keepTexture({ name: freeResourceName(currentPiece(), 'textures', name), texture });
}

/** Gives the current texture other settings, and their name too unless the user has named it. */
export function replaceTexture({ name: wanted, texture }: NamedTexture): void {
  const { name } = currentTexture();
  const stem = name.replace(/ \d+$/, '');
  const to = GIVEN_NAMES.has(stem) && stem !== wanted ? freeResourceName(currentPiece(), 'textures', wanted) : name;
  edit((piece) => renameResource(setResource(piece, 'textures', name, texture), 'textures', name, to));
  openTexture(to);
}

export function renameCurrentTexture(to: string): (piece: Piece) => Piece {
  return (piece) => {
    const { name, texture } = currentTexture(piece);
    return to === name ? piece : renameResource(setResource(piece, 'textures', name, texture), 'textures', name, to);
  };
}

export function shuffleSeed(): void {
  edit(changeTexture({ seed: 1 + Math.floor(Math.random() * MAX_SHUFFLED_SEED) }));
}

/** A selected shot, or else the one on the stage. A beat that was left selected elsewhere says nothing of that. */
export function shotForTexture(piece = currentPiece()): PlacedShot {
  return currentSelection().kind === 'shot' ? currentShot(piece) : shotAt(piece, transport.time);
}

export function paintOnTexture(): void {
  const [{ name, texture }, placed] = [currentTexture(), shotForTexture()];
  const { id } = placed.shot;
  revealShot(placed);
  edit((piece) => paperShot(piece, id, name, texture));
  select({ kind: 'shot', id });
  showWorkspace('stage');
}

export function drawTextureInInk(): void {
  const { name, texture } = currentTexture();
  revealShot(shotForTexture());
  placeBeat(
    { gesture: 'texture', name, duration: findGesture('texture')!.duration, params: { texture: name } },
    {},
    texture,
  );
  showWorkspace('stage');
}
