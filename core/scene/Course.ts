import type { Point } from '../basics/math/affine';
import { clamp } from '../basics/math/scalar';
import { frameExtent } from '../basics/math/sheetSpace';
import type { PathValue } from '../basics/params/spec';
import { lineLength, pointAlong, type Polyline, polylinesOf, resample, runsOf } from '../basics/paths/polylines';

const STEPS = 512;
/** The heading is taken over this share of the way on each side, so that a corner is turned and not jumped. */
const HEADING_REACH = 0.01;

/** A path in frame widths and heights, to be travelled at an even pace. */
export class Course {
  readonly isClosed: boolean;

  private constructor(
    /** In sheet units, evenly spaced. */
    readonly line: Polyline,
  ) {
    const [first, last] = [this.pointAt(0), this.pointAt(1)];
    this.isClosed = Math.hypot(last[0] - first[0], last[1] - first[1]) < lineLength(line) / STEPS;
  }

  /** Undefined for a path that has no length. */
  static of(path: PathValue, aspect: number): Course | undefined {
    const [width, height] = frameExtent(aspect);
    const onSheet = (run: Polyline): Point[] => run.map(([x, y]) => [x * width, y * height]);
    // Points are joined on the sheet, so that the line through them keeps its shape when they are turned.
    const lines = typeof path === 'string' ? polylinesOf(path).map(onSheet) : polylinesOf(runsOf(path).map(onSheet));
    const line = lines.flat();
    const length = lineLength(line);
    // A spacing that fits exactly would leave the count of steps to rounding.
    return length > 0 ? new Course(resample(line, length / (STEPS - 0.25))) : undefined;
  }

  pointAt(share: number): Point {
    return pointAlong(this.line, share);
  }

  /** In radians: how far it has turned since its start. */
  turnAt(share: number): number {
    return this.headingAt(share) - this.headingAt(0);
  }

  private headingAt(share: number): number {
    const [from, to] = [-1, 1].map((side) => this.pointAt(clamp(clamp(share) + side * HEADING_REACH)));
    return Math.atan2(to[1] - from[1], to[0] - from[0]);
  }
}
