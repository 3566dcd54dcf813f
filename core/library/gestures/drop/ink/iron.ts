import { type InkMesh, nextCorner } from './InkMesh';
import { NORMAL, STRIDE } from './vertex';

const IRONING = 0.7;

/**
 * Moves each vertex along its normal, toward the smooth sheet that its neighbours imply. An even curve stays as it is.
 * Left alone, the ripples of one remeshing are taken for detail by the next.
 */
export function iron({ vertices, corners, vertexCount, cornerCount }: InkMesh): void {
  const lifts = new Float32Array(vertexCount);
  const weights = new Float32Array(vertexCount);
  for (let corner = 0; corner < cornerCount; corner++) {
    const vertex = corners[corner];
    const from = vertex * STRIDE;
    const to = corners[nextCorner(corner)] * STRIDE;
    let lift = 0;
    let length2 = 1e-9;
    for (let axis = 0; axis < 3; axis++) {
      const step = vertices[to + axis] - vertices[from + axis];
      lift += 0.5 * step * (vertices[from + NORMAL + axis] + vertices[to + NORMAL + axis]);
      length2 += step * step;
    }
    const weight = 1 / Math.sqrt(length2);
    lifts[vertex] += weight * lift;
    weights[vertex] += weight;
  }
  for (let vertex = 0, at = 0; vertex < vertexCount; vertex++, at += STRIDE) {
    const lift = weights[vertex] && (IRONING * lifts[vertex]) / weights[vertex];
    for (let axis = 0; axis < 3; axis++) vertices[at + axis] += lift * vertices[at + NORMAL + axis];
  }
}
