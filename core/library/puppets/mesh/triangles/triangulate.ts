import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import type { Point } from '../../../../basics/math/affine';
import type { Segment } from '../SegmentGrid';
import { type EdgeKind, nextEdge, NO_TWIN, Triangulation } from './Triangulation';

/** Segments share their ends by identity, and meet nowhere else. */
export interface Constraints {
  readonly outline: readonly Segment[];
  readonly inner: readonly Segment[];
  readonly vertices: readonly Point[];
}

/** Corners this far out keep every constraint off the hull. */
const FRAME: Point[] = [-1e5, 1e5].flatMap((x) => [-1e5, 1e5].map((y): Point => [x, y]));

/** The triangles behind an odd number of outline edges. */
function insideTriangles({ halfedges, triangles }: Delaunator<Point>, kinds: readonly EdgeKind[]): number[] {
  const isInside = new Map([[Math.floor(halfedges.indexOf(NO_TWIN) / 3), false]]);
  for (const [triangle, inside] of isInside) {
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      const beyond = Math.floor(halfedges[edge] / 3);
      if (beyond >= 0 && !isInside.has(beyond)) isInside.set(beyond, inside !== (kinds[edge] === 'outline'));
    }
  }
  return Array.from({ length: triangles.length / 3 }, (_, index) => index).filter((index) => isInside.get(index));
}

/** The constrained Delaunay triangulation of what the outline holds. Whatever lies outside it is left out. */
export function triangulate({ outline, inner, vertices }: Constraints): Triangulation {
  const points = [...new Set([...outline.flat(), ...inner.flat(), ...vertices, ...FRAME])];
  const indices = new Map(points.map((point, index) => [point, index]));
  const pairOf = (segment: Segment): [number, number] => [indices.get(segment[0])!, indices.get(segment[1])!];
  const keyOf = ([a, b]: readonly number[]): number => Math.min(a, b) * points.length + Math.max(a, b);

  // Delaunator winds its triangles for y up.
  const whole = Delaunator.from(points, undefined, ([, y]) => -y) as unknown as Delaunator<Point>;
  new Constrainautor(whole, [...outline, ...inner].map(pairOf)).delaunify(true);
  const constrained = new Map<number, EdgeKind>();
  for (const segment of outline) constrained.set(keyOf(pairOf(segment)), 'outline');
  for (const segment of inner) constrained.set(keyOf(pairOf(segment)), 'inner');
  const { triangles, halfedges } = whole;
  const kinds = Array.from(
    triangles,
    (from, edge) => constrained.get(keyOf([from, triangles[nextEdge(edge)]])) ?? 'free',
  );

  const edges = insideTriangles(whole, kinds).flatMap((triangle) => [0, 1, 2].map((corner) => 3 * triangle + corner));
  const used = [...new Set(edges.map((edge) => triangles[edge]))];
  const [newEdges, newVertices] = [edges, used].map((olds) => new Map(olds.map((old, index) => [old, index])));
  return new Triangulation(
    used.map((vertex) => points[vertex]),
    edges.map((edge) => newVertices.get(triangles[edge])!),
    edges.map((edge) => newEdges.get(halfedges[edge]) ?? NO_TWIN),
    edges.map((edge) => kinds[edge]),
  );
}
