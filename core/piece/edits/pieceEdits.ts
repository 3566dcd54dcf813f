import { produce } from 'immer';
import type { PaletteRole } from '../../basics/colour/palette';
import { holderOf } from '../holderOf';
import { LIMITS } from '../limits';
import { paletteSchema } from '../paletteSchema';
import { pigmentsUsedBy } from '../pigmentUses';
import { type Piece, pieceSchema } from '../schema';
import { sourceUses } from '../sourceUses';
import { merged, parsed, tidy } from './change';

/** A field given as undefined is dropped, or returns to its default. */
export type PieceChanges = Partial<Omit<Piece, 'version' | 'shots' | 'cues' | 'tracks' | 'markers' | 'mix'>>;

export function updatePiece(piece: Piece, changes: PieceChanges): Piece {
  const wanted = { ...changes };
  for (const side of ['width', 'height'] as const) {
    const pixels = wanted[side];
    if (pixels !== undefined) wanted[side] = tidy(Math.round(pixels), LIMITS.minPixelsPerSide, LIMITS.pixelsPerSide);
  }
  if (wanted.fps !== undefined) wanted.fps = tidy(wanted.fps, 1, LIMITS.fps);
  // No mark loses its pigment to a new palette.
  const used = 'palette' in wanted && pigmentsUsedBy(piece.palette, piece.shots);
  if (used) {
    const { pigments, ...colours } = wanted.palette ?? ({} as Piece['palette']);
    wanted.palette = { ...colours, pigments: { ...pigments, ...used, ...pigments } };
  }
  const valid = parsed(pieceSchema, { version: piece.version, shots: [{ duration: 1 }], ...wanted });
  if (!valid) return piece;
  return merged(piece, Object.fromEntries(Object.keys(wanted).map((name) => [name, Reflect.get(valid, name)])));
}

/** With no `hex`, paper, ink and accent return to their defaults, and any other colour follows those three again. */
export function setColour(piece: Piece, role: PaletteRole, hex?: string): Piece {
  const valid = parsed(paletteSchema, { [role]: hex });
  return valid ? merged(piece, { palette: merged(piece.palette, { [role]: valid[role] }) }) : piece;
}

/** Points every use of some files at others, all at once. `paths` gives the new by the old. */
export function relinkSources(piece: Piece, paths: ReadonlyMap<string, string>): Piece {
  return produce(piece, (draft) => {
    for (const { source, path } of sourceUses(piece)) {
      if (paths.get(source)) Reflect.set(holderOf(draft, path), path[path.length - 1], paths.get(source));
    }
  });
}

export function relinkSource(piece: Piece, from: string, to: string): Piece {
  return relinkSources(piece, new Map([[from, to]]));
}
