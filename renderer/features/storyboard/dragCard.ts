import { moveShot } from '@moyun/core';
import { slotBeat } from '@moyun/core/storyboard';
import type { PointerEvent as ReactPointerEvent } from 'react';
import { create } from 'zustand';
import { drag, type Pointer } from '../../base/controls/drag';
import { edit } from '../../base/document/documentStore';
import { type CardItem, focusCard } from './cards';
import { type Landing, landingPlace } from './landingPlace';

/** The board scrolls while a card is held this near its top or bottom, and faster the nearer. */
const SCROLL = { edgePixels: 56, pull: 0.35 };

interface HeldCard {
  readonly id: string;
  readonly label: string;
  readonly pointer: Pointer;
  readonly landing: Landing;
}

export const useHeldCard = create<{ held?: HeldCard }>(() => ({}));

/** Cards stay where they are until the drop, so that the places to land do not shift under the pointer. */
export function dragCard(press: ReactPointerEvent<HTMLElement>, card: CardItem, label: string): void {
  const board = press.currentTarget.closest('.storyboard')!;
  let scrolling = 0;
  const follow = (pointer: HeldCard['pointer']): void => {
    const { top, bottom } = board.getBoundingClientRect();
    const over =
      Math.min(0, pointer.clientY - top - SCROLL.edgePixels) +
      Math.max(0, pointer.clientY - bottom + SCROLL.edgePixels);
    board.scrollTop += over * SCROLL.pull;
    useHeldCard.setState({ held: { id: card.id, label, pointer, landing: landingPlace(board, card, pointer) } });
    cancelAnimationFrame(scrolling);
    if (over) scrolling = requestAnimationFrame(() => follow(pointer));
  };
  drag(press, ({ event }) => follow(event), {
    cursor: 'grabbing',
    onEnd(outcome) {
      cancelAnimationFrame(scrolling);
      const { held } = useHeldCard.getState();
      useHeldCard.setState({ held: undefined });
      if (outcome !== 'drop') return;
      const { shotId, place } = held!.landing;
      edit((piece) =>
        card.kind === 'shot' ? moveShot(piece, card.id, place) : slotBeat(piece, card.id, shotId, place),
      );
      focusCard(card);
    },
  });
}
