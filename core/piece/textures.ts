import type { TextureSettings } from '../craft/settings';
import { paramHolders } from '../sources/paramHolders';
import type { FieldPath } from './problems';
import type { Piece } from './schema';

export type Textures = Readonly<Record<string, TextureSettings>>;

/** A field of a shot or a beat that names a texture. */
export interface TextureUse {
  readonly name: string;
  readonly path: FieldPath;
  /** The id of the shot or the beat. */
  readonly id: string;
}

const NONE: Textures = {};

export function texturesOf({ resources }: Pick<Piece, 'resources'>): Textures {
  return resources?.textures ?? NONE;
}

export function textureNamed(piece: Pick<Piece, 'resources'>, name: unknown): TextureSettings | undefined {
  const textures = texturesOf(piece);
  return typeof name === 'string' && Object.hasOwn(textures, name) ? textures[name] : undefined;
}

export function textureUses({ shots }: Pick<Piece, 'shots'>): TextureUse[] {
  return shots.flatMap(({ id, texture, beats }, shot) => {
    const asPaper = { name: texture?.name, path: ['shots', shot, 'texture', 'name'], id };
    const inBeats = beats.flatMap((beat, index) =>
      paramHolders(beat).map(({ field, params }) => ({
        name: params?.texture,
        path: ['shots', shot, 'beats', index, ...field, 'texture'],
        id: beat.id,
      })),
    );
    return [asPaper, ...inBeats].flatMap(({ name, ...use }) =>
      name && typeof name === 'string' ? { name, ...use } : [],
    );
  });
}

/** Those of the piece's textures that some shots need. */
export function texturesUsedBy(piece: Piece, shots: Piece['shots']): Textures {
  const used = new Set(textureUses({ shots }).map(({ name }) => name));
  return Object.fromEntries(Object.entries(texturesOf(piece)).filter(([name]) => used.has(name)));
}
