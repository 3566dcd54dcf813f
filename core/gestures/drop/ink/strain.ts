import { MELT, NORMAL, STRIDE } from './vertex';

const LONGEST_EDGE = 0.22;
const SHORTEST_EDGE = 0.026;
/** How far an edge may stray from the curved sheet. */
const SAG = 0.0045;

/** The cosine between two vertices' normals. */
export function alignment(vertices: Float32Array, a: number, b: number): number {
  const from = a * STRIDE + NORMAL;
  const to = b * STRIDE + NORMAL;
  return vertices[from] * vertices[to] + vertices[from + 1] * vertices[to + 1] + vertices[from + 2] * vertices[to + 2];
}

/** Above 1, an edge is too long for how much the sheet bends along it. `slack`, from 1 up, allows a coarser mesh. */
export function strain(vertices: Float32Array, a: number, b: number, slack: number): number {
  const from = a * STRIDE;
  const to = b * STRIDE;
  const x = vertices[from] - vertices[to];
  const y = vertices[from + 1] - vertices[to + 1];
  const z = vertices[from + 2] - vertices[to + 2];
  const length2 = x * x + y * y + z * z;
  const bend2 = 2.0001 - 2 * alignment(vertices, a, b);
  const strained = length2 * (1 / LONGEST_EDGE ** 2) + Math.sqrt(length2 * bend2) * (1 / (8 * SAG));
  const most = length2 * (1 / SHORTEST_EDGE ** 2);
  const care = 1 - 0.4 * (vertices[from + MELT] * vertices[from + MELT] + vertices[to + MELT] * vertices[to + MELT]);
  return ((strained < most ? strained : most) * care) / slack;
}
