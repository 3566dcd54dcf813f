import { addBeat } from '../../piece/edits/beatEdits';
import { parsed } from '../../piece/edits/change';
import { adoptResources } from '../../piece/edits/resourceEdits';
import { updateShot } from '../../piece/edits/shotEdits';
import { type Beat, type Piece, type Shot, shotSchema } from '../../piece/schema';
import type { TextureSettings } from './settings';

/** Changes how a shot lies on a texture. With no name, it goes back to plain paper. */
export function setShotTexture(piece: Piece, id: string, changes: Partial<Shot['texture']>): Piece {
  return updateShot(piece, id, (shot) => {
    const wanted = { ...shot.texture, ...changes };
    return { texture: wanted.name ? (parsed(shotSchema.shape.texture, wanted) ?? shot.texture) : undefined };
  });
}

/** Paints a shot on a texture, which the piece takes in under that name unless it has it. */
export function paperShot(piece: Piece, shotId: string, wanted: string, texture: TextureSettings): Piece {
  const adopted = adoptResources(piece, 'textures', { [wanted]: texture });
  const name = adopted.names.get(wanted);
  return name ? setShotTexture(adopted.piece, shotId, { name }) : piece;
}

/** Like `addBeat`, for a beat that may bring the texture which its parameters name. */
export function addBeatWith(
  piece: Piece,
  shotId: string,
  fields: Partial<Beat> & Pick<Beat, 'gesture'>,
  texture?: TextureSettings,
): Piece {
  const wanted = fields.params?.texture;
  if (!texture || typeof wanted !== 'string') return addBeat(piece, shotId, fields);
  const adopted = adoptResources(piece, 'textures', { [wanted]: texture });
  const params = { ...fields.params, texture: adopted.names.get(wanted) };
  const result = addBeat(adopted.piece, shotId, { ...fields, params });
  return result === adopted.piece ? piece : result;
}
