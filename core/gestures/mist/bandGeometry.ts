import { BufferAttribute, type BufferGeometry, PlaneGeometry } from 'three';

const COLUMNS = 72;
const ROWS = 14;

/** A grid over the unit square about the origin, as a `vec2 position`. */
export function bandGeometry(): BufferGeometry {
  const plane = new PlaneGeometry(1, 1, COLUMNS, ROWS).deleteAttribute('normal').deleteAttribute('uv');
  const corners = Float32Array.from(plane.getAttribute('position').array).filter((_, i) => i % 3 < 2);
  return plane.setAttribute('position', new BufferAttribute(corners, 2));
}
