import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { channelRange, differingPixels, type Frame } from './pictures/measure';
import { SMALL, usePictureLab } from './pictures/usePictureLab';

const { lab } = usePictureLab();
const draw = (fields, time: number, passes: string[]): Promise<Frame[]> =>
  lab().call(
    'frames',
    fields,
    passes.map((pass) => ({ time, pass, ...SMALL })),
  );

const SEAL = { gesture: 'seal', seed: 2, params: { x: 0.8, y: 0.6, size: 0.4 } };
const BEATS = [
  { gesture: 'stroke', seed: 1, start: 0.5 },
  { ...SEAL, start: 0.5 },
  { gesture: 'mist', start: 3 },
];
const filmOf = (shot = {}, fields = {}) => ({
  shots: [
    { duration: 8, beats: BEATS, ...shot },
    { duration: 4, transition: 'flood', paper: 'water' },
  ],
  ...fields,
});
const paletteOf = (name: string) => JSON.parse(readFileSync(`assets/presets/palette/${name}.json`, 'utf8')).palette;

function over(top: Frame, beneath: Frame): Frame {
  return beneath.map((value, i) => Math.round(value + ((top[i] - value) * top[i | 3]) / 255));
}

const CLOTH = {
  resources: { textures: { cloth: { kind: 'weave', palette: 'linen', params: { density: 12, tone: 0.7 } } } },
};

const FILMS = {
  'a still camera': filmOf(),
  'a push': filmOf({ camera: { params: { push: 0.06 } } }),
  'cloth under a still camera': filmOf({ texture: 'cloth' }, CLOTH),
  'cloth under a push': filmOf({ texture: 'cloth', camera: { params: { push: 0.06 } } }, CLOTH),
  'pale ink on dark paper': filmOf({}, { palette: paletteOf('moonlight') }),
};

for (const [name, film] of Object.entries(FILMS)) {
  test(`alpha over clean paper gives the picture, with ${name}`, async () => {
    for (const time of [2, 6, 7.4, 8.05]) {
      const [picture, alpha, paper, matte] = await draw(film, time, ['picture', 'alpha', 'paper', 'matte']);
      expect(differingPixels(picture, paper, 20)).toBeGreaterThan(1000);
      expect(differingPixels(over(alpha, paper), picture, 4)).toBe(0);
      expect(matte.every((value, i) => value === (i % 4 === 3 ? 255 : alpha[i | 3]))).toBe(true);
    }
  });
}

test('an empty frame is transparent, and faint ink has the colour of ink', async () => {
  const film = filmOf({ beats: BEATS.slice(0, 1), camera: { params: { push: 0.06 } } });
  const [[empty], [alpha]] = [await draw(film, 0, ['alpha']), await draw(film, 2, ['alpha'])];
  expect(channelRange(empty, 3)).toEqual([0, 0]);
  expect(channelRange(alpha, 3)[1]).toBeGreaterThan(245);
  expect(Math.max(...[0, 1, 2].map((channel) => channelRange(alpha, channel)[1]))).toBeLessThan(110);
});

test("a logo's own colours are opaque, even those of the paper, and mist takes them away", async () => {
  const svg = '<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="#f1e9d8"/></svg>';
  await lab().call('useFiles', { 'logo.svg': new TextEncoder().encode(svg) });
  const logo = {
    gesture: 'reveal',
    duration: 1,
    params: { source: 'logo.svg', pigment: 'own', x: 0.5, y: 0.5, bleed: 0, pooling: 0 },
  };
  const film = {
    shots: [{ duration: 20, beats: [logo, { gesture: 'mist', start: 6, params: { y: 0.5, cover: 1, shadow: 0 } }] }],
  };
  const [[whole], [misted]] = [await draw(film, 5, ['matte']), await draw(film, 12, ['matte'])];
  expect(whole[4 * (SMALL.width * (SMALL.height / 2 + 0.5))]).toBeGreaterThan(250);
  expect(misted.some((value, i) => value > whole[i])).toBe(false);
  expect(differingPixels(misted, whole, 100)).toBeGreaterThan(200);
});

test('a material shows its own colours, and its relief steers the ink', async () => {
  const stroke = { beats: BEATS.slice(0, 1) };
  const [plain, cloth, faded] = [
    await draw(filmOf(stroke, CLOTH), 6, ['paper', 'matte']),
    await draw(filmOf({ ...stroke, texture: 'cloth' }, CLOTH), 6, ['paper', 'matte']),
    await draw(filmOf({ ...stroke, texture: { name: 'cloth', colour: 0 } }, CLOTH), 6, ['paper', 'matte']),
  ];
  expect(differingPixels(cloth[0], plain[0], 30)).toBeGreaterThan(0.9 * SMALL.width * SMALL.height);
  expect(differingPixels(faded[0], plain[0], 60)).toBe(0);
  expect(differingPixels(cloth[1], plain[1], 20)).toBeGreaterThan(100);
  expect(differingPixels(faded[1], cloth[1])).toBe(0);
});
