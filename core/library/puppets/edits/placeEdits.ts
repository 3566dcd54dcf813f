// Where parts lie in the drawing, and how large that is. An edit that changes nothing gives the rig itself.
import {
  type Affine,
  compose,
  invert,
  placement,
  type Point,
  type Rect,
  scaleOf,
  transformPoint,
} from '../../../basics/math/affine';
import { clamp, radians } from '../../../basics/math/scalar';
import { merged, sameValue, tidy } from '../../../piece/edits/change';
import { inkBounds } from '../mesh/inkBounds';
import { isUnder } from '../rig/family';
import { anchorOf, canvasOf, partToDrawing } from '../rig/rigSpace';
import { type Dab, type Part, type Rig, RIG_LIMITS, type Tail } from '../rig/schema';
import { LEAST_RADIUS, tidyPixels } from './controlEdits';
import { heldPoints } from './heldPoints';
import { findPart } from './partEdits';
import { type Artwork, hostOf, partsAt } from './partsAt';

const NO_ARTWORK: Artwork = { cuts: [], pictures: {} };

export type Orientation = Pick<Part, 'turn' | 'scale' | 'flipped'>;

/** Of a map that keeps shapes. What changes nothing is left out, as it is in a part. */
function orientationOf(map: Affine): Orientation {
  const [a, b, c, d] = map;
  const [turn, scale] = [tidy(Math.atan2(-c, d) / radians(1), -180, 180), tidy(scaleOf(map), 0, Infinity)];
  return {
    turn: (turn === -180 ? 180 : turn) || undefined,
    scale: scale === 1 ? undefined : scale,
    flipped: a * d < b * c || undefined,
  };
}

/** Takes the parts that `moves` picks through a map that keeps shapes, and with them the controls that lie on them. */
function placed(rig: Rig, map: Affine, moves: (partId: string) => boolean, artwork = NO_ARTWORK): Rig {
  const coordinate = (value: number): number => tidy(value, -RIG_LIMITS.pixels, RIG_LIMITS.pixels) + 0;
  const point = (old: Point): Point => {
    const [x, y] = transformPoint(map, old);
    return [coordinate(x), coordinate(y)];
  };
  const isShift = Object.values(orientationOf(map)).every((value) => value === undefined);
  const dabMoved = (dab: Dab): Dab => {
    if (isShift) return { ...dab, at: point(dab.at) };
    const [across, down] = dab.radii.map((radius) => tidyPixels(radius * scaleOf(map), LEAST_RADIUS));
    const { turn = 0 } = orientationOf(compose(map, placement(0, 0, 1, radians(dab.turn))));
    return { ...dab, at: point(dab.at), radii: [across, down], turn };
  };
  const span = <Span extends { from: Point; to: Point }>(old: Span): Span => ({
    ...old,
    from: point(old.from),
    to: point(old.to),
  });
  const moved = (part: Part): Part => {
    const [x, y] = point([part.x, part.y]);
    // From now on its place no longer tells where it was drawn.
    const states = part.states.map((state) => ({ ...state, canvas: canvasOf(rig, part, state) }));
    return merged<Part>(part, { x, y, states, ...(!isShift && orientationOf(compose(map, partToDrawing(part)))) });
  };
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
        dabs: dabs.map((dab) => (dabFollows(dab.at) ? dabMoved(dab) : dab)),
        root: root && isCarried ? span(root) : root,
      });
    }),
    tails: rig.tails.map((tail) => merged(tail, { line: lineOf(tail) })),
  };
}

/** Moves a part by so many of the drawing's pixels, with those under it and the controls that lie on them. */
export function movePart(rig: Rig, id: string, by: Point, artwork?: Artwork): Rig {
  if (!findPart(rig, id) || !by.some(Boolean)) return rig;
  return placed(rig, placement(...by), (other) => isUnder(rig.parts, other, [id]), artwork);
}

/** The box round the ink of a part and of those under it, in the part's own pixels. */
export function partBox(rig: Rig, { cuts, pictures }: Artwork, id: string): Rect | undefined {
  const part = findPart(rig, id);
  const own = cuts.filter((cut) => isUnder(rig.parts, cut.id, [id]));
  return part && inkBounds(own, pictures, invert(partToDrawing(part)));
}

/** Turns, scales or flips a part about the middle of its box, with those under it and the controls that lie on them. */
export function orientPart(rig: Rig, id: string, changes: Orientation, artwork = NO_ARTWORK): Rig {
  const part = findPart(rig, id);
  if (!part) return rig;
  const moves = (other: string): boolean => isUnder(rig.parts, other, [id]);
  const scales = rig.parts.filter((other) => moves(other.id)).map(({ scale = 1 }) => scale / (part.scale ?? 1));
  const [least, most] = [RIG_LIMITS.minScale / Math.min(...scales), RIG_LIMITS.scale / Math.max(...scales)];
  const wanted = { ...part, ...changes };
  const [before, after] = [part, { ...wanted, scale: clamp(wanted.scale ?? 1, least, most) }].map(partToDrawing);
  if (sameValue(orientationOf(before), orientationOf(after))) return rig;
  const [left, top, right, bottom] = partBox(rig, artwork, id) ?? [0, 0, 0, 0];
  const [from, to] = [after, before].map((map) => transformPoint(map, [(left + right) / 2, (top + bottom) / 2]));
  const map = compose(placement(to[0] - from[0], to[1] - from[1]), compose(after, invert(before)));
  return placed(rig, map, moves, artwork);
}

/** Makes a box of the drawing the whole of it. The anchor stays where it is on the figure, so no beat changes. */
export function cropDrawing(rig: Rig, box: Rect): Rig {
  const [left, top, right, bottom] = box.map((edge, side) => (side < 2 ? Math.floor : Math.ceil)(tidyPixels(edge)));
  const [width, height] = [right - left, bottom - top];
  if (!left && !top && width === rig.width && height === rig.height) return rig;
  const { x, y, size } = anchorOf(rig);
  const cropped = placed(rig, placement(-left, -top), () => true);
  return { ...cropped, width, height, anchor: { x: x - left, y: y - top, size } };
}

/** Beats then place the middle of the drawing, and measure its longer side. */
export function resetAnchor(rig: Rig): Rig {
  return merged<Rig>(rig, { anchor: undefined });
}
