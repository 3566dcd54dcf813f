import type { Size } from '../drawing/Drawing';
import { modulo } from '../drawing/world';

const BUCKET = 16;
/** The cosine of the widest angle at which a node still lies ahead. */
const AHEAD = 0.35;

export interface Node {
  readonly x: number;
  readonly y: number;
  /** When a crack reached it. */
  readonly time: number;
}

/** The way to a node, which may lie across the tile's edge. */
export interface Sighting {
  readonly node: Node;
  readonly dx: number;
  readonly dy: number;
  readonly distance: number;
}

/** The points that cracks have passed through, on a tile whose edges meet. */
export class Nodes {
  count = 0;
  private readonly columns: number;
  private readonly rows: number;
  private readonly buckets: Node[][];

  constructor(private readonly world: Size) {
    this.columns = Math.round(world.width / BUCKET);
    this.rows = Math.round(world.height / BUCKET);
    this.buckets = Array.from({ length: this.columns * this.rows }, () => []);
  }

  add(x: number, y: number, time: number): Node {
    const node = { x: modulo(x, this.world.width), y: modulo(y, this.world.height), time };
    this.count++;
    this.buckets[(this.rowOf(node.y) % this.rows) * this.columns + (this.columnOf(node.x) % this.columns)].push(node);
    return node;
  }

  /** The nearest within a radius. With a heading, given as a unit vector, only those that lie ahead count. */
  nearest(x: number, y: number, radius: number, aheadX = 0, aheadY = 0): Sighting | undefined {
    const { columns, rows, world } = this;
    const isFacing = aheadX !== 0 || aheadY !== 0;
    let best: Sighting | undefined;
    let least = radius;
    for (let row = this.rowOf(y - radius); row <= this.rowOf(y + least); row++) {
      const tileRow = Math.floor(row / rows);
      for (let column = this.columnOf(x - least), last = this.columnOf(x + least); column <= last; column++) {
        const tileColumn = Math.floor(column / columns);
        const bucket = this.buckets[(row - tileRow * rows) * columns + column - tileColumn * columns];
        for (let i = 0; i < bucket.length; i++) {
          const dx = bucket[i].x + tileColumn * world.width - x;
          const dy = bucket[i].y + tileRow * world.height - y;
          const distance = Math.sqrt(dx * dx + dy * dy);
          if (distance >= least || (isFacing && dx * aheadX + dy * aheadY <= AHEAD * distance + 1e-6)) continue;
          least = distance;
          best = { node: bucket[i], dx, dy, distance };
        }
      }
    }
    return best;
  }

  private columnOf(x: number): number {
    return Math.floor((x * this.columns) / this.world.width);
  }

  private rowOf(y: number): number {
    return Math.floor((y * this.rows) / this.world.height);
  }
}
