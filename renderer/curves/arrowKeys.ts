import type { Point } from '@moyun/core';
import type { KeyboardEvent } from 'react';

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const LARGE_STEP = 10;

/** Claims an arrow key, and gives the steps that it asks for: to the right, and up. Shift makes them large. */
export function takeArrow(event: KeyboardEvent): Point | undefined {
  const arrow = ARROWS[event.key];
  if (!arrow) return undefined;
  event.preventDefault();
  const size = event.shiftKey ? LARGE_STEP : 1;
  return [arrow[0] * size, arrow[1] * size];
}
