import {
  addCue,
  findCue,
  pieceCues,
  removeCue,
  removeMarker,
  removeTrack,
  duplicateBeat,
  duplicateShot,
  findBeat,
  type Piece,
  placeShots,
  removeBeat,
  removeShot,
  shotAt,
} from '@moyun/core';
import { currentPiece, type Edit, edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { showNotice } from '../notices/notices';
import { transport } from '../playback/transport';
import { currentSelection, select, type Selected } from './selection';

type Kind = Extract<Selected, { id: string }>['kind'];

/** What commands need to know of each kind of thing that can be selected. */
interface ItemKind {
  ids(piece: Piece): string[];
  remove(piece: Piece, id: string): Piece;
  duplicate?(piece: Piece, id: string): Piece;
}

/** The copy is a free cue that starts at the playhead. */
function duplicateCue(piece: Piece, id: string): Piece {
  const cue = findCue(piece, id);
  if (!cue) return piece;
  const { voice, muted, params, keys } = cue;
  return addCue(piece, { voice, muted, params, ...(keys && { keys }), start: transport.time });
}

const ITEM_KINDS: Record<Kind, ItemKind> = {
  beat: {
    ids: ({ shots }) => shots.flatMap(({ beats }) => beats.map(({ id }) => id)),
    remove: removeBeat,
    duplicate: duplicateBeat,
  },
  shot: { ids: ({ shots }) => shots.map(({ id }) => id), remove: removeShot, duplicate: duplicateShot },
  cue: { ids: (piece) => pieceCues(piece).map(({ id }) => id), remove: removeCue, duplicate: duplicateCue },
  track: { ids: ({ tracks }) => tracks.map(({ id }) => id), remove: removeTrack },
  marker: { ids: ({ markers }) => markers.map(({ id }) => id), remove: removeMarker },
};

/** The selection, or the piece if what was selected is gone. */
export function liveSelection(piece = currentPiece(), selected = currentSelection()): Selected {
  return selected.id === undefined || ITEM_KINDS[selected.kind].ids(piece).includes(selected.id)
    ? selected
    : { kind: 'piece' };
}

/** The selected shot, the selected beat's shot, or else the one under the playhead. */
export function shotInHand(piece = currentPiece()): ReturnType<typeof shotAt> {
  const { id = '' } = currentSelection();
  return findBeat(piece, id) ?? placeShots(piece).find(({ shot }) => shot.id === id) ?? shotAt(piece, transport.time);
}

/** Makes an edit that adds something, and selects it. Gives its id, unless the piece had no room. */
export function addAndSelect(kind: Kind, add: Edit): string | undefined {
  const { ids } = ITEM_KINDS[kind];
  const before = new Set(ids(currentPiece()));
  edit(add);
  const id = ids(currentPiece()).find((candidate) => !before.has(candidate));
  if (id !== undefined) select({ kind, id });
  else {
    const lines = [{ text: t('That would take the piece past its limit of length or of items.') }];
    showNotice({ id: 'full', severity: 'warning', title: t('Nothing was added'), lines });
  }
  return id;
}

export function canDuplicate(): boolean {
  const selected = liveSelection();
  return selected.id !== undefined && ITEM_KINDS[selected.kind].duplicate !== undefined;
}

export function duplicateSelection(): void {
  const { kind, id } = liveSelection();
  const duplicate = id !== undefined && ITEM_KINDS[kind].duplicate;
  if (duplicate) addAndSelect(kind, (piece) => duplicate(piece, id));
}

export function canDelete(): boolean {
  const { kind, id } = liveSelection();
  return id !== undefined && (kind !== 'shot' || currentPiece().shots.length > 1);
}

export function deleteSelection(): void {
  const { kind, id } = liveSelection();
  if (id !== undefined) edit((piece) => ITEM_KINDS[kind].remove(piece, id));
}
