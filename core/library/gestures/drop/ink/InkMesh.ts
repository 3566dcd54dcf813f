import { smoothstep } from '../../../../basics/math/scalar';
import { CRUMPLE, distance, NORMAL, PIGMENT, STRIDE } from './vertex';

/** How well the triangles round a vertex agree, from 0 to 1, and the share of its verdict that each measure gives. */
const [FLAT, CREASED, CRUMPLING] = [0.85, 0.35, 0.25];

/** The corner after this one, in its triangle. */
export function nextCorner(corner: number): number {
  return corner % 3 === 2 ? corner - 2 : corner + 1;
}

/**
 * Open sheets of ink, as one triangle mesh. Pigment lives on the triangles and edits pass it on: kept on the
 * vertices, it bleaches as they are remeshed.
 */
export class InkMesh {
  readonly vertices: Float32Array;
  readonly corners: Int32Array;
  readonly masses: Float32Array;
  vertexCount = 0;
  cornerCount = 0;
  /** After `link`: a corner at each vertex, and another at the same vertex for each corner, or -1. */
  readonly firstCorner: Int32Array;
  readonly otherCorner: Int32Array;
  /** Where `area` leaves the triangle's normal, as long as that area. */
  private readonly face = new Float64Array(4);
  private readonly areas: Float32Array;
  private readonly angles: Float32Array;
  private readonly earlier: Float32Array;

  constructor(readonly capacity: number) {
    // The spare vertex is for trying out an edit.
    this.vertices = new Float32Array((capacity + 1) * STRIDE);
    this.masses = new Float32Array(3 * capacity);
    this.corners = new Int32Array(3 * this.masses.length);
    this.otherCorner = new Int32Array(this.corners.length);
    this.firstCorner = new Int32Array(capacity);
    this.areas = new Float32Array(capacity);
    this.angles = new Float32Array(capacity);
    this.earlier = new Float32Array(capacity);
  }

  hasRoomFor(vertexCount: number): boolean {
    return this.vertexCount + vertexCount <= this.capacity && this.cornerCount + 6 * vertexCount <= this.corners.length;
  }

  /** Adds rows of vertices, each a loop of `columns`. */
  addTube(points: ArrayLike<number>, columns: number): void {
    const first = this.vertexCount;
    const count = points.length / STRIDE;
    if (!this.hasRoomFor(count)) return;
    this.vertices.set(points, first * STRIDE);
    this.vertexCount += count;
    for (let index = 0; index < count - columns; index++) {
      const here = first + index;
      const beside = (index + 1) % columns ? here + 1 : here + 1 - columns;
      this.addTriangle(here, beside, here + columns);
      this.addTriangle(beside, beside + columns, here + columns);
    }
  }

  /** Twice a triangle's area. */
  area(a: number, b: number, c: number): number {
    const { vertices, face } = this;
    const x = vertices[a * STRIDE];
    const y = vertices[a * STRIDE + 1];
    const z = vertices[a * STRIDE + 2];
    const ux = vertices[b * STRIDE] - x;
    const uy = vertices[b * STRIDE + 1] - y;
    const uz = vertices[b * STRIDE + 2] - z;
    const vx = vertices[c * STRIDE] - x;
    const vy = vertices[c * STRIDE + 1] - y;
    const vz = vertices[c * STRIDE + 2] - z;
    face[0] = uy * vz - uz * vy;
    face[1] = uz * vx - ux * vz;
    face[2] = ux * vy - uy * vx;
    return (face[3] = Math.sqrt(face[0] * face[0] + face[1] * face[1] + face[2] * face[2]) + 1e-12);
  }

  /** The cosine between a vertex's normal and the triangle last given to `area`. */
  agreement(vertex: number): number {
    const { vertices, face } = this;
    const at = vertex * STRIDE + NORMAL;
    return (face[0] * vertices[at] + face[1] * vertices[at + 1] + face[2] * vertices[at + 2]) / face[3];
  }

  /** Works out normals and pigment per area. `evening` smooths away that share of the patches that remeshing leaves. */
  measure(evening = 0): void {
    const { vertices, corners, masses, areas, angles, earlier, face, vertexCount, cornerCount } = this;
    areas.fill(1e-12, 0, vertexCount);
    angles.fill(1e-12, 0, vertexCount);
    for (let vertex = 0, at = 0; vertex < vertexCount; vertex++, at += STRIDE) {
      earlier[vertex] = vertices[at + PIGMENT];
      vertices[at + NORMAL] = vertices[at + NORMAL + 1] = vertices[at + NORMAL + 2] = vertices[at + PIGMENT] = 0;
    }
    for (let corner = 0, triangle = 0; corner < cornerCount; corner += 3, triangle++) {
      const area = this.area(corners[corner], corners[corner + 1], corners[corner + 2]);
      if (evening) {
        const even = (earlier[corners[corner]] + earlier[corners[corner + 1]] + earlier[corners[corner + 2]]) / 3;
        masses[triangle] += evening * (area * even - masses[triangle]);
      }
      const perArea = 1 / area;
      let facing = distance(vertices, corners[corner + 1], corners[corner + 2]);
      let next = distance(vertices, corners[corner + 2], corners[corner]);
      let last = distance(vertices, corners[corner], corners[corner + 1]);
      for (let side = 0; side < 3; side++) {
        const vertex = corners[corner + side];
        const at = vertex * STRIDE;
        // About the corner's angle. Weighted by area, normals lean toward long triangles, and splits grow ripples.
        const weight = Math.sqrt(Math.abs(facing * facing - (next - last) * (next - last)) / (next * last));
        vertices[at + NORMAL] += weight * perArea * face[0];
        vertices[at + NORMAL + 1] += weight * perArea * face[1];
        vertices[at + NORMAL + 2] += weight * perArea * face[2];
        vertices[at + PIGMENT] += masses[triangle];
        areas[vertex] += area;
        angles[vertex] += weight;
        const first = facing;
        facing = next;
        next = last;
        last = first;
      }
    }
    for (let vertex = 0, at = 0; vertex < vertexCount; vertex++, at += STRIDE) {
      const flatness = this.normalise(vertex) / angles[vertex];
      vertices[at + CRUMPLE] += CRUMPLING * (smoothstep(FLAT, CREASED, flatness) - vertices[at + CRUMPLE]);
      vertices[at + PIGMENT] /= areas[vertex];
    }
  }

  /** Writes a vertex halfway between two others, on the curve that their normals imply: the chord would leave facets. */
  placeBetween(a: number, b: number, vertex: number): void {
    const { vertices } = this;
    const from = a * STRIDE;
    const to = b * STRIDE;
    const at = vertex * STRIDE;
    let leaving = 0;
    let arriving = 0;
    for (let axis = 0; axis < 3; axis++) {
      const step = vertices[to + axis] - vertices[from + axis];
      leaving += step * vertices[from + NORMAL + axis];
      arriving += step * vertices[to + NORMAL + axis];
    }
    for (let field = 0; field < STRIDE; field++)
      vertices[at + field] = (vertices[from + field] + vertices[to + field]) / 2;
    for (let axis = 0; axis < 3; axis++) {
      vertices[at + axis] += (arriving * vertices[to + NORMAL + axis] - leaving * vertices[from + NORMAL + axis]) / 8;
    }
    this.normalise(vertex);
  }

  link(): void {
    const { corners, firstCorner, otherCorner, cornerCount } = this;
    firstCorner.fill(-1);
    for (let corner = 0; corner < cornerCount; corner++) {
      otherCorner[corner] = firstCorner[corners[corner]];
      firstCorner[corners[corner]] = corner;
    }
  }

  /** The corner at which an edge leaves one vertex for another, or -1. */
  findEdge(from: number, to: number): number {
    const { corners, otherCorner } = this;
    let corner = this.firstCorner[from];
    while (corner >= 0 && (corners[corner] !== from || corners[nextCorner(corner)] !== to))
      corner = otherCorner[corner];
    return corner;
  }

  private addTriangle(a: number, b: number, c: number): void {
    this.masses[this.cornerCount / 3] = this.area(a, b, c) * this.vertices[a * STRIDE + PIGMENT];
    this.corners[this.cornerCount++] = a;
    this.corners[this.cornerCount++] = b;
    this.corners[this.cornerCount++] = c;
  }

  /** Gives the length that the normal had. */
  private normalise(vertex: number): number {
    const { vertices } = this;
    const at = vertex * STRIDE + NORMAL;
    const length = Math.sqrt(vertices[at] ** 2 + vertices[at + 1] ** 2 + vertices[at + 2] ** 2) + 1e-20;
    for (let axis = 0; axis < 3; axis++) vertices[at + axis] /= length;
    return length;
  }
}
