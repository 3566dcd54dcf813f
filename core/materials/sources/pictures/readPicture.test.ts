import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { regionsOf } from '../../../basics/fields/regions';
import { noise2 } from '../../../basics/math/noise';
import { smoothstep } from '../../../basics/math/scalar';
import { readPicture } from './readPicture';

const [WIDTH, HEIGHT] = [160, 100];
const CLEAR = undefined;
const [WHITE, BLACK, NAVY, RED, YELLOW] = [
  [255, 255, 255],
  [0, 0, 0],
  [16, 32, 64],
  [208, 48, 48],
  [255, 212, 0],
];

/** Each layer is a colour, or a function that gives one, and a soft disc's centre and radius. */
function picture(ground, ...discs) {
  const rgba = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
    let sum = [0, 0, 0, 0];
    for (const [paint, centreX, centreY, radius] of [[ground, 0, 0, 999], ...discs]) {
      const share = paint ? Math.min(Math.max(radius + 0.5 - Math.hypot(x - centreX, y - centreY), 0), 1) : 0;
      if (share)
        sum = [...(paint.length === 3 ? paint : paint(x, y)), 1].map((level, c) => sum[c] + share * (level - sum[c]));
    }
    if (sum[3]) rgba.set([...sum.slice(0, 3).map((level) => level / sum[3]), 255 * sum[3]], 4 * i);
  }
  return { width: WIDTH, height: HEIGHT, rgba: new Uint8Array(rgba.buffer) };
}

const logo = (ground, disc, inset, word) =>
  picture(ground, [disc, 50, 50, 30], [inset, 50, 50, 12], [word, 120, 50, 15]);
const PLACES = [
  [150, 10],
  [50, 28],
  [50, 50],
  [120, 50],
].map(([x, y]) => y * WIDTH + x);
/** Of the ground, the disc, what is set into it and the word, to the nearest tenth. */
const inksOf = (pixels, takesInk?) => {
  const { coverage } = readPicture(pixels, takesInk);
  return PLACES.map((place) => Math.round(coverage[place] / 25.5) / 10);
};
const gradient = (x, y) => [80 + y, 30 + x / 4, 160 - y / 2];
const vignette = (x, y) => [60, 70, 110].map((level) => level - Math.hypot(x - 80, y - 50) / 2);
const shaded = (colour) => (x, y) => colour.map((level) => level + 22 * noise2(x / 3, y / 3));
const at = (rgba, x, y) => [...rgba.subarray(4 * (y * WIDTH + x)).subarray(0, 4)];

describe('a logo', () => {
  it.each([
    ['light on a dark ground', logo(NAVY, RED, WHITE, WHITE), [0, 1, 0, 1]],
    ['light on a gradient', logo(gradient, WHITE, BLACK, WHITE), [0, 1, 0, 1]],
    ['light on a vignette', logo(vignette, YELLOW, WHITE, YELLOW), [0, 1, 0, 1]],
    ['light and dark on colour', logo([0, 160, 96], RED, WHITE, BLACK), [0, 1, 0, 1]],
    ['yellow on white', logo(WHITE, YELLOW, WHITE, YELLOW), [0, 1, 0, 1]],
    ['a badge beside white lettering', logo(CLEAR, RED, WHITE, WHITE), [0, 1, 0, 1]],
    ['dark set into a white mark', logo(CLEAR, WHITE, NAVY, WHITE), [0, 1, 0, 1]],
    ['yellow set into navy', logo(CLEAR, NAVY, YELLOW, YELLOW), [0, 1, 0.2, 1]],
    ['black in white in red', picture(CLEAR, [RED, 50, 50, 30], [WHITE, 50, 50, 12], [BLACK, 50, 50, 6]), [0, 1, 1, 0]],
    ['a sticker with a white border', picture(CLEAR, [WHITE, 50, 50, 24], [NAVY, 50, 50, 20]), [0, 0, 1, 0]],
    ['dark, cropped tightly on white', picture(WHITE, [BLACK, 50, 50, 60], [BLACK, 120, 50, 38]), [0, 1, 1, 1]],
    ['white, cropped tightly on black', picture(BLACK, [WHITE, 50, 50, 60], [WHITE, 120, 50, 38]), [0, 1, 1, 1]],
    ['white, cropped tightly on navy', picture(NAVY, [WHITE, 50, 50, 60], [WHITE, 120, 50, 38]), [0, 1, 1, 1]],
  ])('takes ink in the right places: %s', (_, pixels, inks) => expect(inksOf(pixels)).toEqual(inks));

  it('takes ink where the user says', () => {
    const pixels = logo(BLACK, WHITE, BLACK, WHITE);
    expect(inksOf(pixels, 'dark')).toEqual([1, 0, 1, 0]);
    expect(inksOf(pixels, 'all')).toEqual([1, 1, 1, 1]);
    expect(readPicture(pixels, 'all').subject).toEqual(pixels.rgba);
    expect(inksOf(logo(WHITE, BLACK, WHITE, BLACK), 'light')).toEqual([1, 0, 1, 0]);
    const red = picture(CLEAR, [RED, 80, 50, 30]);
    expect(readPicture(red, 'dark').subject).toEqual(red.rgba);
    expect(inksOf(logo(CLEAR, BLACK, WHITE, WHITE), 'light')).toEqual([0, 0, 1, 1]);
  });

  it('comes off any plain ground with its own colour, its own outline and no fringe', () => {
    const colour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));
    const property = fc.property(colour, colour, (ground, own) => {
      fc.pre(own.some((level, c) => Math.abs(level - ground[c]) > 60));
      const { subject } = readPicture(picture(ground, [own, 80, 50, 30]));
      const { rgba } = picture(CLEAR, [own, 80, 50, 30]);
      const worstOf = (miss) => subject.reduce((most, level, at) => Math.max(most, miss(level, at)), 0);
      expect(worstOf((level, at) => (at % 4 === 3 ? Math.abs(level - rgba[at]) : 0))).toBeLessThan(56);
      expect(worstOf((level, at) => (at % 4 < 3 && subject[at | 3] ? Math.abs(level - own[at % 4]) : 0))).toBeLessThan(
        22,
      );
      expect([...subject.subarray(4 * (50 * WIDTH + 80)).subarray(0, 4)]).toEqual([...own, 255]);
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it('leaves a dark ground behind though it is shaded, as lettering or as a mass', () => {
    const gold = (x, y) => [190, 140, 60].map((level) => level + 50 * Math.sin(y / 4));
    const ring = picture(NAVY, [gold, 80, 50, 40], [NAVY, 80, 50, 32]);
    const cropped = picture(NAVY, [gold, 90, 50, 50], [NAVY, 90, 50, 42], [gold, 110, 50, 50], [NAVY, 110, 50, 42]);
    for (const pixels of [ring, cropped, picture(BLACK, [gold, 80, 50, 40])]) {
      const { coverage, subject } = readPicture(pixels);
      expect(subject[3] + coverage[0]).toBe(0);
      expect(at(subject, 44, 50)).toEqual(at(pixels.rgba, 44, 50));
    }
    expect(readPicture(ring).coverage[50 * WIDTH + 44]).toBe(255);
  });

  it.each([[WHITE], [[224, 160, 48]]])('casts its soft shadow on %j as thin black', (ground) => {
    const depthAt = (x, y) => 0.5 * smoothstep(-10, 10, 28 - Math.hypot(x - 88, y - 54));
    const shadowed = (x, y) => ground.map((level) => level * (1 - depthAt(x, y)));
    const { subject } = readPicture(picture(shadowed, [RED, 80, 50, 28]));
    for (let x = 110; x < 120; x++)
      expect(at(subject, x, 54)).toEqual([0, 0, 0, expect.closeTo(255 * depthAt(x, 54), -1)]);
    expect(at(subject, 105, 54)).toEqual([...RED, 255]);
  });

  it('keeps its own greys opaque', () => {
    for (const grey of [() => [204, 204, 204], (x) => [x + 20, x + 20, x + 20]])
      expect(at(readPicture(picture(WHITE, [grey, 80, 50, 30])).subject, 90, 50)).toEqual([...grey(90), 255]);
  });

  it("leaves behind a JPEG's ringing", () => {
    const ringing = (x, y) => NAVY.map((level) => level + 16 + 16 * Math.cos(2.2 * x) * Math.cos(1.3 * y));
    const { coverage, subject } = readPicture(picture(NAVY, [ringing, 80, 50, 37], [WHITE, 80, 50, 30]));
    const isOutside = (i) => Math.hypot((i % WIDTH) - 80, Math.floor(i / WIDTH) - 50) > 31;
    expect(coverage.filter((ink, i) => isOutside(i) && ink + subject[4 * i + 3] > 0)).toHaveLength(0);
  });

  it('keeps a hairline unbroken', () => {
    const { coverage } = readPicture(picture(BLACK, [WHITE, 80, 50, 40], [BLACK, 80, 50, 39]));
    for (let y = 15; y < 85; y++)
      expect(Math.max(...coverage.subarray(y * WIDTH, y * WIDTH + 80))).toBeGreaterThan(110);
  });

  it('keeps a pale panel whole under dark type', () => {
    const { subject } = readPicture(
      picture(WHITE, [[223, 232, 245], 80, 50, 40], [BLACK, 68, 50, 10], [BLACK, 92, 50, 10]),
    );
    for (let x = 46; x < 115; x++) expect(subject[4 * (50 * WIDTH + x) + 3]).toBe(255);
  });
});

const CREAM = [234, 223, 196];
it('a scan of a drawing that is unevenly lit gives its lines and none of its paper', () => {
  const paper = (x, y) => CREAM.map((level) => level * (1 - x / 500 - y / 800));
  const lineAt = (x, y) => Math.abs(Math.hypot(x - 80, y - 50) - 36);
  const scan = (x, y) =>
    paper(x, y).map((level) => level * (lineAt(x, y) < 1 ? 0.2 : 1) + 9 * noise2(1.7 * x, 1.3 * y));
  const { coverage, subject, highlight } = readPicture(picture(scan));
  const offLine = [...coverage.keys()].filter((i) => lineAt(i % WIDTH, Math.floor(i / WIDTH)) > 2);
  expect(offLine.filter((i) => coverage[i] + subject[4 * i + 3] > 16).length).toBeLessThan(offLine.length / 500);
  expect([coverage[50 * WIDTH + 44] > 200, coverage[50 * WIDTH + 116] > 180, highlight]).toEqual([
    true,
    true,
    undefined,
  ]);
});

it('takes a grey portrait on white for a photograph, and grey strokes for a drawing', () => {
  const grey = shaded([120, 120, 120]);
  expect(readPicture(picture(WHITE, [grey, 80, 50, 36])).highlight).toBe(1);
  expect(readPicture(picture(WHITE, [grey, 80, 50, 40], [WHITE, 80, 50, 32])).highlight).toBeUndefined();
});

describe.each([
  ['pale', [232, 204, 188]],
  ['olive', [190, 145, 105]],
  ['dark', [88, 56, 42]],
])('a photograph of %s skin', (_, skin) => {
  it.each([
    ['a wall as light as pale skin', shaded([208, 208, 208])],
    ['a light wall in uneven light', (x, y) => WHITE.map((level) => level - 20 - y / 3 + 6 * noise2(1.7 * x, 1.3 * y))],
    ['a white backdrop', WHITE],
    ['a black backdrop', BLACK],
    ['nothing', CLEAR],
  ])('keeps the face, in colour and as a positive in ink, against %s', (_, ground) => {
    const [eye, hair] = [50 * WIDTH + 80, 14 * WIDTH + 80];
    const pixels = picture(ground, [shaded([30, 26, 24]), 80, 40, 32], [shaded(skin), 80, 52, 30], [WHITE, 80, 50, 4]);
    const { coverage, subject } = readPicture(pixels);
    for (let cheek = 64 * WIDTH + 64; cheek < 64 * WIDTH + 96; cheek++) {
      expect(subject.subarray(4 * cheek, 4 * cheek + 4)).toEqual(pixels.rgba.subarray(4 * cheek, 4 * cheek + 4));
      expect(Math.abs(coverage[cheek] - (255 - pixels.rgba[4 * cheek + 1]))).toBeLessThan(12);
    }
    expect([subject[4 * eye + 3], coverage[eye], coverage[hair] > 200]).toEqual([255, 0, true]);
  });
});

it('gives two pixels one region exactly when like pixels join them', () => {
  const property = fc.property(fc.uint8Array({ minLength: 42, maxLength: 42, max: 1 }), (kinds) => {
    const flooded = Array<number>(kinds.length).fill(-1);
    const flood = (i, from) => {
      if (kinds[i] !== kinds[from] || flooded[i] >= 0) return;
      flooded[i] = from;
      for (const next of [i - 7, i + 7, i % 7 ? i - 1 : i, i % 7 < 6 ? i + 1 : i]) flood(next, from);
    };
    kinds.forEach((_, i) => flood(i, i));
    const { labels, count } = regionsOf(kinds, 7);
    expect([...labels].map((label) => labels.indexOf(label))).toEqual(flooded);
    expect(count).toBe(new Set(flooded).size);
  });
  fc.assert(property, { seed: 1 });
});
