import type { Point } from '@moyun/core';
import type { KeyboardEvent } from 'react';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LARGE_STEP = 10;

/** The steps that an arrow key asks for: to the right, and down. Shift makes them large. */
export function arrowSteps({ key, shiftKey }: KeyboardEvent): Point | undefined {
  const [arrow, size] = [ARROWS[key], shiftKey ? LARGE_STEP : 1];
  return arrow && [arrow[0] * size, arrow[1] * size];
}
