import { nextCorner, type Sheets } from './Sheets';
import { strain } from './strain';

/** A flip must ease an edge's strain to this share, and turn no triangle further than this cosine. */
const WORTH_FLIPPING = 0.8;
const FLIP_AGREEMENT = 0.8;
/** A triangle is a sliver when its other edges' strains come to less than this share of its worst. */
const SLIVER = 0.8;

const triangleOf = (corner: number): number => (corner / 3) | 0;

/** Turns the edge between two triangles to join their other corners, if that fits the sheet better. */
function flip(sheets: Sheets, edge: number, twin: number, worst: number, slack: number): boolean {
  const { corners, masses } = sheets;
  const a = corners[edge];
  const b = corners[twin];
  const c = corners[nextCorner(nextCorner(edge))];
  const d = corners[nextCorner(nextCorner(twin))];
  if (c === d || strain(sheets.vertices, c, d, slack) >= WORTH_FLIPPING * worst || sheets.findEdge(c, d) >= 0)
    return false;
  const first = sheets.area(a, d, c);
  if (sheets.agreement(a) < FLIP_AGREEMENT) return false;
  const second = sheets.area(b, c, d);
  if (sheets.agreement(b) < FLIP_AGREEMENT) return false;
  const mass = masses[triangleOf(edge)] + masses[triangleOf(twin)];
  corners[nextCorner(edge)] = d;
  corners[nextCorner(twin)] = c;
  masses[triangleOf(edge)] = (mass * first) / (first + second);
  masses[triangleOf(twin)] = (mass * second) / (first + second);
  return true;
}

function halve(sheets: Sheets, edge: number, middle: number): void {
  const { corners, masses } = sheets;
  const end = nextCorner(edge);
  masses[sheets.cornerCount / 3] = masses[triangleOf(edge)] /= 2;
  corners[sheets.cornerCount++] = middle;
  corners[sheets.cornerCount++] = corners[end];
  corners[sheets.cornerCount++] = corners[nextCorner(end)];
  corners[end] = middle;
}

function touchesEdit(sheets: Sheets, vertex: number, edited: Uint8Array): boolean {
  let corner = sheets.firstCorner[vertex];
  while (corner >= 0 && !edited[triangleOf(corner)]) corner = sheets.otherCorner[corner];
  return corner >= 0;
}

/** Flips or splits the worst edge of each triangle that is not yet `sound`. */
function refineOnce(sheets: Sheets, slack: number, sound: Uint8Array): void {
  const { vertices, corners } = sheets;
  const count = sheets.cornerCount / 3;
  const edited = new Uint8Array(count);
  sheets.link();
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
    const twin = sheets.findEdge(to, from);
    // An edit in this pass may hide the twin, and splitting one side alone would tear the sheet.
    if (twin < 0 ? touchesEdit(sheets, to, edited) : edited[triangleOf(twin)]) continue;
    if (twin < 0 || !flip(sheets, edge, twin, worst, slack)) {
      if (worst <= 1 || !sheets.hasRoomFor(1)) continue;
      const middle = sheets.vertexCount++;
      sheets.placeBetween(from, to, middle);
      halve(sheets, edge, middle);
      if (twin >= 0) halve(sheets, twin, middle);
    }
    edited[triangle] = 1;
    if (twin < 0) continue;
    edited[triangleOf(twin)] = 1;
    sound[triangleOf(twin)] = 0;
  }
}

/** Adds triangles where the sheets have stretched or bent. */
export function refine(sheets: Sheets, slack: number, passes: number): void {
  const sound = new Uint8Array(sheets.masses.length);
  for (let pass = 0; pass < passes; pass++) refineOnce(sheets, slack, sound);
}
