import { Family, findBeat, moveShot, type Piece, placeShots } from '@moyun/core';
import { entriesOf, entryMoment, entryWith, stepBeat } from '@moyun/core/storyboard';
import { create } from 'zustand';
import { currentPiece, useDocument } from '../../base/document/documentStore';
import { bestMoment } from '../../base/playback/bestMoment';
import { transport } from '../../base/playback/transport';
import { liveSelection } from '../../base/selection/itemKinds';
import { currentSelection, select, selectItems } from '../../base/selection/selection';
import { showWorkspace } from '../../base/workspace/workspace';

/** What a card stands for. */
export interface CardItem {
  readonly kind: 'shot' | 'beat';
  readonly id: string;
}

/** The card that should take the focus, and come into sight, as soon as it is on the page. */
export const useWantedCard = create<{ id?: string }>(() => ({}));

/** For a beat in a group, or a matte, that is the card of its entry. */
export function selectedCard(): CardItem | undefined {
  const { kind, id } = liveSelection();
  const found = kind === 'beat' && findBeat(currentPiece(), id);
  if (found) return { kind, id: entryWith(found.shot, found.beat).beat.id };
  return kind === 'shot' ? { kind, id } : undefined;
}

/** Selects all that a card stands for, so that a beat is copied or deleted with its matte. */
export function selectWhole(card: CardItem): void {
  const found = findBeat(currentPiece(), card.id);
  const others = (found ? entryWith(found.shot, found.beat).beats : []).filter(
    (beat) => beat.id !== card.id && !Family.of(found!.shot).parentOf(beat),
  );
  if (others.length) selectItems([...others.map(({ id }) => ({ kind: 'beat', id }) as const), card]);
  else select(card);
}

/** The playhead goes along, so that what is pasted or picked from the library lands after the card. */
export function selectCard(card: CardItem): void {
  const piece = currentPiece();
  const found = findBeat(piece, card.id);
  const { shot, start } = found ?? placeShots(piece).find((placed) => placed.shot.id === card.id)!;
  const moment = found ? entryMoment(shot, entryWith(shot, found.beat)) : bestMoment(shot);
  selectWhole(card);
  transport.seek(start + Math.min(moment, Math.max(0, shot.duration - 1 / piece.fps)));
}

export function focusCard(card: CardItem): void {
  selectCard(card);
  useWantedCard.setState({ id: card.id });
}

function cardsOf({ shots }: Piece): CardItem[] {
  return shots.flatMap((shot) => [
    { kind: 'shot', id: shot.id } as const,
    ...entriesOf(shot).map(({ beat }) => ({ kind: 'beat', id: beat.id }) as const),
  ]);
}

/** When an edit removes the selected card, the focus goes to the one before it. Returns the way to stop. */
export function keepFocusOnBoard(): () => void {
  return useDocument.subscribe((now, before) => {
    if (now.piece.shots === before.piece.shots || now.file.handle !== before.file.handle || selectedCard()) return;
    const cards = cardsOf(before.piece);
    const place = cards.findIndex(({ id }) => id === currentSelection().id);
    if (place < 0) return;
    const left = cardsOf(now.piece);
    const ids = new Set(left.map(({ id }) => id));
    // After whatever the command that removed it does to the selection.
    queueMicrotask(() => focusCard(cards.slice(0, place).findLast(({ id }) => ids.has(id)) ?? left[0]));
  });
}

export function stepCard(piece: Piece, { kind, id }: CardItem, step: 1 | -1): Piece {
  if (kind === 'beat') return stepBeat(piece, id, step);
  return moveShot(piece, id, piece.shots.findIndex((shot) => shot.id === id) + step);
}

export function openOnStage(card: CardItem): void {
  selectCard(card);
  showWorkspace('stage');
}
