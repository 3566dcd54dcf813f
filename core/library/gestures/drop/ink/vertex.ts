// The fields of a point of ink, which sheets and threads share. Position comes first.

export const NORMAL = 3;
/** Pigment per area. */
export const PIGMENT = 6;
/** How dark it is drawn. It is carried through remeshing, so that one key starts as the last one ended. */
export const SHOWN = 7;
/** Carried by the ink, so its contours lie along the stretch. */
export const STREAK = 8;
/** When it starts to show. */
export const POURED_AT = 9;
/** From 0 to 1, which is gone. It also feathers a sheet's free edges. */
export const MELT = 10;
/** A gain for the ink that drains into a ring. */
export const POOLED = 11;
/** 1 on the strands of a core, which are drawn blurred. */
export const BODY = 12;
/** When the ring that poured it was born. Younger rings melt it as they swallow it. */
export const LINEAGE = 13;
/** From 0 to 1: how far it is folded more finely than the mesh can show. */
export const CRUMPLE = 14;
export const STRIDE = 15;

/** Ink that has melted further than this is taken away. */
export const MELTED = 0.92;

export function distance(vertices: Float32Array, a: number, b: number): number {
  const x = vertices[a * STRIDE] - vertices[b * STRIDE];
  const y = vertices[a * STRIDE + 1] - vertices[b * STRIDE + 1];
  const z = vertices[a * STRIDE + 2] - vertices[b * STRIDE + 2];
  return Math.sqrt(x * x + y * y + z * z) + 1e-9;
}

export interface Points {
  readonly vertices: Float32Array;
  readonly vertexCount: number;
}
