import { describe, expect, it } from 'vitest';
import { noise2 } from '../../../basics/math/noise';
import { createRandom } from '../../../basics/math/random';
import { smoothstep } from '../../../basics/math/scalar';
import type { Pixels } from './pixels';
import { readPicture } from './readPicture';

type Field = (x: number, y: number) => number;

const [WIDTH, HEIGHT] = [280, 200];
const [WHITE, CREAM, TAN] = [
  [252, 252, 250],
  [234, 223, 196],
  [205, 185, 150],
];
/** How much of each colour a wash takes, against its depth. */
const [GREY, OCHRE] = [
  [1, 1, 1],
  [0.4, 0.6, 1],
];
const LINE_DEPTH = 0.9;
const JPEG_BLOCK = 8;

const even: Field = () => 1;
const slope: Field = (x, y) => 1 - x / 2000 - y / 2500;
const vignette: Field = (x, y) => 1 - 0.2 * (Math.hypot(x - 140, y - 100) / 172) ** 3;
const lamp: Field = (x, y) => 0.8 + 0.2 * Math.exp(-((Math.hypot(x - 80, y - 60) / 150) ** 2));
const blot =
  (centreX: number, centreY: number, radius: number, edge = 1): Field =>
  (x, y) =>
    smoothstep(-edge, edge, radius * (1 + 0.2 * noise2(x / radius, y / radius)) - Math.hypot(x - centreX, y - centreY));
const sky: Field = (x, y) => smoothstep(-1, 1, 55 + 14 * Math.sin(x / 35) - y);
const none: Field = () => 0;
const fromLine: Field = (x, y) => Math.abs(Math.hypot(x - 140, y - 110) - 55);
/** A darker sheet that lies askew on its mount. */
const mounted: Field = (x, y) =>
  Math.abs(x - 140 + (y - 100) / 20) < 105 && Math.abs(y - 100 - (x - 140) / 20) < 78 ? 0.88 : 1;

const soiled: Field = (x, y) => 0.93 + 0.07 * smoothstep(-4, 12, Math.min(x, y, WIDTH - x, HEIGHT - y));

const SCAN = { paper: CREAM, light: slope, grain: 6, wash: none, depth: 0, tint: GREY, line: LINE_DEPTH };

function scanOf({ paper, light, grain, wash, depth, tint, line }: typeof SCAN): Pixels {
  const [rgba, random] = [new Uint8ClampedArray(4 * WIDTH * HEIGHT).fill(255), createRandom(1)];
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
    const left = light(x, y) * (1 - line * (1 - smoothstep(1, 2, fromLine(x, y))));
    const [fibre, taken] = [random(-grain, grain), depth * wash(x, y)];
    for (let c = 0; c < 3; c++) {
      const block = (grain / 4) * noise2(Math.floor(x / JPEG_BLOCK) + 40.5 * c, Math.floor(y / JPEG_BLOCK) + 0.5);
      rgba[4 * i + c] = paper[c] * left * (1 - taken * tint[c]) + fibre + block;
    }
  }
  return { width: WIDTH, height: HEIGHT, rgba: new Uint8Array(rgba.buffer) };
}

const offLine = (isWanted: (x: number, y: number) => boolean): number[] =>
  [...Array(WIDTH * HEIGHT).keys()].filter((i) => {
    const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
    return fromLine(x, y) > 4 && isWanted(x, y);
  });
const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

describe('a scan', () => {
  it.each([
    ['small, grey and no deeper than the grain', { wash: blot(50, 60, 12), depth: 0.04 }],
    ['small and ochre', { wash: blot(230, 50, 12), depth: 0.08, tint: OCHRE }],
    ['ochre, under a line', { wash: blot(190, 90, 35), depth: 0.15, tint: OCHRE, paper: TAN }],
    ['broad and hard-edged', { wash: blot(120, 100, 65), depth: 0.05, light: vignette }],
    ['broad and soft', { wash: blot(170, 110, 50, 20), depth: 0.1, light: lamp }],
    ['broad, soft and ochre', { wash: blot(110, 100, 50, 20), depth: 0.08, tint: OCHRE }],
    ['a sky that runs off three sides', { wash: sky, depth: 0.07 }],
    [
      'within an outline on clean white',
      { wash: blot(140, 110, 45), depth: 0.04, paper: WHITE, light: even, grain: 2 },
    ],
    ['soft, on clean white', { wash: blot(70, 70, 40, 16), depth: 0.06, paper: WHITE, light: even, grain: 0 }],
    ['broad, on paper with no grain', { wash: sky, depth: 0.15, paper: WHITE, grain: 0 }],
    ['on a mounted sheet', { wash: blot(110, 90, 35), depth: 0.08, light: mounted }],
  ])('keeps a wash at its strength, and clears the paper round it: %s', (_, changes) => {
    const scan = { ...SCAN, ...changes };
    const { coverage, subject } = readPicture(scanOf(scan));
    const washed = offLine((x, y) => scan.wash(x, y) > 0.99);
    const ink = (meanOf(washed.map((i) => coverage[i] / 255)) * LINE_DEPTH) / (scan.depth * meanOf(scan.tint));
    const blueTaken = meanOf(washed.map((i) => (subject[4 * i + 3] / 255) * (1 - subject[4 * i + 2] / 255)));
    for (const strength of [ink, blueTaken / scan.depth]) expect(Math.abs(strength - 1)).toBeLessThan(0.3);
    const blank = offLine((x, y) => !scan.wash(x, y));
    expect(meanOf(blank.map((i) => Number(coverage[i] > 4)))).toBeLessThan(0.01);
  });

  it('keeps a wash that has no line beside it', () => {
    const wash = blot(140, 100, 40, 10);
    const { coverage } = readPicture(scanOf({ ...SCAN, wash, depth: 0.08, line: 0 }));
    expect(meanOf(offLine((x, y) => wash(x, y) === 1).map((i) => coverage[i]))).toBeGreaterThan(0.08 * 255);
    expect(meanOf(offLine((x, y) => !wash(x, y)).map((i) => coverage[i]))).toBeLessThan(1);
  });

  it.each(Object.entries({ even, slope, vignette, lamp, mounted, soiled }))('clears blank paper: %s', (_, light) => {
    const { subject } = readPicture(scanOf({ ...SCAN, light, grain: 9 }));
    expect(meanOf(offLine(() => true).map((i) => Number(subject[4 * i + 3] > 8)))).toBeLessThan(0.005);
  });
});

it('does not take the ringing round a logo on white for a wash', () => {
  const ringing: Field = (x, y) =>
    Number(fromLine(x, y) < 7) * Math.max(0, Math.cos(2.2 * x) * Math.cos(1.3 * y) + 0.3);
  const { subject } = readPicture(scanOf({ ...SCAN, paper: WHITE, light: even, grain: 0, wash: ringing, depth: 0.09 }));
  expect(offLine(() => true).filter((i) => subject[4 * i + 3])).toHaveLength(0);
});
