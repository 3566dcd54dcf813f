import { findBeat, moveShot, type Piece, placeShots } from '@moyun/core';
import { restingMoment, stepBeat } from '@moyun/core/storyboard';
import { create } from 'zustand';
import { showWorkspace } from '../app/workspace';
import { currentPiece } from '../document/documentStore';
import { bestMoment } from '../playback/bestMoment';
import { transport } from '../playback/transport';
import { liveSelection } from '../selection/itemKinds';
import { select } from '../selection/selection';

/** What a card stands for. */
export interface CardItem {
  readonly kind: 'shot' | 'beat';
  readonly id: string;
}

/** The card that should take the focus, and come into sight, as soon as it is on the page. */
export const useWantedCard = create<{ id?: string }>(() => ({}));

export function selectedCard(): CardItem | undefined {
  const { kind, id } = liveSelection();
  return kind === 'shot' || kind === 'beat' ? { kind, id } : undefined;
}

export function focusCard(card: CardItem): void {
  select(card);
  useWantedCard.setState({ id: card.id });
}

export function stepCard(piece: Piece, { kind, id }: CardItem, step: 1 | -1): Piece {
  if (kind === 'beat') return stepBeat(piece, id, step);
  return moveShot(piece, id, piece.shots.findIndex((shot) => shot.id === id) + step);
}

export function openOnStage(card: CardItem): void {
  const piece = currentPiece();
  const found = findBeat(piece, card.id);
  const { shot, start } = found ?? placeShots(piece).find((placed) => placed.shot.id === card.id)!;
  const moment = found ? restingMoment(found.beat) : bestMoment(shot);
  select(card);
  showWorkspace('stage');
  transport.seek(start + Math.min(moment, Math.max(0, shot.duration - 1 / piece.fps)));
}
