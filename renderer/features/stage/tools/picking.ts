import { compose, cornersOf, markAt, type Point, type SceneNode } from '@moyun/core';
import type { MouseEvent } from 'react';
import { currentScene, inRoom, onSheet, selectedMarks, type StageScene } from '../stageScene';

const SLACK_PIXELS = 4;

/** The pointer passes through a locked mark, and through an unseen one unless that is selected. */
export function pickableMarks(scene: StageScene): SceneNode[] {
  const selected = selectedMarks(scene);
  return scene.marks.filter((mark) => !mark.beat.locked && (mark.isShown || selected.includes(mark)));
}

export function markUnder(event: MouseEvent): SceneNode | undefined {
  const scene = currentScene();
  return markAt(pickableMarks(scene), onSheet(scene, inRoom(event.currentTarget, event)), SLACK_PIXELS / scene.scale);
}

/** The corners of a mark's box in the room, clockwise from its own top left. */
export function outlineOf({ toRoom }: StageScene, mark: SceneNode): Point[] {
  return cornersOf(mark.box, compose(toRoom, mark.toSheet));
}

export function midway(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}
