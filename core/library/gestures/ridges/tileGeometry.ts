import { BufferAttribute, BufferGeometry } from 'three';
import type { DriedLayer } from './raster/paintSketch';

/** Two triangles for each inked tile of a print, over the unit square. Tiles share corners, so none can crack open. */
export function tileGeometry({
  runs,
  tileWidth,
  columns,
  rows,
}: Pick<DriedLayer, 'runs' | 'tileWidth' | 'columns' | 'rows'>): BufferGeometry {
  const positions: number[] = [];
  const known = new Map<number, number>();
  const corner = (column: number, row: number): number => {
    const key = row * (columns + 1) + column;
    if (!known.has(key)) known.set(key, positions.push(column / columns, row / rows) / 2 - 1);
    return known.get(key)!;
  };
  const indices: number[] = [];
  for (const [start, top, end, bottom] of runs) {
    for (let left = start; left < end; left += tileWidth) {
      const right = Math.min(left + tileWidth, end);
      const [topRight, bottomLeft] = [corner(right, top), corner(left, bottom)];
      indices.push(corner(left, top), topRight, bottomLeft, bottomLeft, topRight, corner(right, bottom));
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(Float32Array.from(positions), 2))
    .setIndex(indices);
}
