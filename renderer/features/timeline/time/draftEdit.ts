import type { Piece } from '@moyun/core';
import { create } from 'zustand';
import { beginTransaction, currentPiece, type Edit, useDocument } from '../../../base/document/documentStore';
import { DragPacer, LONGEST_WAIT_MS } from './DragPacer';

/** The piece as the hand has it, while that is ahead of the document. */
export const useDraftPiece = create<{ draft?: Piece }>(() => ({}));

export interface DraftEdit {
  /** Replaces the last edit. `onShown` runs if and when the rest of the studio gets to see this one. */
  preview(edit: Edit, onShown?: () => void): void;
  end(isKept: boolean): void;
}

/** A transaction that the timeline shows at once. The document, and so the stage and the inspector, follow as they can. */
export function beginDraftEdit(): DraftEdit {
  const transaction = beginTransaction();
  const base = currentPiece();
  const pacer = new DragPacer();
  let waiting: (() => void) | undefined;
  let [frame, timer, isOver] = [0, 0, false];

  const showIfDue = (): void => {
    const show = waiting;
    if (!show || !pacer.takeTurn(performance.now())) return;
    waiting = undefined;
    clearTimeout(timer);
    timer = window.setTimeout(showIfDue, LONGEST_WAIT_MS + 1);
    show();
  };
  const countFrame = (): void => {
    frame = requestAnimationFrame(countFrame);
    showIfDue();
    pacer.noteFrame();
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
      pacer.noteMove();
      showIfDue();
    },
    end(isKept) {
      if (isOver) return;
      if (isKept) waiting?.();
      (isKept ? transaction.commit : transaction.cancel)();
    },
  };
}
