import {
  type Affine,
  invert,
  type Piece,
  pieceItems,
  type Point,
  type SceneNode,
  sheetInView,
  sheetNodes,
  transformPoint,
} from '@moyun/core';
import type { View } from '@moyun/core/picture';
import { shallow } from 'zustand/shallow';
import type { Pointer } from '../../base/controls/drag';
import { selectedItems } from '../../base/selection/selection';
import { useSources } from '../../base/sources/sources';
import { sheetToRoom } from './sheetViewport';
import { soloed } from './solo';
import { currentView, useStage } from './stageStore';
import { pieceOnStage } from './tools/sitting';

/** What the stage shows at one moment, and where. */
export interface StageScene {
  readonly piece: Piece;
  readonly view: View;
  readonly marks: readonly SceneNode[];
  /** From the sheet to CSS pixels in the stage's room. */
  readonly toRoom: Affine;
  /** CSS pixels to a unit of the sheet. */
  readonly scale: number;
}

let last: { scene: StageScene; inputs: readonly unknown[] } | undefined;

/** The same object until something in it changes, so that the marks' boxes are worked out once. */
export function currentScene(): StageScene {
  const [piece, { viewport }, { sources, decodings }] = [pieceOnStage(), useStage.getState(), useSources.getState()];
  const view = { ...currentView(), sources };
  const drawn = soloed(piece);
  const inputs = [piece, drawn, view.time, view.layout, viewport, sources, decodings];
  if (last && shallow(last.inputs, inputs)) return last.scene;
  const toRoom = sheetToRoom(viewport, view, sheetInView(piece, view));
  const [scale] = toRoom;
  const marks = sheetNodes(piece, view).filter(({ beat }) => drawn === piece || !pieceItems(drawn).get(beat.id)!.muted);
  const pending = marks.flatMap(({ plan }) => plan.pending);
  if (pending.length) void Promise.race(pending).then(() => useSources.setState({ decodings: decodings + 1 }));
  last = { inputs, scene: { piece, view, toRoom, scale, marks } };
  return last.scene;
}

/** Where a pointer is in the room that holds an element. */
export function inRoom(element: Element, { clientX, clientY }: Pointer): Point {
  const { left, top } = element.closest('[data-room]')!.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export function onSheet({ toRoom }: StageScene, point: Point): Point {
  return transformPoint(invert(toRoom), point);
}

/** The selected marks that lie on the sheet in view, with the one chosen last at the end. */
export function selectedMarks({ marks }: StageScene = currentScene()): SceneNode[] {
  const byId = new Map(marks.map((mark) => [mark.beat.id, mark]));
  return selectedItems().flatMap(({ kind, id }) => (kind === 'beat' && byId.get(id)) || []);
}

export const idsOf = (marks: readonly SceneNode[]): string[] => marks.map(({ beat }) => beat.id);
