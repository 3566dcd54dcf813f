import { clamp } from '@moyun/core';
import { createRef, type PointerEvent as ReactPointerEvent } from 'react';
import { pixelsPerSecond, useTimelineView } from './timelineView';

/** The width of the lanes' labels. */
export const HEAD_PIXELS = 148;
/** Each frame, the view scrolls by this share of how far the pointer is past its edge. */
const SCROLL_GAIN = 0.35;

/** The element that scrolls the lanes. */
export const scroller = createRef<HTMLDivElement>();

const pixelsIntoView = (clientX: number): number =>
  clientX - (scroller.current?.getBoundingClientRect().left ?? 0) - HEAD_PIXELS;

/** The time under the pointer, or at the nearer edge of the view. */
export function timeAt(clientX: number): number {
  const { scrollLeft, width } = useTimelineView.getState();
  return (scrollLeft + clamp(pixelsIntoView(clientX), 0, width)) / pixelsPerSecond();
}

/** Scrolls while a drag is past either edge, repeating its last move so that it keeps up. Returns the way to stop. */
export function scrollAtEdges(press: ReactPointerEvent): () => void {
  const listening = new AbortController();
  let frame = 0;
  const follow = (move: PointerEvent): void => {
    cancelAnimationFrame(frame);
    const x = pixelsIntoView(move.clientX);
    const overshoot = x - clamp(x, 0, useTimelineView.getState().width);
    if (!overshoot) return;
    frame = requestAnimationFrame(() => {
      const element = scroller.current;
      if (!element) return;
      const before = element.scrollLeft;
      element.scrollLeft += Math.sign(overshoot) + overshoot * SCROLL_GAIN;
      if (element.scrollLeft === before) return;
      useTimelineView.setState({ scrollLeft: element.scrollLeft });
      window.dispatchEvent(new PointerEvent('pointermove', move));
    });
  };
  if (press.button === 0) window.addEventListener('pointermove', follow, { signal: listening.signal });
  return () => {
    listening.abort();
    cancelAnimationFrame(frame);
  };
}
