import { type Rect, unionOf } from '../basics/math/affine';
import type { Piece } from '../piece/schema';
import { shotAt } from '../piece/timing';
import { cameraAt, cameraTimes } from './camera';
import { SceneNode } from './SceneNode';
import { shotPlan } from './shotPlan';
import type { View } from './view';

const STEPS = 12;

/** A box round all that the camera sees in the shot in view, and round its marks wherever they go. */
export function sheetBounds(piece: Piece, view: View): Rect {
  const { shot, index } = shotAt(piece, view.time);
  const boxes = cameraTimes(shot, STEPS, view.layout).map((time) => {
    const camera = cameraAt(piece, shot, time, view);
    const marks = shotPlan(piece, index, view).beats.map(
      (placed) => new SceneNode(placed, Math.max(0, time - placed.start), { camera }).bounds,
    );
    return unionOf([camera.view, ...marks]);
  });
  return unionOf(boxes);
}
