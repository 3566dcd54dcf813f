import { useLayoutEffect, useRef } from 'react';

type Listener = () => void;

const listeners = new Set<Listener>();
let isRequested = false;

/** The studio's one animation loop. It runs once for each call, so it sleeps when nothing asks. */
export function requestFrame(): void {
  if (isRequested) return;
  isRequested = true;
  requestAnimationFrame(() => {
    isRequested = false;
    listeners.forEach((listener) => listener());
  });
}

/** Listeners run in the order that they were added. Returns the way to stop. */
export function onFrame(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For what follows the playhead by writing to the DOM: runs after each render, and on each frame without one. */
export function useFrame(listener: Listener): void {
  const latest = useRef(listener);
  useLayoutEffect(() => {
    latest.current = listener;
    listener();
  });
  useLayoutEffect(() => onFrame(() => latest.current()), []);
}
