import { invert, type Point, type Rect, scaleOf, transformPoint } from '../basics/math/affine';
import { nearestOn } from '../basics/paths/nearestOn';
import { lineLength } from '../basics/paths/polylines';
import { isGroup } from '../piece/family';
import type { Piece } from '../piece/schema';
import { shotAt } from '../piece/timing';
import { cameraAt } from './camera';
import { timeSince } from './frameScenes';
import { lineOf, type PlacedBeat } from './placeShot';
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
  const inward = invert(mark.toSheet);
  const [x, y] = transformPoint(inward, point);
  const [padX, padY] = [0, 1].map((axis) => slack * Math.hypot(inward[axis], inward[axis + 2]));
  const { box } = mark;
  const [left, top, right, bottom] = [box[0] - padX, box[1] - padY, box[2] + padX, box[3] + padY];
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

/** By its own lock, or by that of a group round it. */
export function isLocked({ placed }: SceneNode): boolean {
  return lineOf(placed).some(({ plan }) => plan.beat.locked);
}

/** Those that are in none of the others. */
export function outermostNodes(nodes: readonly SceneNode[]): SceneNode[] {
  const all = new Set(nodes.map(({ placed }) => placed));
  return nodes.filter(({ placed }) => !placed.parent || !lineOf(placed.parent).some((group) => all.has(group)));
}

/** Those that an edit moves. One that is in another of them moves with that, and a locked one stays. */
export function movable(nodes: readonly SceneNode[]): SceneNode[] {
  return outermostNodes(nodes).filter((node) => !isLocked(node));
}

/** A mark itself, or every mark that a group lays, in all its copies. */
export function marksIn(node: SceneNode): SceneNode[] {
  return isGroup(node.beat) ? node.placed.children.flatMap((child) => marksIn(node.beside(child))) : [node];
}

/** The groups that the user is inside: those round what is selected. */
function enteredGroups(selected: readonly SceneNode[]): Set<PlacedBeat> {
  return new Set(selected.flatMap(({ placed }) => lineOf(placed).slice(1)));
}

/** What a marquee can catch: what is in no group, or straight in one that has been entered. */
export function nodesInReach(nodes: readonly SceneNode[], selected: readonly SceneNode[]): SceneNode[] {
  const entered = enteredGroups(selected);
  return nodes.filter((node) => {
    const { placed } = node;
    const isInReach = !entered.has(placed) && (!placed.parent || entered.has(placed.parent));
    const isSeen = node.isShown && (!placed.matteRoot || entered.has(placed.matteRoot));
    return isInReach && !isLocked(node) && (isSeen || selected.includes(node));
  });
}

export interface Picked {
  /** What a click selects. */
  readonly node: SceneNode;
  /** That, then the groups within it, down to the mark that was hit. A copy goes no deeper than its group. */
  readonly inward: readonly SceneNode[];
  /** The mark itself, which may be a copy. */
  readonly hit: SceneNode;
}

/**
 * What a click at a point of the sheet picks: the outermost group that has not been entered. The pointer passes through
 * what is locked, and through a matte or an unseen mark unless that is selected.
 */
export function pickAt(
  nodes: readonly SceneNode[],
  selected: readonly SceneNode[],
  point: Point,
  slack = 0,
): Picked | undefined {
  const [entered, chosen] = [enteredGroups(selected), new Set(selected.map(({ placed }) => placed))];
  const marks = nodes
    .flatMap((node) =>
      !isGroup(node.beat) ? node : marksIn(node).filter(({ placed }) => copiedBy(placed) === node.placed),
    )
    .filter((mark) => (mark.isShown || chosen.has(mark.placed)) && !isLocked(mark));
  const isOpen = (matte?: PlacedBeat): boolean => Boolean(matte && (chosen.has(matte) || entered.has(matte)));
  const tiers = [
    // A matte lies over what it uncovers, and would never be the smaller.
    marks.filter(({ placed }) => isOpen(placed.matteRoot)),
    marks.filter(({ placed }) => !placed.matteRoot),
    selected.filter((node) => isGroup(node.beat) && !isLocked(node)),
  ];
  const hit = tiers.reduce<SceneNode | undefined>((found, tier) => found ?? markAt(tier, point, slack), undefined);
  if (!hit) return undefined;
  const line = lineOf(copiedBy(hit.placed) ?? hit.placed).reverse();
  const inward = line
    .filter((placed) => placed === line.at(-1) || !entered.has(placed) || chosen.has(placed))
    .map((placed) => nodes.find((node) => node.placed === placed)!);
  return { node: inward[0], inward, hit };
}

/** The outermost group that has it in a later copy. */
function copiedBy(placed: PlacedBeat): PlacedBeat | undefined {
  return lineOf(placed).findLast(({ copy }) => copy)?.parent;
}
