// Where parts lie in the drawing, and how large that is. An edit that changes nothing gives the rig itself.
import type { Point, Rect } from '../../../basics/math/affine';
import { merged, tidy } from '../../../piece/edits/change';
import { isUnder } from '../rig/family';
import { anchorOf, canvasOf } from '../rig/rigSpace';
import { type Part, type Rig, RIG_LIMITS, type Tail } from '../rig/schema';
import { heldPoints } from './heldPoints';
import { findPart } from './partEdits';
import { type Artwork, hostOf, partsAt } from './partsAt';

const NO_ARTWORK: Artwork = { cuts: [], pictures: {} };

/** Shifts the parts that `moves` picks, and the controls that lie on them. */
function shifted(rig: Rig, [dx, dy]: Point, moves: (partId: string) => boolean, artwork = NO_ARTWORK): Rig {
  if (!dx && !dy) return rig;
  const along = (value: number, by: number): number => tidy(value + by, -RIG_LIMITS.pixels, RIG_LIMITS.pixels) + 0;
  const point = ([x, y]: Point): Point => [along(x, dx), along(y, dy)];
  const span = <Span extends { from: Point; to: Point }>(old: Span): Span => ({
    ...old,
    from: point(old.from),
    to: point(old.to),
  });
  const moved = (part: Part): Part => ({
    ...part,
    x: along(part.x, dx),
    y: along(part.y, dy),
    // From now on its place no longer tells where it was drawn.
    states: part.states.map((state) => ({ ...state, canvas: canvasOf(rig, part, state) })),
  });
  const movesAll = rig.parts.every(({ id }) => moves(id));
  /** A control goes with the first part that it names, or else with the one that it was drawn on. */
  const follows = (named: string | undefined, line: readonly Point[]): boolean => {
    const id = named ?? (movesAll ? undefined : hostOf(artwork, line));
    return id === undefined ? movesAll : moves(id);
  };
  /** Each stretch of a tail goes with the part that it lies on. */
  const lineOf = (tail: Tail): Tail['line'] => {
    const held = movesAll ? [] : heldPoints(rig, artwork, tail);
    const carried = held.filter(({ part }) => moves(part));
    if (carried.length && carried.length < held.length)
      return held.map(({ at, part }) => (moves(part) ? point(at) : at));
    return (held.length ? carried.length : follows(tail.parts[0], tail.line)) ? tail.line.map(point) : tail.line;
  };
  return {
    ...rig,
    parts: rig.parts.map((part) => (moves(part.id) ? moved(part) : part)),
    bones: rig.bones.map((bone) => (follows(bone.part, [bone.from, bone.to]) ? span(bone) : bone)),
    brushes: rig.brushes.map((brush) => {
      const { parts, dabs, root } = brush;
      const isCarried = follows(parts[0], root ? [root.from, root.to] : dabs.map(({ at }) => at));
      const dabFollows = (at: Point): boolean => {
        const stack = parts.length > 1 ? partsAt(artwork, at) : [];
        const beneath = parts.find((id) => stack.includes(id));
        return beneath ? moves(beneath) : isCarried;
      };
      return merged(brush, {
        dabs: dabs.map((dab) => (dabFollows(dab.at) ? { ...dab, at: point(dab.at) } : dab)),
        root: root && isCarried ? span(root) : root,
      });
    }),
    tails: rig.tails.map((tail) => merged(tail, { line: lineOf(tail) })),
  };
}

/** Moves a part by so many of the drawing's pixels, with those under it and the controls that lie on them. */
export function movePart(rig: Rig, id: string, by: Point, artwork?: Artwork): Rig {
  return findPart(rig, id) ? shifted(rig, by, (other) => isUnder(rig.parts, other, [id]), artwork) : rig;
}

/** Makes a box of the drawing the whole of it. The anchor stays where it is on the figure, so no beat changes. */
export function cropDrawing(rig: Rig, [left, top, right, bottom]: Rect): Rig {
  const [width, height] = [right - left, bottom - top];
  if (!left && !top && width === rig.width && height === rig.height) return rig;
  const { x, y, size } = anchorOf(rig);
  const parts = rig.parts.map((part) => ({
    ...part,
    states: part.states.map((state) => ({ ...state, canvas: canvasOf(rig, part, state) })),
  }));
  const cropped = shifted({ ...rig, parts }, [-left, -top], () => true);
  return { ...cropped, width, height, anchor: { x: x - left, y: y - top, size } };
}

/** Beats then place the middle of the drawing, and measure its longer side. */
export function resetAnchor(rig: Rig): Rig {
  return merged<Rig>(rig, { anchor: undefined });
}
