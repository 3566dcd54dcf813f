import { type RefObject, useEffect, useRef } from 'react';

/** Gives an element the wheel for itself. React listens passively, and so could not keep a pinch from zooming the page. */
export function useWheel(element: RefObject<HTMLElement | null>, onWheel: (event: WheelEvent) => void): void {
  const latest = useRef(onWheel);
  useEffect(() => void (latest.current = onWheel));
  useEffect(() => {
    const target = element.current!;
    const wheel = (event: WheelEvent): void => {
      event.preventDefault();
      latest.current(event);
    };
    target.addEventListener('wheel', wheel, { passive: false });
    return () => target.removeEventListener('wheel', wheel);
  }, [element]);
}
