import type { PathPoint } from '../params/spec';
import { type Key, keyedValue } from '../time/keys';
import { nearestOn } from './nearestOn';
import type { Polyline } from './polylines';
import { splineThrough } from './spline';

const MOST_KEPT = 400;
const PIECES = 12;
const PRESSURE_TOLERANCE = 0.07;

/** Given the items kept so far: how far off another item is, in tolerances, which follows the kept one at `gap`. */
type Measure<Item> = (kept: Item[]) => (item: Item, gap: number) => number;

/**
 * Starts from both ends and adds the worst misses until every item is within tolerance. Unlike Douglas–Peucker, this
 * measures against the curve that will be drawn, not against chords, so it needs far fewer items and cannot overshoot.
 */
export function fewest<Item>(items: readonly Item[], measure: Measure<Item>, most = MOST_KEPT): Item[] {
  let kept = [...new Set([0, items.length - 1])];
  while (kept.length < most) {
    const missOf = measure(kept.map((index) => items[index]));
    const worst = kept.slice(1).map((end, gap) => {
      let found = { index: end, miss: 0 };
      for (let index = kept[gap] + 1; index < end; index++) {
        const miss = missOf(items[index], gap);
        if (miss > found.miss) found = { index, miss };
      }
      return found;
    });
    // Mending a large miss often mends the small ones near it.
    const bar = Math.max(1, ...worst.map(({ miss }) => miss / 2));
    const added = worst.filter(({ miss }) => miss >= bar).map(({ index }) => index);
    if (!added.length) break;
    kept = [...kept, ...added].sort((a, b) => a - b);
  }
  return kept.map((index) => items[index]);
}

/** Few of a line's points, whose spline passes within `tolerance` of them all and keeps their pressure. */
export function fewestPoints(line: Polyline, tolerance: number): PathPoint[] {
  return fewest(line, (kept) => {
    const spline = splineThrough(kept, PIECES);
    return (point, gap) => {
      const nearest = nearestOn(spline.slice(gap * PIECES, (gap + 1) * PIECES + 1), point);
      const pressureMiss = Math.abs((point[2] ?? 0) - (nearest.point[2] ?? 0));
      return Math.max(nearest.distance / tolerance, pressureMiss / PRESSURE_TOLERANCE);
    };
  });
}

/** Few of some keys, whose curve passes within `tolerance` of them all. */
export function fewestKeys(keys: readonly Key<number>[], tolerance: number): Key<number>[] {
  return fewest(keys, (kept) => (key) => Math.abs(keyedValue(kept, key.time) - key.value) / tolerance);
}
