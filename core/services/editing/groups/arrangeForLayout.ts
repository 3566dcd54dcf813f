import { centreOf, overlaps, padRect, type Rect, transformRect, unionOf } from '../../../basics/math/affine';
import { clamp } from '../../../basics/math/scalar';
import { frameExtent } from '../../../basics/math/sheetSpace';
import type { Sources } from '../../../basics/Sources';
import { Family, isGroup } from '../../../piece/family';
import type { Beat, Piece } from '../../../piece/schema';
import { findBeat } from '../../../piece/timing';
import { PLACE } from '../../../scene/edits/editMark';
import { framingOf } from '../../../scene/edits/layoutEdits';
import { moveEach } from '../../../scene/edits/moveMarks';
import { marksIn } from '../../../scene/picking';
import { SceneNode } from '../../../scene/SceneNode';
import type { Framing } from '../../../scene/view';
import { keepShapes } from '../folding/keepShapes';
import { layoutFramings } from '../folding/layoutFramings';

/** Of the frame's shorter side: what drawn-in marks leave bare at each edge. */
const MARGIN = 0.06;
const PLACING = [...PLACE, 'size'];

function frameOf({ width, height }: Framing): Rect {
  const [across, down] = frameExtent(width / height);
  return [-across / 2, -down / 2, across / 2, down / 2];
}

function restingBox(node: SceneNode): Rect {
  const boxOf = ({ gesture, facts, toSheet }: SceneNode): Rect =>
    transformRect(toSheet, gesture.restingBounds?.(facts) ?? gesture.bounds(facts));
  return unionOf(marksIn(node).map(boxOf));
}

function nodeIn(piece: Piece, beat: Beat, framing: Framing): SceneNode {
  const found = findBeat(piece, beat.id)!;
  // A group is judged once all that it holds is in place.
  return SceneNode.of(piece, found.shot, found.beat, framing, isGroup(beat) ? beat.duration : 0);
}

const holds = (frame: Rect, box: Rect): boolean => String(unionOf([frame, box])) === String(frame);

const isScenery = (node: SceneNode): boolean =>
  marksIn(node).some(({ gesture }) => gesture.composesForFrame || gesture.movesWithCamera);

/** Scenery composes itself, keys may start out of sight, and a mark that runs off the sheet is meant to. */
function isFree(node: SceneNode, frame: Rect): boolean {
  const isKeyed = PLACING.some((name) => node.beat.keys?.[name]);
  return marksIn(node).length > 0 && !isScenery(node) && !isKeyed && holds(frame, restingBox(node));
}

/** A group that stands across one edge of the frame, as a plant does at its foot, stays with that edge. */
function keepEdges(piece: Piece, group: SceneNode, main: Framing, framing: Framing): Piece {
  const [box, from, to] = [restingBox(group), frameOf(main), frameOf(framing)];
  const travels = PLACE.some((name) => group.beat.keys?.[name]) || group.facts.params.route.length > 0;
  if (travels || !overlaps(box, from)) return piece;
  const node = nodeIn(piece, group.beat, framing);
  const [x, y] = [0, 1].map((axis) => {
    const [edge, ...others] = [axis, axis + 2].filter((at) => box[at] / from[at] > 1);
    return edge === undefined || others.length ? 0 : box[edge] + to[edge] - from[edge] - restingBox(node)[edge];
  });
  return moveEach(piece, [node], { ...framing, time: 0 }, () => ({ offset: [x, y] }));
}

function drawIn(piece: Piece, nodes: readonly SceneNode[], framing: Framing): Piece {
  const arranged = nodes.map((node) => nodeIn(piece, node.beat, framing));
  const [before, after] = [nodes, arranged].map((each) => each.map(restingBox));
  const collides = after.some((box, a) =>
    after.some((other, b) => overlaps(box, other) && !overlaps(before[a], before[b])),
  );
  if (!collides && after.every((box) => holds(frameOf(framing), box))) return piece;

  const [all, room] = [unionOf(before), padRect(frameOf(framing), -MARGIN)];
  const scale = Math.min(1, ...[0, 1].map((axis) => (room[axis + 2] - room[axis]) / (all[axis + 2] - all[axis])));
  const shift = [0, 1].map((axis) => clamp(0, room[axis] - scale * all[axis], room[axis + 2] - scale * all[axis + 2]));
  return moveEach(piece, arranged, { ...framing, time: 0 }, (node) => {
    const index = arranged.indexOf(node);
    const pivot = centreOf(after[index]);
    const [x, y] = centreOf(before[index]).map((at, axis) => scale * at + shift[axis] - pivot[axis]);
    return { pivot, scale, offset: [x, y] };
  });
}

/**
 * Gives a new layout a first arrangement, in which a group is one thing. Where its frame would crop a sheet's marks or
 * push them together, they keep their places among themselves and are drawn in together.
 */
export function arrangeForLayout(piece: Piece, layout: string, sources?: Sources): Piece {
  const [main, framing] = [undefined, layout].map((name) => ({ ...framingOf(piece, name), sources }));
  const sheets: SceneNode[][] = [];
  for (const shot of piece.shots) {
    if (!shot.keepMarks || !sheets.length) sheets.push([]);
    const things = Family.of(shot).childrenOf();
    sheets.at(-1)!.push(...things.map((beat) => nodeIn(piece, beat, main)));
  }
  const groups = sheets.flat().filter((node) => isGroup(node.beat) && !isScenery(node));
  const others = layoutFramings(piece).filter((each) => each.layout !== layout);
  const whole = keepShapes(piece, others, (group) => groups.some(({ beat }) => beat === group));
  const shaped = groups.reduce((result, group) => keepEdges(result, group, main, framing), whole);
  const free = sheets.map((nodes) => nodes.filter((node) => isFree(node, frameOf(main))));
  return free.reduce((result, nodes) => drawIn(result, nodes, framing), shaped);
}
