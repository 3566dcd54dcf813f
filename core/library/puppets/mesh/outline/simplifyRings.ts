import type { Point } from '../../../../basics/math/affine';
import { radians, TAU } from '../../../../basics/math/scalar';
import { distanceTo, gapBetween, type Segment, SegmentGrid, segmentsOf, sideOf } from '../SegmentGrid';

/** A closed line, with the part on the side where `sideOf` is positive. */
export interface Ring {
  readonly points: readonly Point[];
  /** How far the simplified line may pass from each point. */
  readonly slack: readonly number[];
}

/** Refinement can promise no angle in a corner that is sharper than 60°. */
const LEAST_CORNER = radians(72);
const LEAST_GAP = 0.15;

/** Douglas–Peucker with a tolerance for each point, which can be told to keep more. */
class Simplified {
  private readonly kept = new Set<number>();

  constructor(private readonly ring: Ring) {
    const thirds = [0, 1, 2, 3].map((third) => Math.floor((third * ring.points.length) / 3));
    for (const [third, from] of thirds.slice(0, 3).entries()) {
      this.kept.add(from);
      this.keepMisses(from, thirds[third + 1]);
    }
  }

  get points(): Point[] {
    return this.indices().map((index) => this.ring.points[index]);
  }

  /** Keeps one more point of each of these sides. False if they have none to give. */
  tighten(sides: ReadonlySet<number>): boolean {
    const [indices, before] = [[...this.indices(), this.ring.points.length], this.kept.size];
    for (const side of sides) this.keepMisses(indices[side], indices[side + 1], 0);
    return this.kept.size > before;
  }

  private indices(): number[] {
    return [...this.kept].sort((a, b) => a - b);
  }

  private keepMisses(first: number, last: number, firstBar = 1): void {
    const { points, slack } = this.ring;
    for (const spans = [[first, last, firstBar]]; spans.length;) {
      const [from, to, bar] = spans.pop()!;
      const chord: Segment = [points[from], points[to % points.length]];
      let [worst, worstMiss] = [-1, bar];
      for (let index = from + 1; index < to; index++) {
        const miss = distanceTo(chord, points[index]) / slack[index];
        if (miss > worstMiss) [worst, worstMiss] = [index, miss];
      }
      if (worst < 0) continue;
      this.kept.add(worst);
      spans.push([from, worst, 1], [worst, to, 1]);
    }
  }
}

function cornerAngle([before, corner]: Segment, [, after]: Segment): number {
  const along = (after[0] - corner[0]) * (before[0] - corner[0]) + (after[1] - corner[1]) * (before[1] - corner[1]);
  return (Math.atan2(sideOf(corner, after, before), along) + TAU) % TAU;
}

/** The sides that make a sharp corner, or that cross or graze another side. */
function faultySides(sides: readonly Segment[], all: SegmentGrid): Set<number> {
  const faulty = new Set<number>();
  for (const [index, side] of sides.entries()) {
    const next = (index + 1) % sides.length;
    if (cornerAngle(side, sides[next]) < LEAST_CORNER) faulty.add(index).add(next);
    const grazes = (other: Segment): boolean =>
      !other.some((end) => side.includes(end)) && gapBetween(side, other) < LEAST_GAP;
    if (all.near(side, LEAST_GAP).some(grazes)) faulty.add(index);
  }
  return faulty;
}

/** Few of each ring's points, such that no two sides cross and no corner is sharp. Undefined if that takes over `most`. */
export function simplifyRings(rings: readonly Ring[], most: number): Point[][] | undefined {
  const simplified = rings.map((ring) => new Simplified(ring));
  for (;;) {
    const polygons = simplified.map(({ points }) => points);
    const sides = polygons.map(segmentsOf);
    if (sides.flat().length > most) return undefined;
    const all = new SegmentGrid(sides.flat());
    const tightened = simplified.filter((ring, index) => ring.tighten(faultySides(sides[index], all)));
    if (!tightened.length) return polygons;
  }
}
