import { centreOf, overlaps, padRect, type Point, type Rect, transformRect, unionOf } from '../../basics/math/affine';
import { clamp } from '../../basics/math/scalar';
import { frameExtent } from '../../basics/math/sheetSpace';
import type { PathValue } from '../../basics/params/spec';
import { polylinesOf, runsOf } from '../../basics/paths/polylines';
import type { Sources } from '../../basics/Sources';
import { Family, isGroup } from '../../piece/family';
import type { Beat, Piece } from '../../piece/schema';
import { findBeat } from '../../piece/timing';
import { ARCH } from '../copyPlace';
import { marksIn } from '../picking';
import { SceneNode } from '../SceneNode';
import type { Framing } from '../view';
import { editMarks, PLACE, rounded } from './editMark';
import { framingOf } from './layoutEdits';
import { moveEach } from './moveMarks';

/** Of the frame's shorter side: what drawn-in marks leave bare at each edge. */
const MARGIN = 0.06;
const PLACING = [...PLACE, 'size'];
/** A group's distances in frame widths, and in frame heights, by the repeat that uses them. */
const DISTANCES: Record<string, readonly string[]> = { row: ['stepX', 'stepY'], scatter: ['fieldX', 'fieldY'] };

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

/** Changes what a beat gives in shares of the frame, so that it comes to the same distances in another frame. */
function keepDistances(piece: Piece, node: SceneNode, layout: string, ratio: Point, isInGroup: boolean): Piece {
  const { repeat } = node.facts.params;
  const squeezed = (path: PathValue): PathValue => {
    const runs = typeof path === 'string' ? polylinesOf(path) : runsOf(path);
    const lines = runs.map((run) => run.map(([x, y]): Point => [rounded(x * ratio[0]), rounded(y * ratio[1])]));
    return lines.length === 1 ? lines[0] : lines;
  };
  const edited = editMarks(piece, [node], layout, (editor) => {
    if (isInGroup) {
      PLACE.forEach((name, axis) => editor.change(name, (value) => 0.5 + (value - 0.5) * ratio[axis]));
      editor.change<PathValue>('route', (route) => (route.length ? squeezed(route) : route));
    }
    if (!isGroup(node.beat)) return;
    for (const names of [['pivotX', 'pivotY'], DISTANCES[repeat as string] ?? []])
      names.forEach((name, axis) => editor.change(name, (value) => value * ratio[axis]));
    if (repeat === 'path') editor.change<PathValue>('repeatPath', (path) => squeezed(path.length ? path : ARCH));
  });
  return node.placed.children
    .filter(({ isOriginal }) => isOriginal)
    .reduce((result, child) => keepDistances(result, node.beside(child), layout, ratio, true), edited);
}

/**
 * A frame of another shape would squeeze a group. It keeps its shape, with its middle at the same share of the frame,
 * or with the edge that it runs off. One that spans the frame, or lies beyond it, follows the frame as marks do.
 */
function keepShape(piece: Piece, group: SceneNode, main: Framing, framing: Framing): Piece {
  const [box, from, to] = [restingBox(group), frameOf(main), frameOf(framing)];
  const edgesCrossed = [0, 1].map((axis) => [axis, axis + 2].filter((at) => box[at] / from[at] > 1));
  const spans = edgesCrossed.some(({ length }) => length > 1);
  if (isScenery(group) || spans || !overlaps(box, from)) return piece;
  const ratio: Point = [from[0] / to[0], from[1] / to[1]];
  const shaped = keepDistances(piece, group, framing.layout!, ratio, false);
  const node = nodeIn(shaped, group.beat, framing);
  const [x, y] = edgesCrossed.map(([edge], axis) => {
    const anchor = edge === undefined ? centreOf(box)[axis] : from[edge];
    return box[axis] + anchor / ratio[axis] - anchor - restingBox(node)[axis];
  });
  return moveEach(shaped, [node], { ...framing, time: 0 }, () => ({ offset: [x, y] }));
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
  const groups = sheets.flat().filter(({ beat }) => isGroup(beat));
  const shaped = groups.reduce((result, group) => keepShape(result, group, main, framing), piece);
  const free = sheets.map((nodes) => nodes.filter((node) => isFree(node, frameOf(main))));
  return free.reduce((result, nodes) => drawIn(result, nodes, framing), shaped);
}
