import { cornersOf, type Point } from '../basics/math/affine';
import type { Piece } from '../piece/schema';
import { findBeat } from '../piece/timing';
import { cameraAt } from './camera';
import { SceneNode } from './SceneNode';
import type { View } from './view';

/** The corners of a mark's box, clockwise from its top left, as fractions of the frame that its shot's camera sees. */
export function markOutline(piece: Piece, beatId: string, view: View): Point[] | undefined {
  const found = findBeat(piece, beatId);
  if (!found) return undefined;
  const shotTime = view.time - found.start;
  const camera = cameraAt(piece, found.shot, shotTime, view);
  const { box, toSheet } = SceneNode.of(piece, found.shot, found.beat, view, shotTime - found.beat.start, { camera });
  const seen = camera.view;
  return cornersOf(box, toSheet).map(([x, y]) => [
    (x - seen[0]) / (seen[2] - seen[0]),
    (y - seen[1]) / (seen[3] - seen[1]),
  ]);
}
