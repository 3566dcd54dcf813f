import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, hashSeed } from '../../basics/math/random';
import {
  createTexture,
  drawTexture,
  harmonise,
  textureHeights,
  textureInk,
  textureNormals,
  TEXTURES,
  textureSvg,
  wanderingPath,
} from '../../entries/textures';
import { cellsOf } from './crackle/cells';
import { growCracks, MAX_NODES } from './crackle/growCracks';
import { contours } from './drawing/contours';
import { Field } from './drawing/Field';
import { worldOf } from './drawing/world';
import { dressLoom } from './weave/dressLoom';
import { Years } from './wood/Years';

const SQUARE = { width: 800, height: 800 };

function input(kind, params, seed = 1) {
  const settings = createTexture({ kind, params });
  const stream = (step) => createRandom(hashSeed(seed, step));
  return { params: settings.params, harmony: harmonise(settings.palette, seed), world: SQUARE, stream };
}

const flawless = (kind) =>
  Object.fromEntries(TEXTURES.find(({ name }) => name === kind).flaws.map((name) => [name, 0]));
const spread = (values) => Math.max(...values) - Math.min(...values);
const gaps = (places) => places.slice(1).map((place, i) => place - places[i]);

function areaOf(loop) {
  let twice = 0;
  for (let i = 0; i < loop.length; i += 2) twice += loop.at(i - 2) * loop[i + 1] - loop[i] * loop.at(i - 1);
  return Math.abs(twice) / 2;
}

describe('a weave', () => {
  it.each([
    ['plain', '101010'],
    ['twill', '110110'],
    ['basket', '110011'],
    ['satin', '011110'],
  ])('in %s follows its draft, with one thread on top at each crossing', (pattern, draft) => {
    const [warp, weft] = dressLoom(input('weave', { pattern }));
    expect(warp.threads[0].lifts.slice(0, 6).join('')).toBe(draft);
    const tops = warp.threads.flatMap(({ lifts }, x) => [...lifts].map((lift, y) => lift + weft.threads[y].lifts[x]));
    expect(new Set(tops)).toEqual(new Set([1]));
  });

  it('is exact without flaws', () => {
    for (const { threads } of dressLoom(input('weave', flawless('weave')))) {
      expect(threads.map(({ places }) => [...new Set(places)])).toEqual(threads.map((_, i) => [20 * i + 10]));
      expect(spread(threads.flatMap(({ widths }) => [...widths]))).toBe(0);
    }
  });
});

describe('a crackle', () => {
  it('grows from 20 to 30 sources, and closes cells that fill the tile', () => {
    for (const seed of [1, 2, 3]) {
      const cracks = growCracks(input('crackle', {}, seed));
      const sources = new Set(cracks.filter(({ rank }) => rank === 0).map(({ nodes }) => nodes[0]));
      expect(sources.size).toBeGreaterThanOrEqual(20);
      expect(sources.size).toBeLessThanOrEqual(30);
      expect(cellsOf(cracks).reduce((sum, cell) => sum + areaOf(cell), 0) / 800 ** 2).toBeCloseTo(1, 1);
    }
  });

  it('stops at its limit of nodes, however dense it is asked to be', () => {
    const usual = input('crackle', {});
    const cracks = growCracks({ ...usual, params: { ...usual.params, density: 2.2 } });
    const { size } = new Set(cracks.flatMap(({ nodes }) => nodes));
    expect(size).toBeLessThanOrEqual(MAX_NODES);
    expect(size).toBeGreaterThan(0.9 * MAX_NODES);
  });

  it('has even lines and no chips or specks without flaws', () => {
    const { layers } = drawTexture(createTexture({ kind: 'crackle', params: flawless('crackle') }), SQUARE);
    const marks = Object.fromEntries(layers.map(({ role, marks }) => [role, marks]));
    expect([...marks.chips, ...marks.specks, ...marks.glaze]).toEqual([]);
    expect(new Set(marks['main-cracks'].flatMap(({ pressures }) => pressures))).toEqual(new Set([1]));
  });
});

describe('wood', () => {
  const age = new Field(SQUARE, { width: 4, height: 4 }, (x, y) => Math.hypot(x - 400, y - 400) / 20);

  it('has even years without flaws, and late wood over 15 to 25% of each with them', () => {
    const [even, uneven] = [0, 1].map((irregularity) => new Years(createRandom(1), age, 40, irregularity).rings);
    expect(spread(gaps(even.map(({ from }) => from)))).toBe(0);
    expect(spread(gaps(uneven.map(({ from }) => from)))).toBeGreaterThan(1);
    expect(uneven.filter(({ late }) => late < 0.15 || late > 0.25)).toEqual([]);
  });

  it('finds the edge of a ring', () => {
    const [[, hole]] = contours(age, [10]);
    expect(areaOf(hole) / (Math.PI * 200 ** 2)).toBeCloseTo(1, 2);
  });
});

it.each(TEXTURES)('$name finishes with any settings, at any aspect, within its ranges', ({ name, params }) => {
  const anyValue = (spec) =>
    spec.kind === 'choice'
      ? fc.constantFrom(...Object.keys(spec.options))
      : fc.constantFrom(spec.min, spec.default, spec.max);
  const anyParams = fc.record(Object.fromEntries(Object.entries(params).map(([key, spec]) => [key, anyValue(spec)])));
  const sizes = [
    [1, 1],
    [40, 30],
    [2, 160],
  ];
  const property = fc.property(anyParams, fc.maxSafeInteger(), (params, seed) => {
    const [width, height] = sizes.pop();
    const size = { width, height };
    const drawing = drawTexture(createTexture({ kind: name, seed, params, palette: ['#000'] }), size);
    const { ink, arrival } = textureInk(drawing, size);
    for (const map of [textureHeights(drawing, size), ink, arrival])
      expect(map.filter((value) => !(value >= 0 && value <= 1))).toHaveLength(0);
    const isFinite = (mark) =>
      (mark.points ?? mark.matrix ?? mark.loops[0]).every(Number.isFinite) && mark.opacity <= 1;
    expect(drawing.layers.flatMap(({ marks }) => marks).find((mark) => !isFinite(mark))).toBeUndefined();
  });
  fc.assert(property, { seed: 7, numRuns: sizes.length, endOnFailure: true });
});

it('refuses a size past the limit, and bounds the work in a long strip', () => {
  expect(() => drawTexture(createTexture({ kind: 'wood' }), { width: 8193, height: 10 })).toThrow(/1 to 8192/);
  const { width, height } = worldOf({ width: 8192, height: 1 });
  expect(width * height).toBe(4 * 800 ** 2);
});

it('writes the same vectors from the same seed, in groups and with no picture inside', () => {
  const [svg, again] = [1, 1].map((seed) =>
    textureSvg(createTexture({ kind: 'weave', seed, params: { density: 12 } }), SQUARE),
  );
  expect(svg === again).toBe(true);
  expect(svg.match(/(?<=^<g id=")[a-z-]+(?=")/gm)).toEqual([
    'ground',
    'warp',
    'weft',
    'weft-floats',
    'warp-floats',
    'light',
    'fuzz',
  ]);
  expect(svg).not.toMatch(/<image|NaN|undefined/);
});

it.each(TEXTURES)('$name is cut from its square at any other shape, unless it is refitted', ({ name }) => {
  const texture = createTexture({ kind: name, params: name === 'weave' ? { density: 12 } : {} });
  const [square, wide, refitted] = [SQUARE, { width: 640, height: 360 }, { width: 640, height: 360, refit: true }].map(
    (size) => textureSvg(texture, size),
  );
  const marksOf = (svg) => svg.slice(svg.indexOf('</g>', svg.indexOf('id="ground"')));
  expect([marksOf(wide) === marksOf(square), marksOf(refitted) === marksOf(square)]).toEqual([true, false]);
  expect(wide).toContain('viewBox="0 175 800 450"');
});

it.each([
  ['weave', { density: 12 }, 4],
  ['weave', { density: 12, tone: 1 }, 6],
  ['wood', {}, 6],
  ['crackle', { tone: 1 }, 6],
])('%s %j shows each of %i colours of your own', (kind, params, count) => {
  const palette = ['#000', '#333', '#666', '#999', '#ccc', '#fff'].slice(0, count);
  // As light as the grey that it replaces, and the only colour that is not grey.
  const greens = ['#001000', '#104010', '#308030', '#50c050', '#90f090', '#e0ffe0'];
  const greenness = (hex) => parseInt(hex.slice(3, 5), 16) - parseInt(hex.slice(5), 16);
  for (const index of [0, 2, 3, 4].filter((index) => index < count && (index || kind === 'weave'))) {
    const { ground, layers } = drawTexture(
      createTexture({ kind, params, palette: palette.with(index, greens[index]) }),
      SQUARE,
    );
    const colours = layers
      .flatMap(({ marks }) => marks)
      .flatMap(({ colour, opacity }) => (opacity > 0.3 && colour) || []);
    expect(
      Math.max(...[ground, ...new Set(colours)].map(greenness)) / greenness(greens[index]),
      `colour ${index}`,
    ).toBeGreaterThan(0.3);
  }
});

it('points normals downhill, with green up for OpenGL and down for DirectX', () => {
  const size = { width: 3, height: 3 };
  // It rises to the right and to the bottom, so it faces left and up.
  const slope = { ...size, depth: 1, tiles: false, heights: () => Float32Array.of(0, 1, 2, 1, 2, 3, 2, 3, 4) };
  expect([...textureNormals(slope, size, 'opengl').slice(16, 20)]).toEqual([54, 201, 201, 255]);
  expect([...textureNormals(slope, size, 'directx').slice(16, 20)]).toEqual([54, 54, 201, 255]);
});

it('walks straight with no turn, and strays further with more', () => {
  const strays = [0, 0.1, 0.3].map((turn) => spread(wanderingPath(5, turn).map(([, y]) => y)));
  expect(strays[0]).toBe(0);
  expect(strays[2]).toBeGreaterThan(2 * strays[1]);
  expect(strays[2]).toBeLessThan(0.3);
});
