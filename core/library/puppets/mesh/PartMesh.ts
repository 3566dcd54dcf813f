import { type Affine, invert, transformPoint } from '../../../basics/math/affine';

/** A part's triangles on the rest pose, in the drawing's pixels. */
export interface PartMesh {
  /** Its part's. */
  readonly id: string;
  /** x and y of each vertex. */
  readonly points: Float32Array;
  /** Three vertices each, wound so that (b − a) × (c − a) is positive. */
  readonly triangles: Uint32Array;
  /** Two vertices each: the edges that lie on the outline, and on the drawing's inner lines. */
  readonly outline: Uint32Array;
  readonly inner: Uint32Array;
}

export interface MeshFigures {
  readonly triangles: number;
  readonly innerConstraints: number;
  /** The share of the part's inked pixels that lie in a triangle. */
  readonly coverage: number;
  /** In degrees. */
  readonly minAngle: number;
}

/** What a part with nothing to show gets. */
export function emptyMesh(id: string): PartMesh {
  const [triangles, outline, inner] = [new Uint32Array(), new Uint32Array(), new Uint32Array()];
  return { id, points: new Float32Array(), triangles, outline, inner };
}

/** A mesh in another place. Its triangles are wound anew if that mirrors it. */
export function placeMesh(mesh: PartMesh, map: Affine | undefined): PartMesh {
  if (!map) return mesh;
  const points = mesh.points.slice();
  for (let at = 0; at < points.length; at += 2) points.set(transformPoint(map, [points[at], points[at + 1]]), at);
  const mirrors = map[0] * map[3] < map[1] * map[2];
  return { ...mesh, points, triangles: mirrors ? mesh.triangles.toReversed() : mesh.triangles };
}

/** A mesh over its pictures, as they lie before their part is turned, scaled or flipped by `toDrawing`. */
export function uprightMesh(mesh: PartMesh, toDrawing: Affine | undefined): PartMesh {
  return placeMesh(mesh, toDrawing && invert(toDrawing));
}
