import { withBeats } from '../../../piece/edits/beatEdits';
import type { Piece } from '../../../piece/schema';
import { removeCue } from '../sound/cueEdits';
import { removeItems } from '../sound/lists';
import { findItems, itemsOfKind, outermost, type PlacedItem } from './pieceItems';

/** Those of `ids` that may go. A locked item stays, as do the shot that holds one and the piece's last shot. */
export function deletableItems(piece: Piece, ids: Iterable<string>): PlacedItem[] {
  const unlocked = findItems(piece, ids).filter(
    (item) => !item.locked && !(item.kind === 'shot' && item.shot.beats.some(({ locked }) => locked)),
  );
  const takesEveryShot = itemsOfKind(unlocked, 'shot').length === piece.shots.length;
  return outermost(
    piece,
    unlocked.filter(({ id }) => !takesEveryShot || id !== piece.shots[0].id),
  );
}

export function deleteItems(piece: Piece, ids: Iterable<string>): Piece {
  const items = deletableItems(piece, ids);
  const gone = new Set(items.map(({ id }) => id));
  const goes = ({ id }: { id: string }): boolean => gone.has(id);
  const stays = (entry: { id: string }): boolean => !goes(entry);

  let result = piece;
  for (const { id, ownerId } of itemsOfKind(items, 'cue')) if (ownerId !== undefined) result = removeCue(result, id);
  for (const list of ['cues', 'tracks', 'markers'] as const) result = removeItems(result, list, goes);
  if (!items.some(({ kind }) => kind === 'shot' || kind === 'beat')) return result;
  const shots = result.shots
    .filter(stays)
    .map((shot) => (shot.beats.some(goes) ? withBeats(shot, shot.beats.filter(stays)) : shot));
  return { ...result, shots };
}
