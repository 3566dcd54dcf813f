import { invert, padRect, type Point, type Rect, scaleOf, transformPoint } from '../basics/math/affine';
import { nearestOn } from '../basics/paths/nearestOn';
import { lineLength } from '../basics/paths/polylines';
import type { Piece } from '../piece/schema';
import { shotAt } from '../piece/timing';
import { cameraAt } from './camera';
import { timeSince } from './frameScenes';
import { SceneNode } from './SceneNode';
import { beatsOnSheet } from './shotPlan';
import type { View } from './view';

/** The part of the sheet that a frame shows. */
export function sheetInView(piece: Piece, view: View): Rect {
  const { shot, start } = shotAt(piece, view.time);
  return cameraAt(piece, shot, view.time - start, view).view;
}

/**
 * The beats of the shot in view and those that it keeps from before, shown or not, bottom first; or those of `ids`.
 * Groups and mattes are among them, and a repeat's later copies only if asked for.
 */
export function sheetNodes(piece: Piece, view: View, ids?: readonly string[], withCopies = false): SceneNode[] {
  const { shot, index, start } = shotAt(piece, view.time);
  const outlook = { camera: cameraAt(piece, shot, timeSince(start, view), view) };
  return beatsOnSheet(piece, index, view)
    .filter(({ plan, isOriginal }) => (isOriginal || withCopies) && (!ids || ids.includes(plan.beat.id)))
    .map((placed) => new SceneNode(placed, timeSince(start, view) - placed.start, outlook));
}

/** How much of the sheet a mark claims at a point: a brushed line's own area if it is near, or else its box's. */
function areaClaimed(mark: SceneNode, point: Point, slack: number): number {
  const scale = scaleOf(mark.toSheet);
  const [x, y] = transformPoint(invert(mark.toSheet), point);
  const [left, top, right, bottom] = padRect(mark.box, slack / scale);
  if (x < left || x > right || y < top || y > bottom) return Infinity;
  const kind = mark.gesture.path;
  if (kind?.hasPressure) {
    const reach = kind.girth!.of(mark.facts) + slack / scale;
    const line = kind.lines(mark.facts).find((each) => nearestOn(each, [x, y]).distance < reach);
    if (line) return (lineLength(line) + reach) * reach * scale ** 2;
  }
  return (right - left) * (bottom - top) * scale ** 2;
}

/** The smallest of some marks at a point of the sheet, so that one inside another's box can be reached. */
export function markAt(marks: readonly SceneNode[], point: Point, slack = 0): SceneNode | undefined {
  const claims = marks.map((mark) => areaClaimed(mark, point, slack));
  const least = Math.min(...claims);
  return least < Infinity ? marks[claims.lastIndexOf(least)] : undefined;
}
