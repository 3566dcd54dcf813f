import { type InkMesh, nextCorner } from './InkMesh';
import { alignment, strain } from './strain';
import { MELT, MELTED, PIGMENT, STRIDE } from './vertex';

/** Strains under which an edge goes: any edge, one across a thin tube, and one that turns a triangle over. */
const SLACK_EDGE = 0.22;
const SLACK_ACROSS_TUBE = 0.05;
const SLACK_FOLDED = 0.035;
const LEAST_AGREEMENT = 0.5;
/** Uncapped, a tube that is pinched off piles its pigment up into specks. */
const MOST_GAIN = 1.3;
const MOST_FAN = 64;

const fan = new Int32Array(MOST_FAN);
const shares = new Float64Array(MOST_FAN);

/** Joins b to a, halfway between them, and shares their triangles' pigment among those that are left. */
function collapse(mesh: InkMesh, a: number, b: number, mayFold: boolean, touched: Uint8Array): void {
  const { vertices, corners, masses, firstCorner, otherCorner, capacity: trial } = mesh;
  mesh.placeBetween(a, b, trial);
  let count = 0;
  let mass = 0;
  let shared = 0;
  for (let end = 0; end < 2; end++) {
    for (let corner = firstCorner[end ? b : a]; corner >= 0; corner = otherCorner[corner]) {
      const c = corners[nextCorner(corner)];
      const d = corners[nextCorner(nextCorner(corner))];
      if (count === MOST_FAN) return;
      if (c === a || d === a) continue;
      let share = 0;
      if (c !== b && d !== b && c !== d) {
        const pigment =
          vertices[trial * STRIDE + PIGMENT] + vertices[c * STRIDE + PIGMENT] + vertices[d * STRIDE + PIGMENT];
        share = (mesh.area(trial, c, d) * pigment) / 3;
        if (!mayFold && mesh.agreement(trial) < LEAST_AGREEMENT) return;
      }
      mass += masses[(corner / 3) | 0];
      shared += shares[count] = share;
      fan[count++] = corner;
    }
  }
  if (!shared) return;
  const gain = Math.min(mass / shared, MOST_GAIN);
  vertices.copyWithin(a * STRIDE, trial * STRIDE);
  for (let index = 0; index < count; index++) {
    const corner = fan[index];
    corners[corner] = a;
    masses[(corner / 3) | 0] = shares[index] * gain;
    touched[corners[nextCorner(corner)]] = touched[corners[nextCorner(nextCorner(corner))]] = 1;
  }
  touched[a] = touched[b] = 1;
}

/** Drops the triangles that are empty or melted, and numbers the rest breadth first, which vertex caches like. */
function compact(mesh: InkMesh): void {
  const { firstCorner, otherCorner, vertexCount, cornerCount } = mesh;
  mesh.link();
  const vertices = mesh.vertices.slice(0, vertexCount * STRIDE);
  const corners = mesh.corners.slice(0, cornerCount);
  const masses = mesh.masses.slice(0, cornerCount / 3);
  const renumbered = new Int32Array(vertexCount).fill(-1);
  const queue = new Int32Array(vertexCount);
  const meltAt = (corner: number): number => vertices[corners[corner] * STRIDE + MELT];
  let [queued, visited, kept] = [0, 0, 0];
  for (let start = 0; start < vertexCount || visited < queued;) {
    const vertex = visited < queued ? queue[visited++] : start++;
    for (let corner = firstCorner[vertex]; corner >= 0; corner = otherCorner[corner]) {
      const triangle = (corner / 3) | 0;
      const at = 3 * triangle;
      if (!masses[triangle] || meltAt(at) + meltAt(at + 1) + meltAt(at + 2) > 3 * MELTED) continue;
      mesh.masses[kept / 3] = masses[triangle];
      masses[triangle] = 0;
      for (let side = 0; side < 3; side++) {
        const old = corners[at + side];
        if (renumbered[old] < 0) queue[(renumbered[old] = queued++)] = old;
        mesh.corners[kept++] = renumbered[old];
      }
    }
    firstCorner[vertex] = -1;
  }
  for (let vertex = 0; vertex < queued; vertex++) {
    for (let field = 0; field < STRIDE; field++)
      mesh.vertices[vertex * STRIDE + field] = vertices[queue[vertex] * STRIDE + field];
  }
  mesh.vertexCount = queued;
  mesh.cornerCount = kept;
}

/** Takes triangles away where the sheets have been squeezed, or have melted. */
export function coarsen(mesh: InkMesh, slack: number): void {
  const { vertices, corners, cornerCount } = mesh;
  const touched = new Uint8Array(mesh.vertexCount);
  mesh.link();
  for (let corner = 0; corner < cornerCount; corner++) {
    const a = corners[corner];
    const b = corners[nextCorner(corner)];
    if (a >= b || touched[a] || touched[b]) continue;
    const strained = strain(vertices, a, b, slack);
    const least = alignment(vertices, a, b) < 0 ? SLACK_ACROSS_TUBE : SLACK_EDGE;
    if (strained < least) collapse(mesh, a, b, strained < SLACK_FOLDED, touched);
  }
  compact(mesh);
}
