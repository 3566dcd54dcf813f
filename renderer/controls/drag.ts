import type { PointerEvent as ReactPointerEvent } from 'react';
import { beginTransaction, type Edit, type Transaction } from '../document/documentStore';

/** A hand that moves less than this has clicked. */
const DRAG_THRESHOLD_PIXELS = 3;

export interface DragMove {
  /** Pixels from where the drag began. */
  readonly dx: number;
  readonly dy: number;
  readonly event: PointerEvent;
}

export type DragOutcome = 'click' | 'drop' | 'cancel';

interface DragOptions {
  readonly cursor?: string;
  onEnd?(outcome: DragOutcome): void;
}

/** Follows a press until it is released, or cancelled by Escape. It outlives the element that was pressed. */
export function drag(press: ReactPointerEvent, onMove: (move: DragMove) => void, options: DragOptions = {}): void {
  if (press.button !== 0) return;
  const { clientX, clientY } = press;
  const listening = new AbortController();
  const { signal } = listening;
  let hasMoved = false;

  const end = (outcome: DragOutcome): void => {
    listening.abort();
    delete document.body.dataset.dragging;
    document.body.style.cursor = '';
    options.onEnd?.(outcome);
  };
  const move = (event: PointerEvent): void => {
    const [dx, dy] = [event.clientX - clientX, event.clientY - clientY];
    if (!hasMoved) {
      if (Math.hypot(dx, dy) < DRAG_THRESHOLD_PIXELS) return;
      hasMoved = true;
      document.body.dataset.dragging = '';
      document.body.style.cursor = options.cursor ?? 'default';
    }
    onMove({ dx, dy, event });
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    end('cancel');
  };
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', () => end(hasMoved ? 'drop' : 'click'), { signal });
  window.addEventListener('pointercancel', () => end('cancel'), { signal });
  window.addEventListener('keydown', escape, { signal, capture: true });
}

/** A drag that edits the piece: shown as it goes, and one undo step when dropped. */
export function dragEdit(press: ReactPointerEvent, editFor: (move: DragMove) => Edit, options: DragOptions = {}): void {
  let transaction: Transaction | undefined;
  drag(press, (move) => (transaction ??= beginTransaction()).preview(editFor(move)), {
    ...options,
    onEnd(outcome) {
      if (outcome === 'drop') transaction?.commit();
      else transaction?.cancel();
      options.onEnd?.(outcome);
    },
  });
}
