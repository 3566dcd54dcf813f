import { BODY, distance, MELT, MELTED, NORMAL, PIGMENT, STRIDE } from './vertex';

const LONGEST_STEP = 0.08;
/** The power by which a hairline pales as it stretches, and a strand of a core. At 1 it would keep its pigment exactly. */
const [HAIR_THINNING, STRAND_THINNING] = [0.25, 0.85];
/** Uncapped, a thread that is bunched up turns into a speck. */
const MOST_THICKENING = 1.1;

/** Plain lines of ink. Bundled, they make a core; alone, they keep a stem whole when its sheets are pinched thin. */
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
      if (shows && count + vertexCount - vertex < capacity && distance(vertices, vertex - 1, vertex) > LONGEST_STEP) {
        const before = joined[vertex - 1] ? from - STRIDE : from;
        const after = joined[vertex + 1] ? to + STRIDE : to;
        for (let field = 0; field < STRIDE; field++) {
          const middle = (vertices[from + field] + vertices[to + field]) / 2;
          const bow = field < 3 ? (2 * middle - vertices[before + field] - vertices[after + field]) / 16 : 0;
          refined[count * STRIDE + field] = middle + bow;
        }

        links[count++] = 1;
      }
      for (let field = 0; field < STRIDE; field++) refined[count * STRIDE + field] = vertices[to + field];
      links[count++] = Number(shows);
    }
    this.vertices = refined;
    this.joined = links;
    this.vertexCount = count;
  }

  /** The length of thread that each vertex stands for. */
  spans(): Float32Array {
    const spans = new Float32Array(this.vertexCount).fill(1e-9);
    for (let vertex = 1; vertex < this.vertexCount; vertex++) {
      const step = this.joined[vertex] && distance(this.vertices, vertex - 1, vertex);
      spans[vertex - 1] += step;
      spans[vertex] += step;
    }
    return spans;
  }

  /** A thread has no normal, so that field takes its direction. */
  orient(): void {
    const { vertices, joined, vertexCount } = this;
    for (let vertex = 0; vertex < vertexCount; vertex++) {
      const [from, to] = [vertex - joined[vertex], vertex + joined[vertex + 1]];
      const length = distance(vertices, from, to);
      for (let axis = 0; axis < 3; axis++) {
        vertices[vertex * STRIDE + NORMAL + axis] =
          (vertices[to * STRIDE + axis] - vertices[from * STRIDE + axis]) / length;
      }
    }
  }

  /** Pales each part by how much it has stretched since it had those spans. */
  thin(before: Float32Array): void {
    this.spans().forEach((span, vertex) => {
      const power = this.vertices[vertex * STRIDE + BODY] ? STRAND_THINNING : HAIR_THINNING;
      this.vertices[vertex * STRIDE + PIGMENT] *= Math.min(before[vertex] / span, MOST_THICKENING) ** power;
    });
  }
}
