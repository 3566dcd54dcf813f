import type { Point } from '@moyun/core';
import type { KeyboardEvent } from 'react';
import { arrowSteps } from '../controls/arrowSteps';

/** Claims an arrow key, and gives its steps as a graph counts them: to the right, and up. */
export function takeArrow(event: KeyboardEvent): Point | undefined {
  const steps = arrowSteps(event);
  if (!steps) return undefined;
  event.preventDefault();
  return [steps[0], 0 - steps[1]];
}
