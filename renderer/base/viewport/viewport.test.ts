import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FITTED, frameBox, pannedTo, pictureSize, zoomedBy } from './viewport';

const FRAME = { width: 1920, height: 1080 };
const VIEWPORT = { ...FITTED, room: { width: 800, height: 600 } };

it('centres a frame that fits, and one of 320 pixels', () => {
  expect(frameBox(VIEWPORT, FRAME)).toEqual({ left: 0, top: 75, width: 800, height: 450 });
  expect(frameBox({ ...VIEWPORT, zoom: 'thumbnail' }, FRAME)).toEqual({ left: 240, top: 210, width: 320, height: 180 });
});

it('keeps the spot under the pointer where it is while zooming', () => {
  const shareAt = (box, x) => (400 + x - box.left) / box.width;
  fc.assert(
    fc.property(fc.integer({ min: -350, max: 350 }), fc.double({ min: 0.5, max: 40, noNaN: true }), (x, factor) => {
      const box = frameBox(zoomedBy(VIEWPORT, FRAME, factor, [x, 0]), FRAME);
      expect(shareAt(box, x)).toBeCloseTo(shareAt(frameBox(VIEWPORT, FRAME), x), 2);
    }),
    { seed: 1 },
  );
});

it('never pans the frame out of sight', () => {
  const { left, top, height } = frameBox(pannedTo(VIEWPORT, FRAME, [1e5, -1e5]), FRAME);
  expect([800 - left, top + height]).toEqual([48, 48]);
});

it("draws at the screen's density, and when zoomed in at the film's own size", () => {
  expect(pictureSize(VIEWPORT, FRAME, 3)).toEqual({ width: 2400, height: 1350 });
  expect(pictureSize({ ...VIEWPORT, zoom: 10 }, FRAME, 1)).toEqual(FRAME);
});
