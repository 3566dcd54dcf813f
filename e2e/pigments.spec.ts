import { expect, test } from '@playwright/test';
import { differingPixels, type Frame, pixelAt } from './pictures/measure';
import { SMALL, usePictureLab } from './pictures/usePictureLab';

const { lab, frames } = usePictureLab();
const NIGHT = { paper: '#1a202c', ink: '#ebe6d8' };

const film = (pigments: object, beats: object[], palette = {}) => ({
  palette: { ...palette, pigments },
  shots: [{ duration: 12, wet: { seconds: 0 }, beats }],
});
const frameOf = async (fields) => (await frames(fields, [11]))[0];
const FLAT = { form: 'panel', x: 0.45, y: 0.44, size: 0.6, grade: 0, dryness: 0, backruns: 0, load: 1 };
const panel = (pigment: string, params = {}) => ({
  gesture: 'wash',
  seed: 1,
  duration: 1,
  params: { ...FLAT, pigment, ...params },
});
const channelsOf = (hex: string) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** The mean colour under the middle of the light, which takes out the grain. */
function middleOf(frame: Frame): number[] {
  const pixels = Array.from({ length: 400 }, (_, i) =>
    pixelAt(frame, SMALL.width, 134 + (i % 20), 69 + Math.floor(i / 20)),
  );
  return [0, 1, 2].map((channel) => pixels.reduce((sum, pixel) => sum + pixel[channel], 0) / pixels.length);
}

function expectColour(frame: Frame, hex: string): void {
  const off = middleOf(frame).map((value, channel) => Math.abs(value - channelsOf(hex)[channel]));
  expect(Math.max(...off), hex).toBeLessThan(4);
}

test('any typed colour shows as typed at full strength, once or twice over, on light paper and on dark', async () => {
  for (const colour of ['#3f7d4e', '#0000ff', '#ffff00', '#f7c6d0', '#000000', '#ff6a00']) {
    expectColour(await frameOf(film({ Own: colour }, [panel('Own')])), colour);
    expectColour(await frameOf(film({ Own: { colour, granulating: true } }, [panel('Own'), panel('Own')])), colour);
    expectColour(await frameOf(film({ Own: colour }, [panel('Own')], NIGHT)), colour);
  }
});

test('an opaque pigment hides black ink, a transparent one does not, and ink shows on both', async () => {
  const pigments = {
    White: { colour: '#ffffff', opaque: true },
    Gold: { colour: '#c9a04e', opaque: true },
    Glaze: '#c9a04e',
  };
  expectColour(await frameOf(film(pigments, [panel('ink'), panel('White')])), '#ffffff');
  expectColour(await frameOf(film(pigments, [panel('Glaze'), panel('ink'), panel('Gold')])), '#c9a04e');
  for (const order of [
    ['ink', 'Glaze'],
    ['White', 'ink'],
  ])
    expect(
      Math.max(
        ...middleOf(
          await frameOf(
            film(
              pigments,
              order.map((name) => panel(name)),
            ),
          ),
        ),
      ),
    ).toBeLessThan(35);
});

test('a logo dries as typed, on black ink too', async () => {
  await lab().call('useFiles', {
    'disc.svg': new TextEncoder().encode('<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="5"/></svg>'),
  });
  const logo = {
    gesture: 'reveal',
    duration: 1,
    params: { source: 'disc.svg', pigment: 'Own', x: 0.45, y: 0.44, size: 0.3 },
  };
  expectColour(await frameOf(film({ Own: '#3f7d4e' }, [logo])), '#3f7d4e');
  expectColour(await frameOf(film({ Own: { colour: '#ffffff', opaque: true } }, [panel('ink'), logo])), '#ffffff');
});

test('blue and yellow make green, however pure they are', async () => {
  for (const [Blue, Yellow] of [
    ['#1d4466', '#f2bf1b'],
    ['#0000ff', '#ffff00'],
  ]) {
    const [red, green, blue] = middleOf(
      await frameOf(film({ Blue, Yellow }, [panel('Blue', { load: 0.3 }), panel('Yellow', { load: 0.3 })])),
    );
    expect(green).toBeGreaterThan(Math.max(red, blue) + 20);
  }
});

test('a named pigment changes neither the ink nor the accent of other marks', async () => {
  const marks = [
    { gesture: 'stroke', seed: 1 },
    { gesture: 'blot', seed: 1, params: { pigment: 'accent' } },
  ];
  const offFrame = panel('Leaf', { x: 3 });
  for (const palette of [{}, { accent: '#2f5d8a', accentHaze: '#d0a0c0' }]) {
    const plain = await frameOf(film({}, marks, palette));
    expect(differingPixels(await frameOf(film({ Leaf: '#3f7d4e' }, marks, palette)), plain)).toBe(0);
    expect(differingPixels(await frameOf(film({ Leaf: '#3f7d4e' }, [...marks, offFrame], palette)), plain, 6)).toBe(0);
  }
});

test('a wash grades from one pigment to another, and a brush holds two', async () => {
  const pigments = { Blue: '#0000ff', Red: '#ff0000' };
  const graded = await frameOf(film(pigments, [panel('Blue', { secondPigment: 'Red' })]));
  const [top, foot] = [52, 108].map((y) => pixelAt(graded, SMALL.width, 144, y));
  expect(top[2] - top[0]).toBeGreaterThan(150);
  expect(foot[0] - foot[2]).toBeGreaterThan(150);
  const loaded = await frameOf(
    film(pigments, [
      { gesture: 'stroke', params: { path: 'M0 0L1 0', size: 1, width: 2, pigment: 'Blue', secondPigment: 'Red' } },
    ]),
  );
  const count = (of: number, over: number) =>
    loaded.filter((_, i) => i % 4 === 0 && loaded[i + of] > loaded[i + over] + 100).length;
  expect(Math.min(count(0, 2), count(2, 0))).toBeGreaterThan(600);
});

test('a granulating pigment is grainier than a transparent one of its colour', async () => {
  const grainOf = async (granulating: boolean) => {
    const [frame] = await frames(
      film({ Own: { colour: '#a05a28', granulating } }, [panel('Own', { load: 0.2, granulation: 0 })]),
      [11],
      { width: 1920, height: 1080 },
    );
    const row = Array.from({ length: 300 }, (_, x) => pixelAt(frame, 1920, 714 + x, 475)[2]);
    return row.slice(2).reduce((sum, value, x) => sum + Math.abs(value - row[x]), 0);
  };
  expect(await grainOf(true)).toBeGreaterThan(1.5 * (await grainOf(false)));
});

test('in the alpha pass a full pigment is solid and has its own colour, beside a picture that keeps its own', async () => {
  await lab().call('useFiles', {
    'logo.svg': new TextEncoder().encode('<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="#20a0e0"/></svg>'),
  });
  const logo = {
    gesture: 'reveal',
    duration: 1,
    params: { source: 'logo.svg', pigment: 'own', x: 0.8, y: 0.5, size: 0.3, bleed: 0 },
  };
  for (const Own of ['#f7c6d0', { colour: '#f4eee0', opaque: true }]) {
    const [alpha] = await lab().call('frames', film({ Own }, [panel('Own'), logo]), [
      { time: 11, pass: 'alpha', ...SMALL },
    ]);
    expect(alpha[4 * (79 * SMALL.width + 144) + 3]).toBeGreaterThan(250);
    expectColour(alpha, typeof Own === 'string' ? Own : Own.colour);
    expect(pixelAt(alpha, SMALL.width, 256, 90)).toEqual([32, 160, 224]);
  }
});
