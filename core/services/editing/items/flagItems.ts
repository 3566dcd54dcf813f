import { updateBeat } from '../../../piece/edits/beatEdits';
import { Family } from '../../../piece/family';
import type { Piece } from '../../../piece/schema';
import { muteCue } from '../sound/cueEdits';
import { updateItem } from '../sound/lists';
import { findItems, outermost, type PlacedItem } from './pieceItems';

export type Flag = 'muted' | 'locked';

/** Those of `ids` that can take a flag. A shot stands for its beats; a beat's cue is locked only with its beat. */
export function flaggableItems(piece: Piece, ids: Iterable<string>, flag: Flag): PlacedItem[] {
  const wanted = findItems(piece, ids).flatMap<{ id: string }>((item) =>
    item.kind === 'shot' ? item.shot.beats : [item],
  );
  return outermost(piece, findItems(piece, new Set(wanted.map(({ id }) => id)))).filter(
    ({ kind, ownerId }) => kind !== 'marker' && !(flag === 'locked' && kind === 'cue' && ownerId !== undefined),
  );
}

/** A flag that a beat has from a group round it is taken off that group. */
export function flagItems(piece: Piece, ids: Iterable<string>, flag: Flag, isOn: boolean): Piece {
  const change = { [flag]: isOn || undefined };
  return flaggableItems(piece, ids, flag).reduce((result, item) => {
    if (Boolean(item[flag]) === isOn) return result;
    if (item.kind === 'beat') {
      const groups = isOn ? [] : Family.of(item.within.shot).ancestorsOf(item.beat);
      return [item, ...groups].reduce((each, { id }) => updateBeat(each, id, change), result);
    }
    if (item.kind === 'track') return updateItem(result, 'tracks', item.id, change);
    return flag === 'muted' ? muteCue(result, item.id, isOn) : updateItem(result, 'cues', item.id, change);
  }, piece);
}
