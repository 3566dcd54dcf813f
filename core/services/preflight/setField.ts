import { holderOf } from '../../piece/holderOf';
import type { FieldPath } from '../../piece/problems';
import { interpretPiece } from '../../piece/readPiece';
import type { Piece } from '../../piece/schema';

/** Sets a field as an editor of the file would, or drops it. Undefined if that leaves no valid piece. */
export function setField(piece: Piece, path: FieldPath, value?: unknown): Piece | undefined {
  // A structured clone would keep objects that two fields share.
  const copy = JSON.parse(JSON.stringify(piece));
  if (value === undefined) Reflect.deleteProperty(holderOf(copy, path), path.at(-1)!);
  else Reflect.set(holderOf(copy, path), path.at(-1)!, value);
  const reading = interpretPiece(copy);
  return reading.ok ? reading.value : undefined;
}

/** Moves the value of a misspelt key to the field that was meant. */
export function moveField(piece: Piece, from: FieldPath, to: FieldPath): Piece | undefined {
  const dropped = setField(piece, from);
  return dropped && setField(dropped, to, Reflect.get(holderOf(piece, from), from.at(-1)!));
}
