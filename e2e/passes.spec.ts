import { expect, test } from '@playwright/test';
import { encode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { channelRange, differingPixels, type Frame, pixelAt } from './pictures/measure';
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

const pigments = { Leaf: '#3f7d4e', Lemon: '#ffff00', White: { colour: '#ffffff', opaque: true } };
const MIXED = [
  { gesture: 'wash', duration: 0.5, params: { form: 'pool', load: 0.3, pigment: 'Lemon', secondPigment: 'Leaf' } },
  ...BEATS,
  { gesture: 'blot', start: 1, params: { x: 0.3, size: 0.4, pigment: 'White' } },
];

const FILMS = {
  'pigments that mix': filmOf({ beats: MIXED }, { palette: { pigments } }),
  'pigments that mix on dark paper': filmOf({ beats: MIXED }, { palette: { ...paletteOf('moonlight'), pigments } }),
  'a still camera': filmOf(),
  'a push': filmOf({ camera: { params: { push: 0.06 } } }),
  'cloth under a still camera': filmOf({ texture: 'cloth' }, CLOTH),
  'cloth under a push': filmOf({ texture: 'cloth', camera: { params: { push: 0.06 } } }, CLOTH),
  'pale ink on dark paper': filmOf({}, { palette: paletteOf('moonlight') }),
};

for (const [name, film] of Object.entries(FILMS)) {
  test(`alpha over clean paper gives the picture, with ${name}`, async () => {
    for (const time of [2, 6, 7.7, 8.05]) {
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

const BRAND = ['#000000', '#008800', '#0000ff', '#ffffff', '#ffd400'];
const channelsOf = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')];
const INDIGO = { paper: '#f1e9d8', ink: '#26437a', accent: '#c8372d' };

test('brand colours are exact, in the picture and the alpha pass, under any palette, paper and camera', async () => {
  const [width, height] = [40 * BRAND.length, 40];
  const colourAt = (at: number) => channelsOf(BRAND[Math.floor(((at >> 2) % width) / 40)])[at % 4] ?? 255;
  const data = Uint8Array.from({ length: 4 * width * height }, (_, at) => colourAt(at));
  const bars = BRAND.map((fill, i) => `<rect x="${40 * i}" y="4" width="40" height="32" fill="${fill}"/>`);
  const svg = new TextEncoder().encode(`<svg viewBox="0 0 ${width} ${height}">${bars.join('')}</svg>`);
  await lab().call('useFiles', { 'brand.png': encode({ width, height, data }), 'brand.svg': svg });
  const puppets = { brand: { width, height, parts: [{ id: 'all', states: [{ id: 'all', source: 'brand.png' }] }] } };
  const size = SMALL.width / SMALL.height;
  const beats = [
    { gesture: 'stroke', start: 0 },
    { gesture: 'puppet', start: 0, params: { puppet: 'brand', y: 0.8, size } },
    { gesture: 'reveal', start: 0, params: { source: 'brand.svg', pigment: 'own', y: 0.2, size } },
  ];
  const settings = [
    [{}, {}],
    [{ paper: 'kozo', camera: { params: { push: 0.04 } } }, { palette: INDIGO }],
    [{ texture: 'cloth', camera: { params: { push: 0.04 } } }, { palette: paletteOf('moonlight') }],
  ];
  for (const [shot, fields] of settings) {
    const film = { resources: { ...CLOTH.resources, puppets }, shots: [{ duration: 9, beats, ...shot }], ...fields };
    for (const frame of await draw(film, 7, ['picture', 'alpha'])) {
      for (const row of [32, 40, 138, 145]) {
        for (const x of [24, 31, 38]) {
          expect(BRAND.map((_, i) => pixelAt(frame, SMALL.width, 64 * i + x, row))).toEqual(BRAND.map(channelsOf));
        }
      }
    }
  }
});

test('a photograph in ink is a positive on light paper and on dark, and the user may choose otherwise', async () => {
  const side = 96;
  const levelAt = (pixel: number) => 25 + 2 * (pixel % side) + ((pixel * pixel) % 23);
  const data = Uint8Array.from({ length: 4 * side * side }, (_, at) => (at % 4 === 3 ? 255 : levelAt(at >> 2)));
  await lab().call('useFiles', { 'photo.png': encode({ width: side, height: side, data }) });
  const rise = async (palette: string, takesInk: string) => {
    const beats = [{ gesture: 'reveal', start: 0, params: { source: 'photo.png', size: 1, takesInk } }];
    const [frame] = await draw({ palette: paletteOf(palette), shots: [{ duration: 9, beats }] }, 7, ['picture']);
    return pixelAt(frame, SMALL.width, 230, 90)[1] - pixelAt(frame, SMALL.width, 90, 90)[1];
  };
  expect(await rise('pine-soot', 'auto')).toBeGreaterThan(80);
  expect(await rise('moonlight', 'auto')).toBeGreaterThan(80);
  expect(await rise('moonlight', 'dark')).toBeLessThan(-30);
  const sealed = async (takesInk: string) => {
    const beats = [{ ...SEAL, start: 0, params: { ...SEAL.params, source: 'photo.png', takesInk } }];
    return (await draw({ shots: [{ duration: 9, beats }] }, 7, ['picture']))[0];
  };
  expect(differingPixels(await sealed('dark'), await sealed('light'), 40)).toBeGreaterThan(100);
});

test('a soft accent keeps its hue in the alpha pass', async () => {
  const blot = { gesture: 'blot', start: 1.2, duration: 1, params: { pigment: 'accent', x: 0.5, size: 0.6 } };
  for (const palette of [INDIGO, { paper: '#f1e9d8', ink: '#14120f', accent: '#c8372d' }, paletteOf('moonlight')]) {
    const [alpha] = await draw({ palette, shots: [{ duration: 9, beats: [blot] }] }, 8, ['alpha']);
    const soft = [...alpha.keys()].filter((at) => at % 4 === 0 && alpha[at + 3] > 25 && alpha[at + 3] < 200);
    expect(soft.length).toBeGreaterThan(500);
    channelsOf(palette.accent).forEach((value, channel) => {
      const mean = soft.reduce((sum, at) => sum + alpha[at + channel], 0) / soft.length;
      expect.soft(Math.abs(mean - value), `${palette.ink} ${channel}`).toBeLessThan(6);
    });
  }
});

test('a pale ramp on water does not band, in the picture or the matte', async () => {
  const plain = { granulation: 0, tideLines: 0, backruns: 0, dryness: 0, grade: 1 };
  const wash = { gesture: 'wash', params: { ...plain, form: 'panel', size: 20, strength: 0.12, rotation: 90 } };
  const view = { time: 7, width: 1920, height: 96 };
  for (const [pass, push] of [
    ['picture', 0],
    ['picture', 0.04],
    ['matte', 0],
  ]) {
    const shots = [{ duration: 8, beats: [wash], camera: { params: { push } } }];
    const [frame] = await lab().call('frames', { width: 1920, height: 96, paper: 'water', shots }, [{ ...view, pass }]);
    const row = frame.subarray(4 * 1920 * 48, 4 * 1920 * 49).filter((_, at) => at % 4 === 1);
    const steps = row.filter((value, x) => x > 0 && value !== row[x - 1]).length;
    expect.soft(row.length / steps, `the mean run of one level in the ${pass}`).toBeLessThan(6);
  }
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
