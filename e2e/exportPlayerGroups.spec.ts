import { expect } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { succeed } from './support/exporting';
import { launchChromium } from './support/launchChromium';
import { decodeFrame } from './support/media';
import { test } from './support/scratch';

const words = (text: string, params: object, more = {}) => {
  return { gesture: 'reveal', duration: 0.5, params: { text, font: 'sans-serif', size: 0.3, ...params }, ...more };
};
const seal = (x: number, y: number, more = {}) => ({ gesture: 'seal', params: { x, y, size: 0.2 }, ...more });
const slide = { x: [0, 8].map((time) => ({ time, value: 0.5 - time / 8 })) };
const [scroll, row, leaves] = ['scroll', 'row', 'leaves'].map((parent) => ({ parent }));

const beats = [
  // Carried, as it holds four marks. Of those one is outside the frame, and one is yet to come.
  { id: 'scroll', gesture: 'group', keys: slide },
  ...[seal(0.5, 0.15, scroll), words('SECRET far', { x: 1.9, y: 0.15 }, scroll), seal(0.8, 0.15, scroll)],
  words('SECRET late', { y: 0.2 }, { ...scroll, start: 5 }),
  // Its copies turn about the middle of both its marks.
  { id: 'row', gesture: 'group', params: { repeat: 'row', copies: 3, shapes: 1, irregularity: 1 } },
  ...[seal(0.1, 0.5, row), words('SECRET next', { x: 0.4 }, { ...row, start: 5 })],
  { id: 'leaves', gesture: 'group', exit: { kind: 'dissolve', after: 0, duration: 3 } },
  ...[
    seal(0.8, 0.8, leaves),
    words('SECRET below', { y: 1.2 }, leaves),
    words('SECRET', {}, { ...leaves, muted: true }),
  ],
  ...[words('Tea', { x: 0.3, y: 0.8 }, { matte: 'open' }), seal(0.3, 0.8, { id: 'open' })],
  ...[words('SECRET covered', { x: 0.7 }, { matte: 'shut' }), seal(0.7, 0.5, { id: 'shut', start: 5 })],
];

/** Exports a range as a player and as frames, which may be `mostLevels` apart, and the player must hold no secret. */
async function expectSameFrames(scratch, piece: object, mostLevels = 0) {
  scratch.write('a.moyun', { version: 2, width: 320, height: 180, fps: 2, ...piece });
  await succeed(scratch, 'render a.moyun --from 0.5 --to 2.5 -o a.html');
  await succeed(scratch, 'render a.moyun --from 0.5 --to 2.5 --format png -o frames');
  expect(scratch.read('a.html').includes('SECRET')).toBe(false);

  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL(scratch.path('a.html')).href}?paused`);
    const frames = readdirSync(scratch.path('frames')).filter((name) => name.endsWith('.png'));
    expect(frames).toHaveLength(4);
    for (const [frame, name] of frames.sort().entries()) {
      const address: string = await page.evaluate(`renderFrame(${frame / 2}).then((canvas) => canvas.toDataURL())`);
      const drawn = scratch.write('drawn.png', Buffer.from(address.split(',')[1], 'base64'));
      const [played, filmed] = [drawn, scratch.path(`frames/${name}`)].map((file) => decodeFrame(file));
      const levels = filmed.reduce((most, byte, at) => Math.max(most, Math.abs(byte - played[at])), 0);
      expect(levels, name).toBeLessThanOrEqual(mostLevels);
    }
  } finally {
    await browser.close();
  }
}

test('the player draws groups and mattes exactly, without the words that its frames never reach', ({ scratch }) =>
  expectSameFrames(scratch, { shots: [{ duration: 8, camera: { params: { follow: 'row', lean: 0.1 } }, beats }] }));

test('the player mixes pigments as the film does, with marks that have left and without those to come', ({
  scratch,
}) => {
  const blot = (pigment: string, x: number, y: number, more = {}) => ({
    gesture: 'blot',
    duration: 0.5,
    params: { pigment, x, y, size: 0.4 },
    ...more,
  });
  const marks = [
    blot('water', 0.3, 0.4, { exit: { kind: 'dissolve', after: 0, duration: 0.1 }, start: -0.2 }),
    ...[blot('SECRET blue', 0.2, 0.4), blot('SECRET yellow', 0.3, 0.5, { start: 0.7 })],
    blot('ink', 0.3, -0.25),
    // It is alone until the words come, which also join it to the others.
    blot('ink', 0.85, 0.5),
    words('SECRET late', { x: 0.6, size: 0.8, pigment: 'SECRET white' }, { start: 3 }),
  ];
  const pigments = {
    'SECRET blue': '#1d4466',
    'SECRET yellow': '#ffd000',
    'SECRET white': { colour: '#fff', opaque: true },
  };
  const shots = [{ duration: 8, wet: { seconds: 6, tilt: 0.4 }, beats: marks }];
  // A later mark widens the textures in which the mixing is kept, which can round a pixel the other way.
  return expectSameFrames(scratch, { palette: { pigments }, shots }, 1);
});
