import { withoutFollowsOf } from '../../../piece/edits/followEdits';
import { withBeats } from '../../../piece/edits/shotBeats';
import { Family } from '../../../piece/family';
import { withHeld } from '../../../piece/kin';
import type { Piece } from '../../../piece/schema';
import { removeCue } from '../sound/cueEdits';
import { removeItems } from '../sound/lists';
import { findItems, itemsOfKind, outermost, type PlacedItem } from './pieceItems';

function holdsLocked(item: PlacedItem): boolean {
  if (item.kind === 'shot') return item.shot.beats.some(({ locked }) => locked);
  return (
    item.kind === 'beat' &&
    Family.of(item.within.shot)
      .descendantsOf(item.beat)
      .some(({ locked }) => locked)
  );
}

/** Those of `ids` that may go. A locked item stays, as do the group and the shot that hold one, and the last shot. */
export function deletableItems(piece: Piece, ids: Iterable<string>): PlacedItem[] {
  const unlocked = findItems(piece, ids).filter((item) => !item.locked && !holdsLocked(item));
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

  let result = withoutFollowsOf(piece, gone);
  for (const { id, ownerId } of itemsOfKind(items, 'cue')) if (ownerId !== undefined) result = removeCue(result, id);
  for (const list of ['cues', 'tracks', 'markers'] as const) result = removeItems(result, list, goes);
  if (!items.some(({ kind }) => kind === 'shot' || kind === 'beat')) return result;
  const shots = result.shots.filter(stays).map((shot) => {
    const taken = new Set(withHeld(shot, shot.beats.filter(goes)));
    return taken.size
      ? withBeats(
          shot,
          shot.beats.filter((beat) => !taken.has(beat)),
        )
      : shot;
  });
  return { ...result, shots };
}
