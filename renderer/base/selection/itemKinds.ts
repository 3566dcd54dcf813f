import {
  findBeat,
  type ItemKind,
  outermost,
  pieceItems,
  type Piece,
  type PlacedItem,
  placeShots,
  shotAt,
  strikeOnMarker,
} from '@moyun/core';
import { currentPiece, type Edit, edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { showNotice } from '../notices/notices';
import { transport } from '../playback/transport';
import { currentSelection, type Item, type Selected, selectItems } from './selection';

/** The selection, or the piece if what was selected is gone. */
export function liveSelection(piece = currentPiece(), selected = currentSelection()): Selected {
  return selected.id === undefined || pieceItems(piece).get(selected.id)?.kind === selected.kind
    ? selected
    : { kind: 'piece' };
}

/** The selected shot, the selected beat's shot, or else the one under the playhead. */
export function currentShot(piece = currentPiece()): ReturnType<typeof shotAt> {
  const { id = '' } = currentSelection();
  return findBeat(piece, id) ?? placeShots(piece).find(({ shot }) => shot.id === id) ?? shotAt(piece, transport.time);
}

/** Makes an edit that adds things, and selects them, or those of one kind. Says so if the piece had no room. */
export function addAndSelectAll(add: Edit, onlyKind?: ItemKind): Item[] {
  const before = pieceItems(currentPiece());
  const addedTo = (piece: Piece): PlacedItem[] =>
    outermost(
      piece,
      [...pieceItems(piece).values()].filter(({ id, kind }) => !before.has(id) && kind === (onlyKind ?? kind)),
    );
  edit((piece) => {
    const result = add(piece);
    return strikeOnMarker(
      result,
      addedTo(result).map(({ id }) => id),
    );
  });
  const items = addedTo(currentPiece()).map(({ kind, id }) => ({ kind, id }));
  if (items.length) selectItems(items);
  else {
    const lines = [{ text: t('That would take the piece past its limit of length or of items.') }];
    showNotice({ id: 'full', severity: 'warning', title: t('Nothing was added'), lines });
  }
  return items;
}

/** Makes an edit that adds something, and selects it. Gives its id, unless the piece had no room. */
export function addAndSelect(kind: ItemKind, add: Edit): string | undefined {
  return addAndSelectAll(add, kind).at(0)?.id;
}
