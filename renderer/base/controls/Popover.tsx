import { clamp } from '@moyun/core';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';

/** It keeps this far from its button and from the window's edges. */
const MARGIN_PIXELS = 5;
const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

interface Props {
  readonly label: string;
  /** The button that opened it, which gets the focus back. */
  readonly opener: HTMLElement;
  readonly children: ReactNode;
  onClose(): void;
}

/** A small panel by a button. It takes the focus, keeps the keys from the shortcuts, and closes on a press elsewhere. */
export function Popover({ label, opener, children, onClose }: Props): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [{ offsetWidth, offsetHeight, style }, box] = [panel.current!, opener.getBoundingClientRect()];
    const fitsBelow = box.bottom + offsetHeight + 2 * MARGIN_PIXELS < innerHeight;
    const top = fitsBelow
      ? box.bottom + MARGIN_PIXELS
      : Math.max(MARGIN_PIXELS, box.top - MARGIN_PIXELS - offsetHeight);
    const left = clamp(box.left, MARGIN_PIXELS, innerWidth - offsetWidth - MARGIN_PIXELS);
    Object.assign(style, { left: `${left}px`, top: `${top}px` });
    (panel.current!.querySelector<HTMLElement>('[aria-pressed="true"]') ?? panel.current!).focus();
  }, [opener]);

  const leave = useEffectEvent(({ target }: Event) => {
    if (![panel.current, opener].some((each) => each?.contains(target as Node))) onClose();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'focusin', 'wheel'])
      document.addEventListener(type, leave, { capture: true, passive: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const handleKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    const target = event.target as HTMLElement;
    if (event.key === 'Escape' && !target.matches('[data-typing]')) return (opener.focus(), onClose());
    const step = STEPS[event.key];
    if (!step || target.matches('input')) return;
    event.preventDefault();
    const buttons = [...panel.current!.querySelectorAll<HTMLElement>('button')];
    buttons.at((buttons.indexOf(target) + step) % buttons.length)?.focus();
  };
  return createPortal(
    <div ref={panel} className="popover" role="dialog" aria-label={label} tabIndex={-1} onKeyDown={handleKey}>
      {children}
    </div>,
    document.body,
  );
}
