import { placement, type Point, transformPoint } from '../../basics/math/affine';
import { radians } from '../../basics/math/scalar';
import { frameExtent } from '../../basics/math/sheetSpace';
import { updateBeat } from '../../piece/edits/beatEdits';
import type { Piece } from '../../piece/schema';
import { sheetInView, sheetNodes } from '../picking';
import type { SceneNode } from '../SceneNode';
import type { View } from '../view';
import { setParamIn } from './layoutEdits';
import { rounded } from './pathEdits';

/** A camera that keeps up with more than this share of a move cannot be outrun. */
const MOST_FOLLOWED = 0.9;

/** On the sheet: marks are scaled and turned about the pivot, then moved by the offset. */
export interface Movement {
  readonly offset?: Point;
  readonly pivot?: Point;
  readonly scale?: number;
  readonly degrees?: number;
}

function moveMark(piece: Piece, mark: SceneNode, view: View, movement: Movement): Piece {
  const { beat, gesture, facts, toSheet, age } = mark;
  const centre: Point = [toSheet[4], toSheet[5]];
  const { offset = [0, 0], pivot = centre, scale = 1, degrees = 0 } = movement;
  const map = placement(pivot[0] + offset[0], pivot[1] + offset[1], scale, radians(degrees));
  const [x, y] = transformPoint(map, [centre[0] - pivot[0], centre[1] - pivot[1]]);
  const [width, height] = frameExtent(facts.aspect);
  const { params } = facts;
  const wanted = {
    x: params.x + (x - centre[0]) / width,
    y: params.y + (y - centre[1]) / height,
    size: params.size * scale,
    rotation: params.rotation + degrees,
  };
  // A value that stays as it is gets neither a key nor an override.
  const moved = Object.entries(wanted)
    .filter(([name, value]) => rounded(value) !== rounded(params[name] as number))
    .reduce(
      (now, [name, value]) => setParamIn(now, gesture.params, name, rounded(value), { ...view, time: age }),
      beat,
    );
  return updateBeat(piece, beat.id, { layouts: undefined, ...moved });
}

/** Changes where unlocked marks lie at the view's time and in its layout: by a key, where they have keys. */
export function moveMarks(piece: Piece, ids: readonly string[], view: View, movement: Movement): Piece {
  return sheetNodes(piece, view, ids)
    .filter(({ beat }) => !beat.locked)
    .reduce((result, mark) => moveMark(result, mark, view, movement), piece);
}

/** Moves marks so that they are seen to move by `offset`, though the camera may follow one of them. */
export function carryMarks(piece: Piece, ids: readonly string[], view: View, offset: Point): Piece {
  const moved = moveMarks(piece, ids, view, { offset });
  const [before, after] = [piece, moved].map((each) => sheetInView(each, view));
  const followed = Math.hypot(after[0] - before[0], after[1] - before[1]) / Math.hypot(...offset);
  if (!(followed > 0 && followed < MOST_FOLLOWED)) return moved;
  return moveMarks(piece, ids, view, { offset: [offset[0] / (1 - followed), offset[1] / (1 - followed)] });
}
