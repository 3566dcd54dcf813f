import type { Piece } from '@moyun/core';
import { create } from 'zustand';
import { beginTransaction, currentPiece, type Edit, useDocument } from '../document/documentStore';

/** The time that a frame of a drag may take, on average. */
const FRAME_BUDGET_MS = 25;
/** Left any longer, the stage would take the drag to be at rest, and stop it to draw a sharp picture. */
const LONGEST_WAIT_MS = 190;

/** The piece as the hand has it, while that is ahead of the document. */
export const useDraftPiece = create<{ draft?: Piece }>(() => ({}));

export interface DraftEdit {
  /** Replaces the last edit. `onShown` runs if and when the rest of the studio gets to see this one. */
  preview(edit: Edit, onShown?: () => void): void;
  end(isKept: boolean): void;
}

/**
 * A transaction that the timeline shows at once. The document, and with it the stage and the inspector, follows
 * in every frame if they are quick, and otherwise as often as leaves the drag its frame rate.
 */
export function beginDraftEdit(): DraftEdit {
  const transaction = beginTransaction();
  const base = currentPiece();
  let waiting: (() => void) | undefined;
  let [shownAt, framesSince, frame, timer, isOver] = [-Infinity, 0, 0, 0, false];

  const show = (): void => {
    const job = waiting;
    [waiting, shownAt, framesSince] = [undefined, performance.now(), 0];
    clearTimeout(timer);
    timer = window.setTimeout(() => waiting && show(), LONGEST_WAIT_MS);
    job?.();
  };
  const countFrame = (): void => {
    framesSince++;
    if (waiting && performance.now() - shownAt <= framesSince * FRAME_BUDGET_MS) show();
    frame = requestAnimationFrame(countFrame);
  };
  const stop = (): void => {
    isOver = true;
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    unsubscribe();
    useDraftPiece.setState({ draft: undefined });
  };
  // Another edit, such as an undo, ends the transaction.
  const unsubscribe = useDocument.subscribe((now) => now.base === null && stop());
  frame = requestAnimationFrame(countFrame);

  return {
    preview(edit, onShown) {
      if (isOver) return;
      const draft = edit(base);
      useDraftPiece.setState({ draft });
      waiting = () => {
        transaction.preview(() => draft);
        onShown?.();
      };
      if (performance.now() - shownAt > LONGEST_WAIT_MS) show();
    },
    end(isKept) {
      if (isOver) return;
      if (isKept) show();
      (isKept ? transaction.commit : transaction.cancel)();
    },
  };
}
