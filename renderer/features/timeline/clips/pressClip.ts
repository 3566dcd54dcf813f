import {
  type Edge,
  type ItemOfKind,
  itemSeconds,
  moveShot,
  type Piece,
  pieceItems,
  type PlacedItem,
  placeShots,
  strikeOnHit,
  strikeSeconds,
  strikingStart,
  trimItem,
} from '@moyun/core';
import type { PointerEvent } from 'react';
import { currentPiece } from '../../../base/document/documentStore';
import { revealShot } from '../../../base/playback/revealShot';
import { transport } from '../../../base/playback/transport';
import { moving, trimming } from '../../../base/selection/editModes';
import { addsToSelection, type Item, select, selectedIds, toggleSelected } from '../../../base/selection/selection';
import { audition } from '../../score/actions';
import { dragTime } from '../time/dragTime';
import { LONG_LEAD_SECONDS } from '../time/snap';

/** A trim changes a beat's lead by a small share of what it moves, so a few rounds settle it. */
const TRIM_ROUNDS = 6;

/** Selects an item alone, and lets it be seen or heard. */
export function chooseClip({ kind, id }: Item): void {
  select({ kind, id });
  const item = pieceItems(currentPiece()).get(id);
  if (!item) return;
  const { start } = item;
  if (item.kind === 'shot') revealShot(item);
  else if (item.kind === 'beat') {
    transport.reveal(start, item.within.start + item.within.shot.duration, start + item.beat.duration);
  } else if (item.kind === 'cue') void audition(id);
  else if (item.kind === 'marker') transport.seek(start);
}

/** A shot passes another once its leading end is over the middle of that one. */
function reorder(piece: Piece, item: PlacedItem, time: number): Piece {
  const lead = time > item.start ? time + itemSeconds(item) : time;
  const before = placeShots(piece).filter(({ shot, start }) => shot.id !== item.id && start + shot.duration / 2 < lead);
  return moveShot(piece, item.id, before.length);
}

function onHit(piece: Piece, id: string, hit: number | undefined): Piece {
  return hit === undefined ? piece : strikeOnHit(piece, id, hit);
}

/** The same for a beat that keeps its end. */
function trimmedOnHit(piece: Piece, id: string, hit: number | undefined): Piece {
  const item = pieceItems(piece).get(id);
  if (!item || hit === undefined) return piece;
  const end = item.start + itemSeconds(item);
  let struck = piece;
  for (let round = 0; round < TRIM_ROUNDS; round++) struck = trimItem(strikeOnHit(struck, id, hit), id, 'end', end);
  return struck;
}

/** Where a beat that keeps its end must start, to strike on a hit. */
function trimmedStart(piece: Piece, { beat, start }: ItemOfKind<'beat'>, hit: number): number {
  const end = start + beat.duration;
  let time = hit;
  for (let round = 0; round < TRIM_ROUNDS && time < end; round++) {
    time = strikingStart(piece, hit, strikeSeconds(piece, { ...beat, duration: end - time }) ?? 0);
  }
  return time;
}

/** Selects a clip, and moves all that is selected if the press becomes a drag. */
export function pressClip(press: PointerEvent, { kind, id }: Item, length: number): void {
  press.stopPropagation();
  if (press.button !== 0) return;
  if (addsToSelection(press)) return toggleSelected({ kind, id });
  const item = pieceItems(currentPiece()).get(id)!;
  if (item.locked) return chooseClip(item);
  if (!selectedIds().has(id)) select({ kind, id });
  const [ids, before] = [selectedIds(), currentPiece()];
  const lead = item.kind === 'beat' ? strikeSeconds(before, item.beat) : undefined;
  dragTime(press, {
    time: item.start,
    edges: lead && lead > LONG_LEAD_SECONDS ? [length, lead] : [length],
    strikesFrom: lead === undefined ? undefined : (hit) => strikingStart(before, hit, lead),
    cursor: 'grabbing',
    to: (piece, time, _, hit) =>
      kind === 'shot' ? reorder(piece, item, time) : onHit(moving(ids, time - item.start)(piece), id, hit),
    onEnd: (outcome) => outcome === 'click' && chooseClip(item),
  });
}

export function pressEdge(press: PointerEvent, { kind, id }: Item, edge: Edge, time: number): void {
  if (press.button !== 0 || addsToSelection(press)) return;
  select({ kind, id });
  const before = currentPiece();
  const item = pieceItems(before).get(id);
  const strikes = edge === 'start' && item?.kind === 'beat' && strikeSeconds(before, item.beat) !== undefined;
  dragTime(press, {
    time,
    strikesFrom: strikes ? (hit) => trimmedStart(before, item, hit) : undefined,
    cursor: 'col-resize',
    to: (piece, wanted, _, hit) => trimmedOnHit(trimming(id, edge, wanted)(piece), id, hit),
    onEnd: (outcome) => outcome === 'click' && chooseClip({ kind, id }),
  });
}
