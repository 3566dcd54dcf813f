import { holderOf } from '../piece/holderOf';
import type { Problem } from '../piece/problems';
import { interpretPiece } from '../piece/readPiece';
import type { Piece } from '../piece/schema';

/** Drops the field at fault, or moves its value to the one that was meant. Undefined if that leaves no valid piece. */
export function mendField(piece: Piece, { path, meant }: Pick<Problem, 'path' | 'meant'>): Piece | undefined {
  // A structured clone would keep objects that two fields share.
  const copy = JSON.parse(JSON.stringify(piece));
  const [holder, key] = [holderOf(copy, path), path.at(-1)!];
  if (meant) Reflect.set(holderOf(copy, meant), meant.at(-1)!, Reflect.get(holder, key));
  Reflect.deleteProperty(holder, key);
  const reading = interpretPiece(copy);
  return reading.ok ? reading.value : undefined;
}
