import { expect, test } from '@playwright/test';
import { encode } from 'fast-png';
import type * as Puppet from './lab/puppet.page';
import { differingPixels, inkError, pixelAt } from './pictures/measure';
import { SMALL, usePictureLab } from './pictures/usePictureLab';
import { referenceVertices } from './support/referencePose';

const { lab, frames, digests, coldDigests } = usePictureLab<typeof Puppet>(undefined, 'e2e/lab/puppet.page.ts');

function block(width: number, height: number, colour: number[]): Uint8Array {
  return encode({
    width,
    height,
    data: Uint8Array.from({ length: 4 * width * height }, (_, at) => colour[at % 4] ?? 255),
  });
}

const [BLUE, GREEN] = [
  [30, 60, 200],
  [40, 160, 70],
];
test.beforeAll(() =>
  lab().call('useFiles', {
    'blue.png': block(200, 80, BLUE),
    'green.png': block(200, 80, GREEN),
    'flag.png': encode({
      width: 200,
      height: 80,
      data: Uint8Array.from(
        { length: 4 * 200 * 80 },
        (_, at) => (at % 800 < 240 && at < 32_000 ? GREEN : BLUE)[at % 4] ?? 255,
      ),
    }),
    'ribbon.png': block(300, 50, [20, 20, 20]),
  }),
);

const part = (id: string, x: number, y: number, ...sources: string[]) => ({
  id,
  x,
  y,
  states: sources.map((source) => ({ id: source, source: `${source}.png` })),
});
const keysOf = (...values: unknown[]) => values.map((value, time) => ({ time, value }));
const pieceOf = (rig: object, beat: object, params: object = {}) => ({
  resources: { puppets: { figure: rig } },
  shots: [
    {
      duration: 6,
      beats: [{ gesture: 'puppet', duration: 3, ...beat, params: { puppet: 'figure', entrance: 0, ...params } }],
    },
  ],
});

const DAB = { turn: 0, weight: 1, hardness: 0.3 };
const RIG = {
  width: 600,
  height: 400,
  parts: [part('arm', 40, 60, 'blue'), part('ribbon', 250, 200, 'ribbon')],
  bones: [
    { id: 'hip', from: [260, 224], to: [300, 100], part: 'ribbon' },
    { id: 'upper', from: [230, 97], to: [140, 113], parent: 'hip', part: 'arm' },
    { id: 'lower', from: [140, 113], to: [50, 91], parent: 'upper', part: 'arm', reaches: true },
  ],
  brushes: [
    {
      id: 'frill',
      parts: ['arm', 'ribbon'],
      dabs: [
        { ...DAB, at: [80, 90], radii: [120, 60], turn: 25, weight: 0.8 },
        { ...DAB, at: [480, 230], radii: [150, 90] },
        { ...DAB, at: [500, 240], radii: [50, 50], weight: 0.5, erases: true },
      ],
    },
    {
      id: 'hem',
      parts: ['arm'],
      dabs: [{ ...DAB, at: [60, 120], radii: [160, 160] }],
      root: { from: [200, 90], to: [60, 120] },
    },
  ],
  tails: [
    {
      id: 'wave',
      parts: ['ribbon'],
      line: [
        [280, 222],
        [530, 228],
      ],
      joints: 3,
    },
  ],
};
const MOTION = {
  duration: 3,
  curve: 'drift',
  params: { x: 0.45, y: 0.55, size: 0.8, rotation: 12, path: 'M0 0H1', travel: 0.5 },
  keys: {
    amplitude: keysOf(1, 0.4, 1.5, 1),
    'hip.turn': keysOf(0, 14, -9, 4),
    'hip.x': keysOf(0, -12, -20, -22),
    'lower.x': keysOf(0, 40, 55, 10),
    'lower.y': keysOf(0, -30, 25, 40),
    'frill.y': keysOf(0, 9, -7, 3),
    'hem.x': keysOf(5, -8, 2, 0),
    'wave.bend1': keysOf(0, 40, 70, -20),
    'wave.bend2': keysOf(0, 130, 190, 30),
    'wave.bend3': keysOf(0, 200, 330, -60),
  },
};
const MOVING = pieceOf(RIG, MOTION, MOTION.params);

test('vertices as drawn agree with an independent calculation to 0.01 px', async () => {
  const frame = { width: 1920, height: 1080 };
  for (const time of [0.37, 1.5, 2.21]) {
    const parts = await lab().call('drawnVertices', MOVING, { time, ...frame });
    expect(parts).toHaveLength(2);
    for (const [index, { drawn, ...mesh }] of parts.entries()) {
      const expected = referenceVertices(RIG, MOTION, time, frame, { ...mesh, id: RIG.parts[index].id });
      const misses = drawn.map(([x, y], at) => Math.hypot(x - expected[at][0], y - expected[at][1]));
      expect(misses.length).toBeGreaterThan(50);
      expect(Math.max(...misses), `${RIG.parts[index].id} at ${time} s`).toBeLessThan(0.01);
    }
  }
});

test('a moving puppet is the same played, sought or cold, in its colours and as ink', async () => {
  for (const pigment of ['own', 'ink']) {
    const piece = pieceOf(RIG, MOTION, { ...MOTION.params, pigment });
    const played = await digests(piece, [0.5, 0.53, 1.5, 5]);
    expect(new Set(played).size).toBe(4);
    expect(await digests(piece, [5, 0.53])).toEqual([played[3], played[1]]);
    expect(await coldDigests(piece, [1.5])).toEqual([played[2]]);
  }
});

const FACE = { width: 200, height: 80, parts: [part('face', 0, 0, 'blue', 'green')] };
const middleOf = (frame: Uint8Array) => pixelAt(frame, SMALL.width, SMALL.width / 2, SMALL.height / 2);
const distance = (a: number[], b: number[]) => Math.hypot(...a.map((value, at) => value - b[at]));

test('states switch, or blend without thinning', async () => {
  const keys = { 'face.state': keysOf('blue', 'green') };
  const [before, after] = (await frames(pieceOf(FACE, { keys }), [0.99, 1])).map(middleOf);
  expect([distance(before, BLUE), distance(after, GREEN)].every((miss) => miss < 12)).toBe(true);
  const [halfway] = (await frames(pieceOf(FACE, { keys }, { 'face.blend': 1 }), [1.5])).map(middleOf);
  expect(distance(halfway, [35, 110, 135])).toBeLessThan(12);
});

test('as ink it loses its hue, bleeds past its edge and takes the grain', async () => {
  const [bare] = await frames({ shots: [{ duration: 6 }] }, [1]);
  const inked = async (params: object) =>
    (await frames(pieceOf(FACE, {}, { pigment: 'ink', size: 1.2, bleed: 0, granulation: 0, ...params }), [1]))[0];
  const [plain, bled, grained] = [await inked({}), await inked({ bleed: 1 }), await inked({ granulation: 1 })];
  expect(Math.max(...middleOf(plain)) - Math.min(...middleOf(plain))).toBeLessThan(20);
  expect(differingPixels(bled, bare, 6)).toBeGreaterThan(differingPixels(plain, bare, 6) + 500);
  expect(differingPixels(grained, plain, 2)).toBeGreaterThan(1000);
  expect(inkError(grained, plain, bare)).toBeLessThan(0.1);
});

test('a part that is turned, scaled and flipped looks as its whole beat does when that is', async () => {
  const [turn, scale] = [30, 0.5];
  const [cos, sin] = [Math.cos, Math.sin].map((of) => scale * of((turn * Math.PI) / 180));
  // Its corner, with its middle where it was.
  const [x, y] = [100 + 100 * cos + 40 * sin, 40 + 100 * sin - 40 * cos];
  const [plain, oriented] = [{}, { x, y, turn, scale, flipped: true }].map((fields) => ({
    ...FACE,
    parts: [{ ...part('face', 0, 0, 'flag', 'blue'), ...fields }],
  }));
  const [keys, times] = [{ 'face.state': keysOf('flag', 'blue') }, [0.5, 1.3]];
  const shown = (rig: object, params: object) => frames(pieceOf(rig, { keys }, { 'face.blend': 1, ...params }), times);
  const expected = await shown(plain, { size: 1.6 * scale, rotation: turn, mirrored: true });
  const unflipped = await shown(plain, { size: 1.6 * scale, rotation: turn });
  for (const [index, frame] of (await shown(oriented, { size: 1.6 })).entries()) {
    expect(differingPixels(frame, expected[index], 3)).toBeLessThan(20);
    expect(differingPixels(frame, unflipped[index], 3)).toBeGreaterThan(1000);
  }
});
