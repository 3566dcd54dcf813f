import { type InkMesh, nextCorner } from './InkMesh';
import { strain } from './strain';

/** A flip must ease an edge's strain to this share, and turn no triangle further than this cosine. */
const WORTH_FLIPPING = 0.8;
const FLIP_AGREEMENT = 0.8;
/** A triangle is a sliver when its other edges' strains come to less than this share of its worst. */
const SLIVER = 0.8;

const triangleOf = (corner: number): number => (corner / 3) | 0;

/** Turns the edge between two triangles to join their other corners, if that fits the sheet better. */
function flip(mesh: InkMesh, edge: number, twin: number, worst: number, slack: number): boolean {
  const { corners, masses } = mesh;
  const a = corners[edge];
  const b = corners[twin];
  const c = corners[nextCorner(nextCorner(edge))];
  const d = corners[nextCorner(nextCorner(twin))];
  if (c === d || strain(mesh.vertices, c, d, slack) >= WORTH_FLIPPING * worst || mesh.findEdge(c, d) >= 0) return false;
  const first = mesh.area(a, d, c);
  if (mesh.agreement(a) < FLIP_AGREEMENT) return false;
  const second = mesh.area(b, c, d);
  if (mesh.agreement(b) < FLIP_AGREEMENT) return false;
  const mass = masses[triangleOf(edge)] + masses[triangleOf(twin)];
  corners[nextCorner(edge)] = d;
  corners[nextCorner(twin)] = c;
  masses[triangleOf(edge)] = (mass * first) / (first + second);
  masses[triangleOf(twin)] = (mass * second) / (first + second);
  return true;
}

function halve(mesh: InkMesh, edge: number, middle: number): void {
  const { corners, masses } = mesh;
  const end = nextCorner(edge);
  masses[mesh.cornerCount / 3] = masses[triangleOf(edge)] /= 2;
  corners[mesh.cornerCount++] = middle;
  corners[mesh.cornerCount++] = corners[end];
  corners[mesh.cornerCount++] = corners[nextCorner(end)];
  corners[end] = middle;
}

function touchesEdit(mesh: InkMesh, vertex: number, edited: Uint8Array): boolean {
  let corner = mesh.firstCorner[vertex];
  while (corner >= 0 && !edited[triangleOf(corner)]) corner = mesh.otherCorner[corner];
  return corner >= 0;
}

/** Flips or splits the worst edge of each triangle that is not yet `sound`. */
function refineOnce(mesh: InkMesh, slack: number, sound: Uint8Array): void {
  const { vertices, corners } = mesh;
  const count = mesh.cornerCount / 3;
  const edited = new Uint8Array(count);
  mesh.link();
  for (let triangle = 0; triangle < count; triangle++) {
    if (edited[triangle] || sound[triangle]) continue;
    const at = 3 * triangle;
    const first = strain(vertices, corners[at], corners[at + 1], slack);
    const second = strain(vertices, corners[at + 1], corners[at + 2], slack);
    const third = strain(vertices, corners[at + 2], corners[at], slack);
    const worst = Math.max(first, second, third);
    sound[triangle] = worst > 1 ? 0 : 1;
    if (worst <= 1 && first + second + third - worst > SLIVER * worst) continue;

    const edge = at + (worst === first ? 0 : worst === second ? 1 : 2);
    const from = corners[edge];
    const to = corners[nextCorner(edge)];
    const twin = mesh.findEdge(to, from);
    // An edit in this pass may hide the twin, and splitting one side alone would tear the sheet.
    if (twin < 0 ? touchesEdit(mesh, to, edited) : edited[triangleOf(twin)]) continue;
    if (twin < 0 || !flip(mesh, edge, twin, worst, slack)) {
      if (worst <= 1 || !mesh.hasRoomFor(1)) continue;
      const middle = mesh.vertexCount++;
      mesh.placeBetween(from, to, middle);
      halve(mesh, edge, middle);
      if (twin >= 0) halve(mesh, twin, middle);
    }
    edited[triangle] = 1;
    if (twin < 0) continue;
    edited[triangleOf(twin)] = 1;
    sound[triangleOf(twin)] = 0;
  }
}

/** Adds triangles where the sheets have stretched or bent. */
export function refine(mesh: InkMesh, slack: number, passes: number): void {
  const sound = new Uint8Array(mesh.masses.length);
  for (let pass = 0; pass < passes; pass++) refineOnce(mesh, slack, sound);
}
