import { describe, expect, it } from 'vitest';
import { TAU } from '../../../../basics/math/scalar';
import { coarsen } from './coarsen';
import { InkMesh, nextCorner } from './InkMesh';
import { refine } from './refine';
import { PIGMENT, STRIDE } from './vertex';

/** An open cylinder of radius 1 and height 1. */
function cylinder(columns, rows) {
  const points = new Float32Array(columns * (rows + 1) * STRIDE);
  for (let index = 0; index < columns * (rows + 1); index++) {
    const angle = (TAU * index) / columns;
    points.set([Math.cos(angle), Math.floor(index / columns) / rows, Math.sin(angle)], index * STRIDE);
    points[index * STRIDE + PIGMENT] = 1;
  }
  const mesh = new InkMesh(20_000);
  mesh.addTube(points, columns);
  mesh.measure();
  return mesh;
}

const pigmentOf = ({ masses, cornerCount }) => masses.subarray(0, cornerCount / 3).reduce((sum, mass) => sum + mass);

/** The heights of the edges that have no twin. */
function borderHeights(mesh) {
  const { corners, vertices, cornerCount } = mesh;
  mesh.link();
  const open = corners
    .subarray(0, cornerCount)
    .filter((from, corner) => mesh.findEdge(corners[nextCorner(corner)], from) < 0);
  return [...open].map((vertex) => vertices[vertex * STRIDE + 1]);
}

describe('remeshing a sheet', { timeout: 60_000 }, () => {
  it('refines onto the curve, without tearing it or losing pigment', () => {
    const mesh = cylinder(16, 3);
    const [corners, pigment] = [mesh.cornerCount, pigmentOf(mesh)];
    refine(mesh, 1, 6);
    expect(mesh.cornerCount).toBeGreaterThan(3 * corners);
    expect(pigmentOf(mesh) / pigment).toBeCloseTo(1, 4);
    for (const height of borderHeights(mesh)) expect(Math.abs(height - 0.5)).toBeCloseTo(0.5, 2);
    // A chord's middle would lie at 0.981.
    for (let at = 0; at < mesh.vertexCount * STRIDE; at += STRIDE) {
      expect(Math.hypot(mesh.vertices[at], mesh.vertices[at + 2])).toBeGreaterThan(0.993);
    }
  });

  it('coarsens without tearing it or bleaching it', () => {
    const mesh = cylinder(200, 30);
    const [corners, pigment] = [mesh.cornerCount, pigmentOf(mesh)];
    for (let pass = 0; pass < 4; pass++) coarsen(mesh, 1);
    expect(mesh.cornerCount).toBeLessThan(0.7 * corners);
    // A little goes with the borders, which draw in.
    expect(Math.abs(pigmentOf(mesh) / pigment - 1)).toBeLessThan(0.02);
    for (const height of borderHeights(mesh)) expect(Math.abs(height - 0.5)).toBeGreaterThan(0.4);
  });
});
