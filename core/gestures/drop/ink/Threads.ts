import { MELT, PIGMENT, STRIDE } from './vertex';

const LONGEST_STEP = 0.05;
/** What is left of a thread's pigment each time that it doubles in length. */
const THINNING = 0.92;
const MELTED = 0.95;

/** Plain lines of ink. They keep a stem whole after its sheets have been pinched thinner than a pixel. */
export class Threads {
  vertices: Float32Array;
  vertexCount = 0;
  /** Whether each vertex is joined to the one before. */
  joined: Uint8Array;

  constructor(private readonly capacity: number) {
    this.vertices = new Float32Array(capacity * STRIDE);
    this.joined = new Uint8Array(capacity + 1);
  }

  add(points: ArrayLike<number>): void {
    const count = points.length / STRIDE;
    if (this.vertexCount + count > this.capacity) return;
    this.vertices.set(points, this.vertexCount * STRIDE);
    this.joined.fill(1, this.vertexCount + 1, (this.vertexCount += count));
  }

  /** Halves each step that has grown too long, along a curve through its neighbours, and drops those that have melted. */
  refine(): void {
    const { vertices, joined, vertexCount, capacity } = this;
    const refined = new Float32Array(vertices.length);
    const links = new Uint8Array(joined.length);
    const showsInto = (vertex: number): boolean =>
      !!joined[vertex] && vertices[vertex * STRIDE + MELT] + vertices[(vertex - 1) * STRIDE + MELT] < 2 * MELTED;
    let count = 0;
    for (let vertex = 0; vertex < vertexCount; vertex++) {
      const shows = showsInto(vertex);
      if (!shows && !showsInto(vertex + 1)) continue;
      const to = vertex * STRIDE;
      const from = to - STRIDE;
      if (shows && count + vertexCount - vertex < capacity && this.isLong(from, to)) {
        const before = joined[vertex - 1] ? from - STRIDE : from;
        const after = joined[vertex + 1] ? to + STRIDE : to;
        for (let field = 0; field < STRIDE; field++) {
          const middle = (vertices[from + field] + vertices[to + field]) / 2;
          const bow = field < 3 ? (2 * middle - vertices[before + field] - vertices[after + field]) / 16 : 0;
          refined[count * STRIDE + field] = middle + bow;
        }
        refined[count * STRIDE + PIGMENT] *= THINNING;
        links[count++] = 1;
      }
      for (let field = 0; field < STRIDE; field++) refined[count * STRIDE + field] = vertices[to + field];
      links[count++] = Number(shows);
    }
    this.vertices = refined;
    this.joined = links;
    this.vertexCount = count;
  }

  private isLong(from: number, to: number): boolean {
    let length2 = 0;
    for (let axis = 0; axis < 3; axis++) length2 += (this.vertices[to + axis] - this.vertices[from + axis]) ** 2;
    return length2 > LONGEST_STEP ** 2;
  }
}
