import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import type * as Craft from './lab/craft.page';
import { type Lab, openLab } from './lab/openLab';

const SIZE = { width: 400, height: 300 };
const TILING = {
  twill: { kind: 'weave', params: { pattern: 'twill', contrast: 0.6 } },
  crackle: { kind: 'crackle' },
  plank: { kind: 'wood', params: { knots: 3 } },
};
const END_GRAIN = { kind: 'wood', params: { cut: 'end' } };
const TEXTURES = { ...TILING, 'end grain': END_GRAIN };

let lab: Lab<typeof Craft>;
test.beforeAll(async () => {
  lab = await openLab('e2e/lab/craft.page.ts');
});
test.afterAll(() => lab.close());

/** For each column, or each row, how much its green differs from that of the one so many before it, round the tile. */
function steps(file: Uint8Array, axis: 'x' | 'y', shift = 1): number[] {
  const { width, height, channels, data } = decode(file);
  const [count, breadth] = axis === 'x' ? [width, height] : [height, width];
  const green = (at, across) => data[channels * (axis === 'x' ? across * width + at : at * width + across) + 1];
  return Array.from({ length: count }, (_, at) => {
    let sum = 0;
    for (let across = 0; across < breadth; across++)
      sum += Math.abs(green(at, across) - green((at + count - shift) % count, across));
    return sum / breadth;
  });
}

/** The step across the tile's edge, against the largest step inside it. */
function seam(file: Uint8Array, axis: 'x' | 'y'): number {
  const [edge, ...inside] = steps(file, axis);
  return edge / Math.max(...inside);
}

const same = (a: Uint8Array, b: Uint8Array) => Buffer.from(a).equals(b);

for (const [name, fields] of Object.entries(TEXTURES))
  test(`${name} comes back from its seed, and its SVG matches its PNG`, async () => {
    const first = await lab.call('png', fields, SIZE);
    const other = await lab.call('png', { ...fields, seed: 2 }, SIZE);
    expect(same(first, await lab.call('png', fields, SIZE))).toBe(true);
    expect(same(decode(first).data as Uint8Array, decode(other).data as Uint8Array)).toBe(false);
    const size = { width: 600, height: 600 };
    const difference = await lab.call('svgDifference', fields, fields, size);
    expect(difference).toBeLessThan(4);
  });

test('the SVG of another seed does not match', async () => {
  expect(await lab.call('svgDifference', TILING.plank, { ...TILING.plank, seed: 2 }, SIZE)).toBeGreaterThan(6);
});

test('tiles have no seam, in colour or in normals', async () => {
  for (const [name, fields] of Object.entries(TILING))
    for (const map of ['color', 'normal'] as const) {
      const file = await lab.call('png', fields, { ...SIZE, refit: true }, { map });
      for (const axis of ['x', 'y'] as const) expect.soft(seam(file, axis), `${name} ${map} ${axis}`).toBeLessThan(1.1);
    }
  expect(seam(await lab.call('png', END_GRAIN, SIZE), 'x')).toBeGreaterThan(1.1);
});

test('every map of a wide or tall picture is the middle of the square', async () => {
  const sized = async (width, height, map) => decode(await lab.call('png', TILING.crackle, { width, height }, { map }));
  for (const [map, width, height] of [
    ['color', 64, 36],
    ['alpha', 36, 64],
    ['height', 36, 64],
    ['normal', 64, 36],
  ] as const) {
    const [{ data, channels }, cut] = [await sized(64, 64, map), await sized(width, height, map)];
    const isKept = (at) => Math.abs((at % 64) - 31.5) < width / 2 && Math.abs((at >> 6) - 31.5) < height / 2;
    expect([...cut.data].join() === data.filter((_, at) => isKept(Math.floor(at / channels))).join(), map).toBe(true);
  }
});

test('a weave without flaws repeats exactly', async () => {
  const size = { width: 400, height: 400 };
  const exact = await lab.call('png', { kind: 'weave', params: { irregularity: 0, bend: 0, slubs: 0, fuzz: 0 } }, size);
  const flawed = await lab.call('png', { kind: 'weave' }, size);
  for (const axis of ['x', 'y'] as const) {
    expect(Math.max(...steps(exact, axis, 20))).toBeLessThan(0.6);
    expect(Math.min(...steps(flawed, axis, 20))).toBeGreaterThan(3);
  }
});

test('heights take 16 bits, cracks stand alone, and frames grow to the finished picture', async () => {
  const heights = decode(await lab.call('png', TILING.crackle, SIZE, { map: 'height' }));
  expect(heights).toMatchObject({ ...SIZE, depth: 16, channels: 1 });
  expect(new Set(heights.data).size).toBeGreaterThan(10_000);

  const alphas = decode(await lab.call('png', TILING.crackle, SIZE, { map: 'alpha' })).data.filter(
    (_, i) => i % 4 === 3,
  );
  expect(alphas.filter((alpha) => alpha === 0).length / alphas.length).toBeGreaterThan(0.5);
  expect(alphas.filter((alpha) => alpha > 128).length).toBeGreaterThan(200);

  const frames = await lab.call('frames', TILING.crackle, SIZE, 4);
  const detail = frames.map((file) => steps(file, 'x').reduce((sum, step) => sum + step));
  for (let i = 1; i < frames.length; i++) expect(detail[i]).toBeGreaterThan(detail[i - 1]);
  expect(same(frames[3], await lab.call('png', TILING.crackle, SIZE))).toBe(true);
});
