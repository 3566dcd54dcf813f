import { useEffect, useEffectEvent } from 'react';
import { keysOf } from '../commands/keys';

/** Pressing these is working on that part, not turning to something else. */
const NEUTRAL = '.inspector, .transport, [data-lane="ruler"]';

interface Part {
  /** A selector for where it is picked and worked on. */
  readonly home: string;
  /** Whether Delete is meant for it, given the element that has the focus. */
  isMeant(focused: Element): boolean;
  remove(): void;
  letGo(): void;
}

/**
 * For a part of the selection, such as a key or a point of a path. Wherever the focus has gone, Delete takes the part
 * and not the item that it belongs to, until the user presses on something else.
 */
export function useDeletablePart(part: Part): void {
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const focused = event.target as Element;
    if (event.defaultPrevented || !['Delete', 'Backspace'].includes(event.key && keysOf(event))) return;
    if (focused.closest('input, textarea, select, dialog, [aria-modal="true"]') || !part.isMeant(focused)) return;
    event.preventDefault();
    if (!event.repeat) part.remove();
  });
  const handlePress = useEffectEvent(({ target }: PointerEvent) => {
    const pressed = target as Element;
    if (pressed.closest('.panel') && !pressed.closest(`${part.home}, ${NEUTRAL}`)) part.letGo();
  });
  useEffect(() => {
    const listening = new AbortController();
    // The document hears a key after the control that has the focus, and before the shortcuts.
    document.addEventListener('keydown', handleKey, { signal: listening.signal });
    document.addEventListener('pointerdown', handlePress, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);
}
