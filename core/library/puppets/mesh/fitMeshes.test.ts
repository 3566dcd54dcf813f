import fc from 'fast-check';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { noise2 } from '../../../basics/math/noise';
import { readDrawing } from '../import';
import { fitMesh } from './fitMeshes';
import { measureMesh } from './measureMesh';
import { nearestCells } from './outline/nearestCells';
import { distanceTo, segmentsOf } from './SegmentGrid';
import { refine } from './triangles/refine';
import { triangulate } from './triangles/triangulate';

const SAMPLES = '../shared/samples';

function picture(width, height, alphaAt, greyAt = () => 0) {
  const rgba = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      rgba.set([...Array(3).fill(greyAt(x, y)), 255 * Number(alphaAt(x, y))], 4 * (y * width + x));
  }
  return { width, height, rgba };
}

function meshOf(states, { scale = 1, detail = 1, pivots = [] } = {}) {
  const pictures = Object.fromEntries([states].flat().map((state, index) => [index, state]));
  const cut = {
    id: 'part',
    states: Object.keys(pictures).map((source) => ({ source, x: 0, y: 0 })),
    scale,
    detail,
    pivots,
  };
  const mesh = fitMesh(cut, pictures);
  return { ...mesh, figures: measureMesh(mesh, cut, pictures) };
}

const groups = (flat, size) =>
  Array.from({ length: flat.length / size }, (_, at) => [...flat.slice(size * at, size * at + size)]);
const edgeKey = ([a, b]) => `${Math.min(a, b)} ${Math.max(a, b)}`;

/** How many triangles use each edge. */
function edgeUses({ triangles }) {
  const uses = new Map();
  for (const [a, b, c] of groups(triangles, 3)) {
    for (const key of [
      [a, b],
      [b, c],
      [c, a],
    ].map(edgeKey))
      uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  return uses;
}

/** Islands less holes, by Euler's formula. */
const eulerNumber = (mesh) => mesh.points.length / 2 - edgeUses(mesh).size + mesh.triangles.length / 3;

function sides({ points, triangles }, [x, y]) {
  const vertices = groups(points, 2);
  return groups(triangles, 3).map((corners) =>
    corners.map((corner, at) => {
      const [[ax, ay], [bx, by]] = [vertices[corner], vertices[corners[(at + 1) % 3]]];
      return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    }),
  );
}
const holds = (mesh, point) => sides(mesh, point).some((three) => three.every((side) => side >= 0));

function expectSound(mesh, leastAngle = 20, coverage = 0.999) {
  const uses = edgeUses(mesh);
  const bare = [...uses].flatMap(([key, count]) => (count === 1 ? key : []));
  expect(groups(mesh.outline, 2).map(edgeKey).sort()).toEqual(bare.sort());
  expect(groups(mesh.inner, 2).filter((edge) => uses.get(edgeKey(edge)) !== 2)).toEqual([]);
  expect(sides(mesh, [0, 0]).filter(([a, b, c]) => !(a + b + c > 0))).toEqual([]);
  expect(mesh.figures.minAngle).toBeGreaterThanOrEqual(leastAngle);
  expect(mesh.figures.coverage).toBeGreaterThanOrEqual(coverage);
}

const within = (x, y, left, top, right, bottom) => x >= left && x < right && y >= top && y < bottom;

describe('the outline', () => {
  it.each([1, 2, 3, 8])('keeps islands apart across a gap of %i px', (gap) => {
    const mesh = meshOf(picture(100, 50, (x) => x < 45 || x >= 45 + gap));
    expectSound(mesh);
    expect(eulerNumber(mesh)).toBe(2);
  });

  it.each([2, 3, 20])('keeps a hole %i px across', (side) => {
    const mesh = meshOf(picture(60, 60, (x, y) => !within(x, y, 20, 20, 20 + side, 20 + side)));
    expectSound(mesh);
    expect(eulerNumber(mesh)).toBe(0);
  });

  it('follows a narrow notch to its end, and leaves a small margin elsewhere', () => {
    const mesh = meshOf(picture(80, 80, (x, y) => !within(x, y, 38, 0, 42, 60)));
    expectSound(mesh);
    expect([10, 30, 54].filter((y) => holds(mesh, [39.6, y]) && holds(mesh, [40.4, y]))).toEqual([]);
    expect([holds(mesh, [40, 80.3]), holds(mesh, [40, 86])]).toEqual([true, false]);
  });

  it('is the union of all states', () => {
    const mesh = meshOf([picture(90, 40, (x) => x < 50), picture(90, 40, (x) => x > 40)]);
    expectSound(mesh, 20, 1);
    expect(eulerNumber(mesh)).toBe(1);
  });

  it('holds a wash that is too pale to be ink, alone or apart from the ink', () => {
    for (const ink of [0, 1]) {
      const mesh = meshOf(picture(100, 40, (x) => (x < 30 ? ink : x > 60 ? 0.05 : 0)));
      expectSound(mesh);
      expect(holds(mesh, [80, 20])).toBe(true);
    }
  });

  it('makes no polygon of a speck, nor of nothing', () => {
    const isSpeck = (x, y) => x === 90 && y === 20;
    expect(eulerNumber(meshOf(picture(100, 40, (x, y) => x < 40 || isSpeck(x, y))))).toBe(1);
    expect(meshOf(picture(100, 40, isSpeck)).triangles).toHaveLength(0);
    expect(meshOf(picture(9, 9, () => 0)).triangles).toHaveLength(0);
  });
});

it('lays inner lines along edges of colour, and makes vertices of the pivots inside', () => {
  const disc = picture(
    160,
    160,
    () => 1,
    (x, y) => (Math.hypot(x - 80, y - 80) < 45 ? 230 : 40),
  );
  const mesh = meshOf(disc, {
    pivots: [
      [30.25, 41.5],
      [400, 20],
      [30.25, 41.5],
    ],
  });
  expectSound(mesh);
  const vertices = groups(mesh.points, 2);
  const radii = [...mesh.inner].map((vertex) => Math.hypot(vertices[vertex][0] - 80.5, vertices[vertex][1] - 80.5));
  expect(radii.length).toBeGreaterThan(20);
  expect(Math.max(...radii.map((radius) => Math.abs(radius - 45)))).toBeLessThan(3);
  expect(vertices.filter(([x, y]) => (x === 30.25 && y === 41.5) || x > 200)).toEqual([[30.25, 41.5]]);
});

it('gives more triangles for more detail or more of the screen, and leaves the pixels alone', () => {
  const blob = picture(400, 400, (x, y) => Math.hypot(x - 200, y - 200) < 190);
  const before = blob.rgba.slice();
  const [small, large, fine] = [{ scale: 0.5 }, {}, { detail: 2 }].map(
    (options) => meshOf(blob, options).figures.triangles,
  );
  expect([large > 2 * small, fine > 2 * large]).toEqual([true, true]);
  expect(Buffer.compare(blob.rgba, before)).toBe(0);
});

it('meshes any shape soundly, ragged dry brush among them', () => {
  const shapes = fc.record({
    seed: fc.integer({ min: 0, max: 999 }),
    across: fc.integer({ min: 2, max: 40 }),
    down: fc.integer({ min: 2, max: 20 }),
    grit: fc.constantFrom(0, 0.5),
    scale: fc.constantFrom(0.37, 1, 3),
  });
  const check = ({ seed, across, down, grit, scale }) => {
    const field = (x, y) =>
      noise2(seed + x / across, y / down) + grit * noise2(x / 1.7, seed + y / 1.7) + 0.5 - x / 130;
    const art = picture(
      130,
      70,
      (x, y) => field(x, y) > 0,
      (x, y) => 250 * Number(noise2(x / 25, seed + y / 25) > 0),
    );
    expectSound(meshOf(art, { scale, pivots: [[seed / 8, 33]] }), 15, 0.98);
  };
  fc.assert(fc.property(shapes, check), { seed: 8, numRuns: 40 });
});

it('keeps the whole length of every constraint as edges', () => {
  const outline = segmentsOf([
    [0, 0],
    [90, 0],
    [90, 40],
    [45, 8],
    [0, 40],
  ]);
  const inner = [
    [
      [4, 4],
      [12, 20],
    ],
  ] as const;
  const mesh = triangulate({ outline, inner, vertices: [] });
  refine(mesh, 12);
  for (const segment of [...outline, ...inner]) {
    const on = [...mesh.kinds.keys()].filter(
      (edge) =>
        mesh.kinds[edge] !== 'free' &&
        edge > mesh.twins[edge] &&
        [mesh.from(edge), mesh.to(edge)].every((end) => distanceTo(segment, end) < 1e-9),
    );
    const lengthOf = ([a, b]) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    expect(on.reduce((sum, edge) => sum + lengthOf([mesh.from(edge), mesh.to(edge)]), 0)).toBeCloseTo(
      lengthOf(segment),
    );
  }
});

it('finds the nearest marked cell exactly', () => {
  const check = (marks: number[]) => {
    const { distance } = nearestCells(
      Uint8Array.from({ length: 17 * 11 }, (_, cell) => Number(marks.includes(cell))),
      17,
    );
    const apart = (a, b) => Math.hypot((a % 17) - (b % 17), Math.floor(a / 17) - Math.floor(b / 17));
    expect([...distance]).toEqual(
      [...distance.keys()].map((cell) => Math.fround(Math.min(...marks.map((mark) => apart(cell, mark))))),
    );
  };
  fc.assert(fc.property(fc.array(fc.nat(17 * 11 - 1)), check), { seed: 1, numRuns: 50 });
});

it.skipIf(!existsSync(SAMPLES))('meets its figures on every sample (needs ../shared/samples)', () => {
  const files = ['psd', 'puppet/dragon/parts'].flatMap((folder) =>
    readdirSync(`${SAMPLES}/${folder}`).map((name) => ({ name, bytes: readFileSync(`${SAMPLES}/${folder}/${name}`) })),
  );
  const parts = files.flatMap((file) => readDrawing([file]).parts.flatMap((part) => part.picture ?? []));
  expect(parts.length).toBeGreaterThan(30);
  for (const part of parts) expectSound(meshOf(part));
});
