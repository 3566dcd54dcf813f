import { compose, cornersOf, markAt, type Point, type SceneNode } from '@moyun/core';
import type { PointerEvent } from 'react';
import { currentSight, inRoom, onSheet, selectedMarks, type Sight } from '../sight';

const SLACK_PIXELS = 4;

/** The pointer passes through a locked mark, and through an unseen one unless that is selected. */
export function pickableMarks(sight: Sight): SceneNode[] {
  const selected = selectedMarks(sight);
  return sight.marks.filter((mark) => !mark.beat.locked && (mark.isShown || selected.includes(mark)));
}

export function markUnder(event: PointerEvent): SceneNode | undefined {
  const sight = currentSight();
  return markAt(pickableMarks(sight), onSheet(sight, inRoom(event.currentTarget, event)), SLACK_PIXELS / sight.scale);
}

/** The corners of a mark's box in the room, clockwise from its own top left. */
export function outlineOf({ toRoom }: Sight, mark: SceneNode): Point[] {
  return cornersOf(mark.box, compose(toRoom, mark.toSheet));
}

export function midway(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}
