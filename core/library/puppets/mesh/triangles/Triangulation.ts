import type { Point } from '../../../../basics/math/affine';

export type EdgeKind = 'free' | 'outline' | 'inner';

export const NO_TWIN = -1;

export const nextEdge = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);
export const previousEdge = (edge: number): number => (edge % 3 === 0 ? edge + 2 : edge - 1);

/** Keeps four points on one circle from being flipped back and forth. */
const ROUNDING = 1e-9;

/** Whether `p` lies inside the circle through a triangle. */
function isInCircle([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point, [x, y]: Point): boolean {
  const [dx, dy, ex, ey, fx, fy] = [ax - x, ay - y, bx - x, by - y, cx - x, cy - y];
  const [d, e, f] = [dx * dx + dy * dy, ex * ex + ey * ey, fx * fx + fy * fy];
  return d * (ex * fy - ey * fx) + e * (fx * dy - fy * dx) + f * (dx * ey - dy * ex) > ROUNDING * d * e;
}

/** A side of a cavity: its two vertices, and what lies beyond it. */
interface Shore {
  readonly from: number;
  readonly to: number;
  readonly twin: number;
  readonly kind: EdgeKind;
}

/** A constrained Delaunay triangulation that takes more points. Edge 3t + i of triangle t starts at its corner i. */
export class Triangulation {
  constructor(
    readonly points: Point[],
    readonly corners: number[],
    readonly twins: number[],
    readonly kinds: EdgeKind[],
  ) {}

  from(edge: number): Point {
    return this.points[this.corners[edge]];
  }

  to(edge: number): Point {
    return this.from(nextEdge(edge));
  }

  /** The edges round the triangles whose circles hold a point, reached from `triangle` without crossing a constraint. */
  shoreOf(triangle: number, point: Point): number[] {
    const [cavity, shore] = [[triangle], [] as number[]];
    for (const member of cavity) {
      for (let edge = 3 * member; edge < 3 * member + 3; edge++) {
        const twin = this.twins[edge];
        if (this.kinds[edge] !== 'free' || !this.holds(twin, point)) shore.push(edge);
        else if (!cavity.includes(Math.floor(twin / 3))) cavity.push(Math.floor(twin / 3));
      }
    }
    return shore;
  }

  /** Adds a point inside a triangle. Gives the triangles that have changed. */
  splitTriangle(triangle: number, point: Point): number[] {
    const shores = [0, 1, 2].map((corner) => this.shore(3 * triangle + corner));
    return this.restore(this.fan(shores, this.points.push(point) - 1, [triangle]));
  }

  /** Adds a point on an edge. Both halves are of its kind. Gives the triangles that have changed. */
  splitEdge(edge: number, point: Point): number[] {
    const sides = [edge, this.twins[edge]].filter((side) => side !== NO_TWIN);
    const [kind, ends] = [this.kinds[edge], [this.corners[edge], this.corners[nextEdge(edge)]]];
    const shores = sides.flatMap((side) => [this.shore(nextEdge(side)), this.shore(previousEdge(side))]);
    const freed = sides.map((side) => Math.floor(side / 3));
    const fan = this.fan(shores, this.points.push(point) - 1, freed);
    for (const triangle of fan) {
      if (ends.includes(this.corners[3 * triangle + 1])) this.kinds[3 * triangle + 1] = kind;
      if (ends.includes(this.corners[3 * triangle])) this.kinds[3 * triangle + 2] = kind;
    }
    return this.restore(fan);
  }

  private holds(edge: number, point: Point): boolean {
    return isInCircle(this.from(edge), this.to(edge), this.from(previousEdge(edge)), point);
  }

  private shore(edge: number): Shore {
    const { corners, twins, kinds } = this;
    return { from: corners[edge], to: corners[nextEdge(edge)], twin: twins[edge], kind: kinds[edge] };
  }

  private lay(edge: number, { from, twin, kind }: Omit<Shore, 'to'>): void {
    [this.corners[edge], this.twins[edge], this.kinds[edge]] = [from, twin, kind];
    if (twin !== NO_TWIN) this.twins[twin] = edge;
  }

  /** Joins each shore to a vertex, by triangles whose first edge is that shore. */
  private fan(shores: readonly Shore[], vertex: number, freed: readonly number[]): number[] {
    const count = this.corners.length / 3;
    const triangles = shores.map((_, index) => freed[index] ?? count + index - freed.length);
    for (const [index, shore] of shores.entries()) {
      this.lay(3 * triangles[index], shore);
      this.lay(3 * triangles[index] + 1, { from: shore.to, twin: NO_TWIN, kind: 'free' });
      this.lay(3 * triangles[index] + 2, { from: vertex, twin: NO_TWIN, kind: 'free' });
    }
    for (const [index, { to }] of shores.entries()) {
      const after = triangles[shores.findIndex(({ from }) => from === to)];
      if (after !== undefined) this.lay(3 * triangles[index] + 1, { from: to, twin: 3 * after + 2, kind: 'free' });
    }
    return triangles;
  }

  /** Flips the shores of a fan, and those behind them, until all is Delaunay again. */
  private restore(fan: readonly number[]): number[] {
    const [changed, suspects] = [new Set(fan), [...fan]];
    for (let triangle = suspects.pop(); triangle !== undefined; triangle = suspects.pop()) {
      const [edge, twin] = [3 * triangle, this.twins[3 * triangle]];
      if (this.kinds[edge] !== 'free' || !this.holds(twin, this.from(edge + 2))) continue;
      const other = Math.floor(twin / 3);
      const [leaving, arriving] = [this.shore(edge + 2), this.shore(edge + 1)];
      this.fan([this.shore(nextEdge(twin)), this.shore(previousEdge(twin))], leaving.from, [triangle, other]);
      this.lay(3 * triangle + 2, leaving);
      this.lay(3 * other + 1, arriving);
      changed.add(other);
      suspects.push(triangle, other);
    }
    return [...changed];
  }
}
