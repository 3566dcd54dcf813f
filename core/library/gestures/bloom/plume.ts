import { boundsOf, type Point, type Rect } from '../../../basics/math/affine';
import { length, mix } from '../../../basics/math/scalar';

interface Shape {
  readonly root: Point;
  readonly head: Point;
  readonly radius: number;
  /** How far the head has turned from its course toward the bottom, from 0 to 1: ink is heavier than water. */
  readonly droop: number;
  /** Half the trail's width at either end, in radii. */
  readonly rootWidth: number;
  readonly neckWidth: number;
  /** Radians through which its cores have turned. */
  readonly roll: number;
  readonly ink: number;
  /** Where it reads the flow field for its pleats. */
  readonly grain: Point;
}

/** A dense vortex ring on a funnel. */
export interface Lobe extends Shape {
  readonly form: 'lobe';
  /** The short side of its ring's ellipse over the long side. */
  readonly tilt: number;
  readonly trailInk: number;
}

/**
 * A head of ink and the sheet that it trails, in mark space, before the current bends it. A petal is a thin, open bell,
 * and a stem is one without a hem.
 */
export type Plume = Lobe | (Shape & { readonly form: 'petal' | 'stem' });

/** The parabola that a trail follows back from its head. */
export interface Spine {
  /** The way that the head is going, as a unit vector. */
  readonly axis: Point;
  /** The root lies this many radii behind the head, and this many to its side. */
  readonly behind: number;
  readonly aside: number;
}

/** No part of a head lies further from its centre than this many radii. */
export const HEAD_REACH = 1.18;
const SHORTEST_TRAIL = 1.4;
const BOXES = 6;
/** Half the sides of three boxes that together hold the unit disc. */
const DISC = [
  [0.87, 0.87],
  [1, 0.5],
  [0.5, 1],
];

export function spineOf({ root, head, radius, droop }: Plume): Spine {
  const [x, y] = [(head[0] - root[0]) / radius, (head[1] - root[1]) / radius];
  // A head that has hardly left its root still points down.
  const angle = Math.atan2(x, y + Math.max(0, SHORTEST_TRAIL - length(x, y))) * (1 - droop);
  const axis: Point = [Math.sin(angle), Math.cos(angle)];
  return { axis, behind: Math.max(SHORTEST_TRAIL, x * axis[0] + y * axis[1]), aside: y * axis[0] - x * axis[1] };
}

/** Boxes that hold the plume: some for its head, and a few along its trail. */
export function boxesOf(plume: Plume): Rect[] {
  const { head, radius, rootWidth, neckWidth } = plume;
  const { axis, behind, aside } = spineOf(plume);
  const pointAt = (share: number): Point => {
    const [across, along] = [radius * aside * share * share, -radius * behind * share];
    return [head[0] + across * axis[1] + along * axis[0], head[1] - across * axis[0] + along * axis[1]];
  };
  const trail = Array.from({ length: BOXES }, (_, box) => {
    const shares = [0, 0.5, 1].map((part) => (box + part) / BOXES);
    const widths = shares.flatMap((share) => [share, share * share].map((part) => mix(neckWidth, rootWidth, part)));
    const half = radius * (Math.max(...widths) + 0.15);
    const sides = shares
      .map(pointAt)
      .flatMap(([x, y]) => [-half, half].map((out): Point => [x + out * axis[1], y - out * axis[0]]));
    return boundsOf(sides);
  });
  const disc = DISC.map(([x, y]): Rect => {
    const [wide, high] = [x * HEAD_REACH * radius, y * HEAD_REACH * radius];
    return [head[0] - wide, head[1] - high, head[0] + wide, head[1] + high];
  });
  return [...disc, ...trail];
}
