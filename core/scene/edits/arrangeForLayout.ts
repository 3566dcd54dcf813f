import { overlaps, padRect, type Rect, transformRect, unionOf } from '../../basics/math/affine';
import { clamp } from '../../basics/math/scalar';
import { frameExtent, sheetPoint } from '../../basics/math/sheetSpace';
import { resolveParams } from '../../basics/params/resolve';
import { Sources } from '../../basics/Sources';
import { updateBeat } from '../../piece/edits/beatEdits';
import type { Piece } from '../../piece/schema';
import { SceneNode } from '../SceneNode';
import type { Framing } from '../view';
import { framingOf, setParamIn } from './layoutEdits';
import { rounded } from './pathEdits';

/** Of the frame's shorter side: what a drawn-in group leaves bare at each edge. */
const MARGIN = 0.06;
const PLACING = ['x', 'y', 'size'] as const;

function frameOf({ width, height }: Framing): Rect {
  const [across, down] = frameExtent(width / height);
  return [-across / 2, -down / 2, across / 2, down / 2];
}

function restingBox({ gesture, facts, toSheet }: SceneNode): Rect {
  return transformRect(toSheet, gesture.restingBounds?.(facts) ?? gesture.bounds(facts));
}

const holds = (frame: Rect, box: Rect): boolean => String(unionOf([frame, box])) === String(frame);

/** Scenery composes itself, keys are shared by all layouts, and a mark that runs off the sheet is meant to. */
function isFree(node: SceneNode, frame: Rect): boolean {
  const { beat, gesture } = node;
  if (gesture.composesForFrame || gesture.movesWithCamera || PLACING.some((name) => beat.keys?.[name])) return false;
  return holds(frame, restingBox(node));
}

/** One beat in the main frame, and in the new layout. */
type Pair = readonly [main: SceneNode, arranged: SceneNode];

function arrangeBeats(piece: Piece, pairs: readonly Pair[], framing: Framing): Piece {
  const [before, after] = [0, 1].map((side) => pairs.map((pair) => restingBox(pair[side])));
  const collides = after.some((box, a) =>
    after.some((other, b) => overlaps(box, other) && !overlaps(before[a], before[b])),
  );
  if (!collides && after.every((box) => holds(frameOf(framing), box))) return piece;

  const [group, room] = [unionOf(before), padRect(frameOf(framing), -MARGIN)];
  const scale = Math.min(1, ...[0, 1].map((axis) => (room[axis + 2] - room[axis]) / (group[axis + 2] - group[axis])));
  const shift = [0, 1].map((axis) =>
    clamp(0, room[axis] - scale * group[axis], room[axis + 2] - scale * group[axis + 2]),
  );
  const extent = frameExtent(framing.width / framing.height);
  return pairs.reduce((result, [{ beat, gesture }]) => {
    const specs = gesture.params;
    const { x, y, size } = resolveParams(specs, beat);
    const place = sheetPoint(x, y, piece.width / piece.height).map(
      (at, axis) => 0.5 + (scale * at + shift[axis]) / extent[axis],
    );
    const values = [...place, scale * size].map((value) => rounded(value));
    const moved = PLACING.reduce(
      (now, name, at) => setParamIn(now, specs, name, values[at], { time: 0, layout: framing.layout }),
      beat,
    );
    return updateBeat(result, beat.id, { layouts: moved.layouts });
  }, piece);
}

/**
 * Gives a new layout a first arrangement. Where its frame would crop a sheet's marks or push them together, they keep
 * their places among themselves and are drawn in as one group.
 */
export function arrangeForLayout(piece: Piece, layout: string, sources?: Sources): Piece {
  const [main, framing] = [undefined, layout].map((name) => ({ ...framingOf(piece, name), sources }));
  const sheets: Pair[][] = [];
  for (const shot of piece.shots) {
    if (!shot.keepMarks || !sheets.length) sheets.push([]);
    for (const beat of shot.beats) {
      const node = SceneNode.of(piece, shot, beat, main);
      if (isFree(node, frameOf(main))) sheets[sheets.length - 1].push([node, SceneNode.of(piece, shot, beat, framing)]);
    }
  }
  return sheets.reduce((result, pairs) => arrangeBeats(result, pairs, framing), piece);
}
