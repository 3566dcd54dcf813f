// Ruppert's refinement, with Üngör's off-centres in place of circumcentres, which take about a third fewer points.
import type { Point } from '../../../../basics/math/affine';
import { length, radians } from '../../../../basics/math/scalar';
import { sideOf } from '../SegmentGrid';
import { nextEdge, previousEdge, type Triangulation } from './Triangulation';

const LEAST_ANGLE = radians(21.5);
/** How far an off-centre stands from the shortest side, against that side. It just mends the angle. */
const OFF_CENTRE = 0.475 / Math.tan(LEAST_ANGLE / 2);
/** In cells. Nothing shorter is split, which ends the refinement whatever it is given. */
const SHORTEST = 0.02;
const ON_EDGE = 1e-7;

const lengthOf = (mesh: Triangulation, edge: number): number =>
  length(mesh.to(edge)[0] - mesh.from(edge)[0], mesh.to(edge)[1] - mesh.from(edge)[1]);

/** Where a point would mend a triangle that is too thin or too large, and the side that it stands over. */
function cureFor(mesh: Triangulation, triangle: number, mostArea: number): { point: Point; edge: number } | undefined {
  const [edge, ...others] = [0, 1, 2]
    .map((i) => 3 * triangle + i)
    .sort((a, b) => lengthOf(mesh, a) - lengthOf(mesh, b));
  const [from, to, apex] = [mesh.from(edge), mesh.to(edge), mesh.from(previousEdge(edge))];
  const twiceArea = sideOf(from, to, apex);
  const isThin = twiceArea < Math.sin(LEAST_ANGLE) * lengthOf(mesh, others[0]) * lengthOf(mesh, others[1]);
  if ((!isThin && twiceArea <= 2 * mostArea) || lengthOf(mesh, edge) < SHORTEST) return undefined;
  const cotangent = ((from[0] - apex[0]) * (to[0] - apex[0]) + (from[1] - apex[1]) * (to[1] - apex[1])) / twiceArea;
  const rise = Math.min(cotangent / 2, OFF_CENTRE);
  const point: Point = [
    (from[0] + to[0]) / 2 - rise * (to[1] - from[1]),
    (from[1] + to[1]) / 2 + rise * (to[0] - from[0]),
  ];
  return { point, edge };
}

function middleOf(mesh: Triangulation, edge: number): Point {
  return [(mesh.from(edge)[0] + mesh.to(edge)[0]) / 2, (mesh.from(edge)[1] + mesh.to(edge)[1]) / 2];
}

/** Walks from the middle of an edge to a point. Gives the edge by which it entered the point's triangle, or that barred it. */
function walk(mesh: Triangulation, start: number, point: Point): { edge: number; isBarred: boolean } {
  const origin = middleOf(mesh, start);
  for (let edge = start; ;) {
    const exit = sideOf(origin, point, mesh.from(previousEdge(edge))) > 0 ? nextEdge(edge) : previousEdge(edge);
    if (sideOf(mesh.from(exit), mesh.to(exit), point) >= 0) return { edge: exit, isBarred: false };
    if (mesh.kinds[exit] !== 'free') return { edge: exit, isBarred: true };
    edge = mesh.twins[exit];
  }
}

function isEncroached(mesh: Triangulation, edge: number, [x, y]: Point): boolean {
  const [from, to] = [mesh.from(edge), mesh.to(edge)];
  return mesh.kinds[edge] !== 'free' && (from[0] - x) * (to[0] - x) + (from[1] - y) * (to[1] - y) < 0;
}

/** Adds the point, unless it would crowd a constraint: then that is halved. Gives the triangles to look at again. */
function mend(mesh: Triangulation, point: Point, start: number): number[] {
  const { edge, isBarred } = walk(mesh, start, point);
  const triangle = Math.floor(edge / 3);
  const crowded = isBarred ? edge : mesh.shoreOf(triangle, point).find((shore) => isEncroached(mesh, shore, point));
  if (crowded !== undefined) {
    if (lengthOf(mesh, crowded) < SHORTEST) return [];
    return [...mesh.splitEdge(crowded, middleOf(mesh, crowded)), Math.floor(start / 3)];
  }
  const isOn = (side: number): boolean => sideOf(mesh.from(side), mesh.to(side), point) < ON_EDGE;
  const under = [edge, nextEdge(edge), previousEdge(edge)].find(isOn);
  return under === undefined ? mesh.splitTriangle(triangle, point) : mesh.splitEdge(under, point);
}

/** Adds points until no triangle is thin, or larger than `mostArea`. Constraints are only ever halved. */
export function refine(mesh: Triangulation, mostArea: number): void {
  const waiting = new Set(Array.from({ length: mesh.corners.length / 3 }, (_, triangle) => triangle));
  for (const triangle of waiting) {
    waiting.delete(triangle);
    const cure = cureFor(mesh, triangle, mostArea);
    if (cure) for (const changed of mend(mesh, cure.point, cure.edge)) waiting.add(changed);
  }
}
