import type { Point } from '../../../basics/math/affine';
import { clamp, length } from '../../../basics/math/scalar';

export type Segment = readonly [from: Point, to: Point];

const BUCKET = 16;
const ROW_KEYS = 1 << 15;

/** Positive if `c` lies clockwise of the way from `a` to `b`, with y down. */
export const sideOf = (a: Point, b: Point, c: Point): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

export function distanceTo([[ax, ay], [bx, by]]: Segment, [x, y]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const share = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1));
  return length(x - ax - share * dx, y - ay - share * dy);
}

/** 0 if they cross. */
export function gapBetween(one: Segment, other: Segment): number {
  const parts = ([a, b]: Segment, [c, d]: Segment): boolean => sideOf(a, b, c) * sideOf(a, b, d) < 0;
  if (parts(one, other) && parts(other, one)) return 0;
  return Math.min(...other.map((end) => distanceTo(one, end)), ...one.map((end) => distanceTo(other, end)));
}

/** Finds the segments near a place without looking at the rest. A point is a segment of no length. */
export class SegmentGrid {
  private readonly buckets = new Map<number, Segment[]>();

  constructor(segments: readonly Segment[]) {
    for (const segment of segments) this.add(segment);
  }

  add(segment: Segment): void {
    for (const key of keysOver(segment, 0)) {
      if (!this.buckets.has(key)) this.buckets.set(key, []);
      this.buckets.get(key)!.push(segment);
    }
  }

  /** Those that may lie within `reach`. One may come more than once. */
  near(segment: Segment, reach: number): Segment[] {
    return keysOver(segment, reach).flatMap((key) => this.buckets.get(key) ?? []);
  }

  isClear(point: Point, clearance: number): boolean {
    return this.near([point, point], clearance).every((segment) => distanceTo(segment, point) >= clearance);
  }
}

function keysOver([from, to]: Segment, reach: number): number[] {
  const [left, top] = [0, 1].map((axis) => Math.floor((Math.min(from[axis], to[axis]) - reach) / BUCKET));
  const [right, bottom] = [0, 1].map((axis) => Math.floor((Math.max(from[axis], to[axis]) + reach) / BUCKET));
  const keys: number[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) keys.push(y * ROW_KEYS + x);
  return keys;
}

export function segmentsOf(ring: readonly Point[]): Segment[] {
  return ring.map((point, index) => [point, ring[(index + 1) % ring.length]]);
}
