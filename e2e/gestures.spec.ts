// Run with UPDATE_REFERENCES=1 to redraw e2e/pictures/references after changing a look on purpose.
import { expect, test } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { openLab } from './lab/openLab';
import type * as Picture from './lab/picture.page';
import { channelRange, differingPixels, halve, inkError } from './pictures/measure';
import { SMALL, usePictureLab } from './pictures/usePictureLab';

const NAMES = readdirSync('core/library/gestures', { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);
const HALF = { width: 960, height: 540 };
const FULL = { width: 1920, height: 1080 };
const FULL_INK = [0x14, 0x12, 0x0f];
/** A fibre's glint is the brightest that paper gets. */
const GLINT_LEVELS = 4;

const { lab, frames, digests, coldDigests } = usePictureLab();
const BARE = { shots: [{ id: 'a', duration: 30 }] };
let durations: Record<string, number>;
test.beforeAll(async () => void (durations = await lab().call('gestureDurations')));

const pieceOf = (gesture: string) => ({ shots: [{ id: 'a', duration: 30, beats: [{ gesture, start: 1 }] }] });
const timeOf = (gesture: string, share = 0.7) => 1 + share * durations[gesture];

test('every folder of core/library/gestures is registered', () => {
  expect(Object.keys(durations).sort()).toEqual(NAMES.sort());
});

for (const name of NAMES) {
  test(`${name} marks the paper, as its reference does, between full ink and paper`, async () => {
    const [bare] = await frames(BARE, [0]);
    const [before, frame] = await frames(pieceOf(name), [0.9, timeOf(name)]);
    // A drop's water line is there before it falls.
    expect(differingPixels(before, bare) > 0).toBe(name === 'drop');
    expect(differingPixels(frame, bare, 4)).toBeGreaterThan(15);
    for (const channel of [0, 1, 2]) {
      const [least, most] = channelRange(frame, channel);
      expect(least).toBeGreaterThanOrEqual(FULL_INK[channel]);
      expect(most).toBeLessThanOrEqual(channelRange(bare, channel)[1] + GLINT_LEVELS);
    }
    const reference = `e2e/pictures/references/${name}.png`;
    if (process.env.UPDATE_REFERENCES) writeFileSync(reference, encode({ ...SMALL, data: frame }));
    expect(inkError(frame, decode(readFileSync(reference)).data as Uint8Array, bare)).toBeLessThan(0.05);
  });

  test(`${name} repeats exactly, played or sought`, async () => {
    const times = [0.1, 0.3, 0.32, 0.7, 1, 1.2, 1.6].map((share) => timeOf(name, share)).concat(29);
    const played = await digests(pieceOf(name), times, HALF);
    const order = [7, 2, 6, 0, 4, 1, 5, 3];
    const sought = await digests(
      pieceOf(name),
      order.map((i) => times[i]),
      HALF,
    );
    const [cold] = await coldDigests(pieceOf(name), [times[5]], HALF);
    expect(new Set(played).size).toBeGreaterThan(2);
    expect(sought).toEqual(order.map((i) => played[i]));
    expect(cold).toBe(played[5]);
  });

  test(`${name} at 540p is its 1080p scaled down`, { tag: '@long' }, async () => {
    const [[large], [small], [bare]] = [
      await frames(pieceOf(name), [timeOf(name)], FULL),
      await frames(pieceOf(name), [timeOf(name)], HALF),
      await frames(BARE, [0], HALF),
    ];
    // A bird is nearly all edge, and an edge keeps its 1.5 px at any size.
    expect(inkError(small, halve(large, FULL.width), bare)).toBeLessThan(name === 'bird' ? 0.18 : 0.12);
  });
}

test('SwiftShader and llvmpipe agree', { tag: '@long' }, async () => {
  const other = await openLab<typeof Picture>('e2e/lab/picture.page.ts', 'llvmpipe').catch(() => undefined);
  try {
    const driver = await other?.call('driverName');
    test.skip(!process.env.CI && !driver?.includes('llvmpipe'), 'llvmpipe is not installed');
    expect(driver).toContain('llvmpipe');
    const [bare] = await frames(BARE, [0], HALF);
    for (const name of NAMES) {
      const [[expected], [frame]] = await Promise.all([
        frames(pieceOf(name), [timeOf(name)], HALF),
        other!.call('frames', pieceOf(name), [{ time: timeOf(name), ...HALF }]),
      ]);
      expect.soft(inkError(frame, expected, bare), name).toBeLessThan(0.02);
    }
  } finally {
    await other?.close();
  }
});
