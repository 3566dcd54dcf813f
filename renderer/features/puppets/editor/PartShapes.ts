import type { Affine } from '@moyun/core';
import { type PartMesh, uprightMesh } from '@moyun/core/puppet';
import { BufferAttribute, BufferGeometry } from 'three';

/** Each edge once. Neighbours run along the edge that they share in opposite directions. */
function edgesOf({ points, triangles }: PartMesh): Uint32Array {
  const [seen, edges] = [new Set<number>(), [] as number[]];
  triangles.forEach((from, corner) => {
    const to = triangles[corner % 3 === 2 ? corner - 2 : corner + 1];
    if (!seen.has(to * points.length + from)) edges.push(from, to);
    seen.add(from * points.length + to);
  });
  return Uint32Array.from(edges);
}

export type ShapeName = 'fill' | 'edges' | 'outline' | 'inner' | 'flipped';

/** One mesh on the GPU: its triangles and its lines, over one set of posed vertices. */
export class PartShapes {
  private readonly position: BufferAttribute;
  private readonly weight: BufferAttribute;
  private readonly shapes: Record<ShapeName, BufferGeometry>;

  constructor(
    private readonly mesh: PartMesh,
    toDrawing?: Affine,
  ) {
    this.position = new BufferAttribute(mesh.points.slice(), 2);
    this.weight = new BufferAttribute(new Float32Array(mesh.points.length / 2), 1);
    const over = (indices: Uint32Array): BufferGeometry =>
      new BufferGeometry().setAttribute('position', this.position).setIndex(new BufferAttribute(indices, 1));
    this.shapes = {
      fill: over(mesh.triangles)
        .setAttribute('rest', new BufferAttribute(uprightMesh(mesh, toDrawing).points, 2))
        .setAttribute('weight', this.weight),
      edges: over(edgesOf(mesh)),
      outline: over(mesh.outline),
      inner: over(mesh.inner),
      flipped: over(new Uint32Array(mesh.triangles.length)),
    };
  }

  shape(name: ShapeName): BufferGeometry {
    return this.shapes[name];
  }

  update(points: Float32Array, flipped: readonly number[], weights?: ArrayLike<number>): void {
    this.position.set(points).needsUpdate = true;
    if (weights) this.weight.set(weights).needsUpdate = true;
    if (!flipped.length) return;
    const corners = flipped.flatMap((triangle) => [...this.mesh.triangles.subarray(3 * triangle, 3 * triangle + 3)]);
    this.shapes.flipped.index!.set(corners).needsUpdate = true;
    this.shapes.flipped.setDrawRange(0, corners.length);
  }

  dispose(): void {
    for (const shape of Object.values(this.shapes)) shape.dispose();
  }
}
