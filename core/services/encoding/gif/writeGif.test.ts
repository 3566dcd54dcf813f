import fc from 'fast-check';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { choosePalette, countColours } from './choosePalette';
import { writeGif } from './writeGif';

const [WIDTH, HEIGHT] = [256, 32];

function paint(colourAt) {
  const rgba = new Uint8Array(4 * WIDTH * HEIGHT);
  for (let at = 0; at < WIDTH * HEIGHT; at++) rgba.set([...colourAt(at % WIDTH, Math.floor(at / WIDTH)), 255], 4 * at);
  return rgba;
}

async function gifOf(frames, { fps = 25, quality = 'standard' } = {}) {
  const parts = [];
  async function* draw(numbers) {
    for (const number of numbers) yield frames[number];
  }
  const loop = { width: WIDTH, height: HEIGHT, fps, quality, frameCount: frames.length, draw };
  await writeGif(
    loop,
    async (_position, bytes) => void parts.push(bytes.slice()),
    async () => {},
  );
  return new GifReader(Buffer.concat(parts));
}

function lastPicture(gif) {
  const rgba = new Uint8Array(4 * WIDTH * HEIGHT);
  for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, rgba);
  return rgba;
}

const whole = (rgba) => ({ rgba, changed: [[0, 0, WIDTH, HEIGHT]] });

test('a ramp with more shades than the table shows no bands', async () => {
  const shown = lastPicture(await gifOf([whole(paint((x) => [x, x, x]))], { quality: 'draft' }));
  for (let x = 4; x < WIDTH - 4; x++) {
    let sum = 0;
    for (let y = 0; y < HEIGHT; y++) sum += shown[4 * (y * WIDTH + x)];
    expect(Math.abs(sum / HEIGHT - x)).toBeLessThan(0.6);
  }
});

test('a later frame holds only its own box, and a small mark keeps its colour', async () => {
  const paper = (x, y) => [200 + (x % 40), 190 + y, 180];
  const sealed = paint((x, y) => (x >= 16 && x < 20 && y < 4 ? [200, 55, 45] : paper(x, y)));
  const gif = await gifOf([whole(paint(paper)), { rgba: sealed, changed: [[16, 0, 32, 16]] }]);
  expect(gif.frameInfo(1)).toMatchObject({ x: 16, y: 0, width: 16, height: 16 });
  expect([...lastPicture(gif).subarray(4 * 17, 4 * 18)]).toEqual([200, 55, 45, 255]);
});

test('a colour that shows only between the sampled frames is kept, and the paper round it stays still', async () => {
  const paper = (x, y) => [200 + (x % 40), 190 + y, 180];
  const [bare, sealed] = [paint(paper), paint((x, y) => (x < 4 && y < 4 ? [200, 55, 45] : paper(x, y)))];
  const gif = await gifOf(Array.from({ length: 70 }, (_, frame) => whole(frame === 1 ? sealed : bare)));
  const shown = new Uint8Array(bare.length);
  gif.decodeAndBlitFrameRGBA(0, shown);
  const before = shown.slice(4 * 4 * WIDTH);
  gif.decodeAndBlitFrameRGBA(1, shown);
  expect([...shown.subarray(0, 4)]).toEqual([200, 55, 45, 255]);
  expect(Buffer.compare(shown.subarray(4 * 4 * WIDTH), before)).toBe(0);
  for (const [at, level] of lastPicture(gif).subarray(0, 4).entries())
    expect(Math.abs(level - bare[at])).toBeLessThan(4);
});

test.each([12, 23.976, 29.97, 30, 50, 60, 120])('at %s a second it lasts as long as the piece', async (fps) => {
  const rgba = paint(() => [9, 9, 9]);
  const gif = await gifOf(Array(60).fill({ rgba, changed: [] }), { fps });
  const delays = Array.from({ length: gif.numFrames() }, (_, frame) => gif.frameInfo(frame).delay);
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(2);
  expect(delays.reduce((sum, delay) => sum + delay)).toBe(Math.round(6000 / fps));
});

test('colours that all fit in the table are kept exactly', () => {
  const level = fc.nat(255);
  const property = fc.property(fc.array(fc.tuple(level, level, level), { minLength: 1, maxLength: 20 }), (colours) => {
    const counts = new Map();
    countColours(new Uint8Array(colours.flatMap((rgb) => [...rgb, 255])), counts);
    expect(new Set(choosePalette(counts, 20).map(String))).toEqual(new Set(colours.map(String)));
  });
  fc.assert(property, { seed: 1 });
});
