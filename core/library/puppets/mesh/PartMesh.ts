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
