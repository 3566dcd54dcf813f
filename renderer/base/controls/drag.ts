import type { PointerEvent as ReactPointerEvent } from 'react';
import { beginTransaction, type Edit, type Transaction } from '../document/documentStore';
import { oncePerFrame } from './oncePerFrame';

/** A hand that moves less than this has clicked. A finger is less steady than a mouse or a pen. */
const THRESHOLD_PIXELS = { fine: 3, finger: 8 };
/** A touch that has rested this long on something to drag takes it along, and does not scroll the list beneath. */
const HOLD_MS = 300;

/** When the press that is being followed began. */
let pressedAtMs = Infinity;

// A touch can be kept from scrolling only by a listener that was there before it began.
window.addEventListener(
  'touchmove',
  (event) => event.cancelable && event.timeStamp - pressedAtMs > HOLD_MS && event.preventDefault(),
  { passive: false },
);

export type Pointer = Pick<MouseEvent, 'clientX' | 'clientY'>;

export interface DragMove {
  /** Pixels from where the drag began. */
  readonly dx: number;
  readonly dy: number;
  readonly event: PointerEvent;
}

export type DragOutcome = 'click' | 'drop' | 'cancel';

interface DragOptions {
  readonly cursor?: string;
  /** The main one, unless given. */
  readonly button?: number;
  /** A brush needs the whole path. Anything else hears only the latest move of each frame. */
  readonly traces?: boolean;
  onEnd?(outcome: DragOutcome): void;
}

/** Follows a press until it is released, or cancelled by Escape. It outlives the element that was pressed. */
export function drag(press: ReactPointerEvent, onMove: (move: DragMove) => void, options: DragOptions = {}): void {
  if (press.button !== (options.button ?? 0)) return;
  const { clientX, clientY, pointerId } = press;
  const listening = new AbortController();
  const { signal } = listening;
  const moves = oncePerFrame(onMove);
  const threshold = THRESHOLD_PIXELS[press.pointerType === 'touch' ? 'finger' : 'fine'];
  let hasMoved = false;
  pressedAtMs = press.timeStamp;

  const end = (outcome: DragOutcome): void => {
    moves.stop(outcome === 'drop');
    listening.abort();
    pressedAtMs = Infinity;
    delete document.body.dataset.dragging;
    document.body.style.cursor = '';
    options.onEnd?.(outcome);
  };
  const move = (event: PointerEvent): void => {
    const [dx, dy] = [event.clientX - clientX, event.clientY - clientY];
    if (!hasMoved) {
      if (Math.hypot(dx, dy) < threshold) return;
      hasMoved = true;
      document.body.dataset.dragging = '';
      document.body.style.cursor = options.cursor ?? 'default';
    }
    (options.traces ? onMove : moves.send)({ dx, dy, event });
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    end('cancel');
  };
  // The hand that holds a pen may rest on the screen too.
  const follow = (type: `pointer${'move' | 'up' | 'cancel'}`, handle: (event: PointerEvent) => void): void =>
    window.addEventListener(type, (event) => event.pointerId === pointerId && handle(event), { signal });
  follow('pointermove', move);
  follow('pointerup', () => end(hasMoved ? 'drop' : 'click'));
  follow('pointercancel', () => end('cancel'));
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
