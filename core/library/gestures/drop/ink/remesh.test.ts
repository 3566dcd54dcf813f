import { describe, expect, it } from 'vitest';
import { TAU } from '../../../../basics/math/scalar';
import { coarsen } from './coarsen';
import { refine } from './refine';
import { nextCorner, Sheets } from './Sheets';
import { PIGMENT, STRIDE } from './vertex';

/** An open cylinder of radius 1 and height 1. */
function cylinder(columns, rows) {
  const points = new Float32Array(columns * (rows + 1) * STRIDE);
  for (let index = 0; index < columns * (rows + 1); index++) {
    const angle = (TAU * index) / columns;
    points.set([Math.cos(angle), Math.floor(index / columns) / rows, Math.sin(angle)], index * STRIDE);
    points[index * STRIDE + PIGMENT] = 1;
  }
  const sheets = new Sheets(20_000);
  sheets.addTube(points, columns);
  sheets.measure();
  return sheets;
}

const pigmentOf = ({ masses, cornerCount }) => masses.subarray(0, cornerCount / 3).reduce((sum, mass) => sum + mass);

/** The heights of the edges that have no twin. */
function borderHeights(sheets) {
  const { corners, vertices, cornerCount } = sheets;
  sheets.link();
  const open = corners
    .subarray(0, cornerCount)
    .filter((from, corner) => sheets.findEdge(corners[nextCorner(corner)], from) < 0);
  return [...open].map((vertex) => vertices[vertex * STRIDE + 1]);
}

describe('remeshing a sheet', { timeout: 60_000 }, () => {
  it('refines onto the curve, without tearing it or losing pigment', () => {
    const sheets = cylinder(16, 3);
    const [corners, pigment] = [sheets.cornerCount, pigmentOf(sheets)];
    refine(sheets, 1, 6);
    expect(sheets.cornerCount).toBeGreaterThan(3 * corners);
    expect(pigmentOf(sheets) / pigment).toBeCloseTo(1, 4);
    for (const height of borderHeights(sheets)) expect(Math.abs(height - 0.5)).toBeCloseTo(0.5, 2);
    // A chord's middle would lie at 0.981.
    for (let at = 0; at < sheets.vertexCount * STRIDE; at += STRIDE) {
      expect(Math.hypot(sheets.vertices[at], sheets.vertices[at + 2])).toBeGreaterThan(0.993);
    }
  });

  it('coarsens without tearing it or bleaching it', () => {
    const sheets = cylinder(200, 30);
    const [corners, pigment] = [sheets.cornerCount, pigmentOf(sheets)];
    for (let pass = 0; pass < 4; pass++) coarsen(sheets, 1);
    expect(sheets.cornerCount).toBeLessThan(0.7 * corners);
    // A little goes with the borders, which draw in.
    expect(Math.abs(pigmentOf(sheets) / pigment - 1)).toBeLessThan(0.02);
    for (const height of borderHeights(sheets)) expect(Math.abs(height - 0.5)).toBeGreaterThan(0.4);
  });
});
