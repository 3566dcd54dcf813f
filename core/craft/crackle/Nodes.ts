import type { Size } from '../drawing/Drawing';
import { modulo, nearestOffset } from '../drawing/world';

const BUCKET = 20;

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

  add(node: Node): void {
    this.count++;
    this.buckets[
      modulo(this.rowOf(node.y), this.rows) * this.columns + modulo(this.columnOf(node.x), this.columns)
    ].push(node);
  }

  /** The nearest within a radius. With a heading, given as a unit vector, only those that lie ahead count. */
  nearest(x: number, y: number, radius: number, aheadX = 0, aheadY = 0): Sighting | undefined {
    const { width, height } = this.world;
    const cone = aheadX || aheadY ? 0.3 : 0;
    let best: Sighting | undefined;
    let least = radius;
    for (let row = this.rowOf(y - radius); row <= this.rowOf(y + least); row++)
      for (let column = this.columnOf(x - least); column <= this.columnOf(x + least); column++)
        for (const node of this.buckets[modulo(row, this.rows) * this.columns + modulo(column, this.columns)]) {
          const dx = nearestOffset(node.x - x, width);
          const dy = nearestOffset(node.y - y, height);
          const distance = Math.sqrt(dx * dx + dy * dy);
          if (distance >= least || (cone && dx * aheadX + dy * aheadY <= cone * distance + 1e-6)) continue;
          least = distance;
          best = { node, dx, dy, distance };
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
