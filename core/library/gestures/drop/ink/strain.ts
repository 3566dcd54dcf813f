import { CRUMPLE, MELT, NORMAL, STRIDE } from './vertex';

const LONGEST_EDGE = 0.25;
const SHORTEST_EDGE = 0.026;
/** How far an edge may stray from the curved sheet. */
const SAG = 0.0045;

/** How much less the shape matters for each end of an edge that is drawn fully blurred. */
const INDIFFERENCE = 0.46;
const FULLY_BLURRED = 0.7;

function blurAt(vertices: Float32Array, at: number): number {
  const blur = Math.max(vertices[at + MELT], vertices[at + CRUMPLE]) * (1 / FULLY_BLURRED);
  return blur < 1 ? blur * blur : 1;
}

/** The cosine between two vertices' normals. */
export function alignment(vertices: Float32Array, a: number, b: number): number {
  const from = a * STRIDE + NORMAL;
  const to = b * STRIDE + NORMAL;
  return vertices[from] * vertices[to] + vertices[from + 1] * vertices[to + 1] + vertices[from + 2] * vertices[to + 2];
}

/** Above 1, an edge is too long for how much the sheet bends along it. `slack`, from 1 up, spares the tightest folds. */
export function strain(vertices: Float32Array, a: number, b: number, slack: number): number {
  const from = a * STRIDE;
  const to = b * STRIDE;
  const x = vertices[from] - vertices[to];
  const y = vertices[from + 1] - vertices[to + 1];
  const z = vertices[from + 2] - vertices[to + 2];
  const length2 = x * x + y * y + z * z;
  const bend2 = 2.0001 - 2 * alignment(vertices, a, b);
  const sagging = Math.sqrt((length2 * bend2) / slack) * (1 / (8 * SAG));
  const most = (length2 * (1 / SHORTEST_EDGE ** 2)) / slack;
  const care = 1 - INDIFFERENCE * (blurAt(vertices, from) + blurAt(vertices, to));
  return length2 * (1 / LONGEST_EDGE ** 2) + (sagging < most ? sagging : most) * care;
}
