import type { Crack } from './growCracks';
import type { Node } from './Nodes';

/** One step along a crack, in one direction. */
interface Edge {
  readonly to: Node;
  readonly dx: number;
  readonly dy: number;
  back?: Edge;
  isWalked: boolean;
}

/** The way on from an edge that keeps its cell on the right: the next one round from the way back. */
function onward(edge: Edge, ways: readonly Edge[]): Edge {
  const back = ways.indexOf(edge.back!);
  return ways[(back + ways.length - 1) % ways.length];
}

/** The outlines of the cells that the cracks close. One that crosses the tile's edge runs on beyond it. */
export function cellsOf(cracks: readonly Crack[]): number[][] {
  const ways = new Map<Node, Edge[]>();
  const link = (from: Node, to: Node, dx: number, dy: number): Edge => {
    const edge = { to, dx, dy, back: undefined, isWalked: false };
    if (!ways.get(from)?.push(edge)) ways.set(from, [edge]);
    return edge;
  };
  for (const { nodes, walker } of cracks)
    for (let i = 1; i < nodes.length; i++) {
      const dx = walker.points[2 * i] - walker.points[2 * i - 2];
      const dy = walker.points[2 * i + 1] - walker.points[2 * i - 1];
      const edge = link(nodes[i - 1], nodes[i], dx, dy);
      edge.back = link(nodes[i], nodes[i - 1], -dx, -dy);
      edge.back.back = edge;
    }
  for (const edges of ways.values())
    if (edges.length > 2) edges.sort((a, b) => Math.atan2(a.dy, a.dx) - Math.atan2(b.dy, b.dx));

  const cells: number[][] = [];
  ways.forEach((edges, node) => {
    for (let edge of edges) {
      const loop: number[] = [];
      let { x, y } = node;
      let area = 0;
      for (; !edge.isWalked; edge = onward(edge, ways.get(edge.to)!)) {
        edge.isWalked = true;
        area += x * edge.dy - y * edge.dx;
        loop.push((x += edge.dx), (y += edge.dy));
      }
      // A walk that goes right round the tile, or round the outside of an island, closes no cell.
      if (area > 0 && Math.abs(x - node.x) + Math.abs(y - node.y) < 1) cells.push(loop);
    }
  });
  return cells;
}
