// Each acts on all that is selected, as one undo step.
import * as core from '@moyun/core';
import { currentPiece, edit } from '../document/documentStore';
import { currentWaveforms } from '../mix/waveforms';
import { transport } from '../playback/transport';
import { bakery } from '../sources/sources';
import { deleting, moving, trimming } from './editModes';
import { addAndSelectAll, liveSelection } from './itemKinds';
import { selectedIds, selectItems } from './selection';

const placedSelection = (): core.PlacedItem[] => core.findItems(currentPiece(), selectedIds());

export const hasSelection = (): boolean => placedSelection().length > 0;
export const selectedSpan = (): { from: number; to: number } => core.spanOf(placedSelection(), currentWaveforms());

/** All the shots or all the markers, if one of them is selected; or else every beat, free cue and track. */
export function selectAll(): void {
  const { kind: current } = liveSelection();
  const kinds: core.ItemKind[] = current === 'shot' || current === 'marker' ? [current] : ['track', 'cue', 'beat'];
  const all = [...core.pieceItems(currentPiece()).values()].filter(({ kind, ownerId }) => kind !== 'cue' || !ownerId);
  selectItems(kinds.flatMap((kind) => core.itemsOfKind(all, kind).map(({ id }) => ({ kind, id }))));
}

export function duplicateSelection(): void {
  addAndSelectAll((piece) => core.duplicateItems(piece, [...selectedIds()], currentWaveforms(), bakery.sources));
}

export const canDelete = (): boolean => core.deletableItems(currentPiece(), selectedIds()).length > 0;
export const deleteSelection = (): boolean => edit(deleting(selectedIds()));

export const canFlag = (flag: core.Flag): boolean =>
  core.flaggableItems(currentPiece(), selectedIds(), flag).length > 0;

export function isFlagged(flag: core.Flag): boolean {
  const items = core.flaggableItems(currentPiece(), selectedIds(), flag);
  return items.length > 0 && items.every((item) => item[flag]);
}

export function toggleFlag(flag: core.Flag): void {
  const isOn = !isFlagged(flag);
  edit((piece) => core.flagItems(piece, selectedIds(), flag, isOn));
}

export const canEditTiming = (): boolean => placedSelection().some(({ locked }) => !locked);

/** A shot changes places with its neighbour instead. */
export function nudgeSelection(frames: number): void {
  const [first, ...others] = placedSelection();
  if (first.kind === 'shot' && !others.length) edit((piece) => core.moveShot(piece, first.id, first.index + frames));
  else edit(moving(selectedIds(), core.framesOn(first.start, frames, currentPiece().fps) - first.start));
}

/** `timeFor` gives an item's new edge, or undefined to leave it alone. The last goes first, as it may be shifted. */
function trimSelection(edge: core.Edge, timeFor: (start: number, end: number) => number | undefined): void {
  const items = core.outermost(currentPiece(), placedSelection()).sort((a, b) => b.start - a.start);
  edit((piece) =>
    items.reduce((result, item) => {
      const time = timeFor(item.start, item.start + core.itemSeconds(item, currentWaveforms()));
      return time === undefined ? result : trimming(item.id, edge, time)(result);
    }, piece),
  );
}

export function lengthenSelection(frames: number): void {
  trimSelection('end', (_, end) => core.framesOn(end, frames, currentPiece().fps));
}

export function trimToPlayhead(edge: core.Edge): void {
  const { time } = transport;
  trimSelection(edge, (start, end) => ((edge === 'start' ? time < end : time > start) ? time : undefined));
}
