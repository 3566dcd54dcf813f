import { clamp } from '@moyun/core';
import { createRef, type PointerEvent as ReactPointerEvent } from 'react';
import { pixelsPerSecond, showsLayers, useTimelineView } from './timelineView';

/** The width of the lanes' labels. */
export const headPixels = (): number => (showsLayers() ? 308 : 172);
/** The ruler lies over the top of what scrolls. */
const RULER_PIXELS = 32;
/** The panel ends where the screen may, so a drag up or down scrolls from this far inside it. */
const SCROLL_ZONE_PIXELS = 24;
/** Each frame, the view scrolls by this share of how far the pointer is past its edge. */
const SCROLL_GAIN = 0.35;

/** The element that scrolls the lanes. */
export const scroller = createRef<HTMLDivElement>();

const pixelsIntoView = (clientX: number): number =>
  clientX - (scroller.current?.getBoundingClientRect().left ?? 0) - headPixels();

/** The time under the pointer, or at the nearer edge of the view. */
export function timeAt(clientX: number): number {
  const { scrollLeft, width } = useTimelineView.getState();
  return (scrollLeft + clamp(pixelsIntoView(clientX), 0, width)) / pixelsPerSecond();
}

/** Scrolls no further than brings a row into sight. `top` counts from the top of the list that it is in. */
export function scrollToRow(list: HTMLElement, top: number, height: number): void {
  const element = scroller.current!;
  const y = list.offsetTop + top;
  element.scrollTop = clamp(element.scrollTop, y + height - element.clientHeight, y - RULER_PIXELS);
}

function overshootOf({ clientX, clientY }: PointerEvent, way: 'across' | 'down'): number {
  const { width, height } = useTimelineView.getState();
  if (way === 'across') return pixelsIntoView(clientX) - clamp(pixelsIntoView(clientX), 0, width);
  const y = clientY - (scroller.current?.getBoundingClientRect().top ?? 0);
  return y - clamp(y, RULER_PIXELS + SCROLL_ZONE_PIXELS, height - SCROLL_ZONE_PIXELS);
}

/** Scrolls while a drag is past either edge, repeating its last move so that it keeps up. Returns the way to stop. */
export function scrollAtEdges(press: ReactPointerEvent, way: 'across' | 'down' = 'across'): () => void {
  const field = way === 'across' ? 'scrollLeft' : 'scrollTop';
  const listening = new AbortController();
  let frame = 0;
  const follow = (move: PointerEvent): void => {
    cancelAnimationFrame(frame);
    const overshoot = overshootOf(move, way);
    if (!overshoot) return;
    frame = requestAnimationFrame(() => {
      const element = scroller.current;
      if (!element || !('dragging' in document.body.dataset)) return;
      const before = element[field];
      element[field] += Math.sign(overshoot) + overshoot * SCROLL_GAIN;
      if (element[field] === before) return;
      useTimelineView.setState({ [field]: element[field] });
      window.dispatchEvent(new PointerEvent('pointermove', move));
    });
  };
  if (press.button === 0) window.addEventListener('pointermove', follow, { signal: listening.signal });
  return () => {
    listening.abort();
    cancelAnimationFrame(frame);
  };
}
