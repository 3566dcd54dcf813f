import { compose, cornersOf, type Picked, pickAt, type Point, type SceneNode } from '@moyun/core';
import type { MouseEvent } from 'react';
import type { Item } from '../../../base/selection/selection';
import { currentScene, inRoom, onSheet, selectedMarks, type StageScene } from '../stageScene';

const SLACK_PIXELS = 4;

export const itemOf = ({ beat }: SceneNode): Item => ({ kind: 'beat', id: beat.id });

/** With Control or Command held, the pointer reaches through every group. */
export function pickUnder(event: MouseEvent): Picked | undefined {
  const scene = currentScene();
  const point = onSheet(scene, inRoom(event.currentTarget, event));
  const picked = pickAt(scene.marks, selectedMarks(scene), point, SLACK_PIXELS / scene.scale);
  return picked && (event.ctrlKey || event.metaKey) ? { ...picked, node: picked.inward.at(-1)! } : picked;
}

/** The corners of a mark's box in the room, clockwise from its own top left. */
export function outlineOf({ toRoom }: StageScene, mark: SceneNode): Point[] {
  return cornersOf(mark.box, compose(toRoom, mark.toSheet));
}

export function midway(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}
