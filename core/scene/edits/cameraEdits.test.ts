import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as core from '../..';
import { frameScenes } from '../frameScenes';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const pieceOf = (camera, beats = [{ id: 'bird', gesture: 'bird', duration: 6 }]) =>
  core.createPiece({
    layouts: { tall: { width: 1080, height: 1920 } },
    shots: [{ id: 'a', duration: 8, camera, beats }],
  });
const momentOf = (piece, shotTime, layout?) => ({ shotId: 'a', shotTime, framing: core.framingOf(piece, layout) });
const cameraOf = (piece, time, layout?) => core.cameraAt(piece, piece.shots[0], time, core.framingOf(piece, layout));
const PAN = { x: [0, 8].map((time) => ({ time, value: 0.5 + time / 2 })) };

it('moves and resizes the camera by what was asked, under drift, push and follow, and in one layout alone', () => {
  const params = fc.record({
    driftX: between(-0.1, 0.1),
    push: between(0, 1),
    follow: fc.constantFrom('', 'bird'),
    lean: between(0, 0.8),
  });
  const move = fc.tuple(between(0, 8), between(-1, 1), between(-1, 1), between(0.5, 2));
  const layouts = fc.shuffledSubarray([undefined, 'tall'], { minLength: 2 });
  fc.assert(
    fc.property(params, fc.boolean(), move, layouts, (values, isKeyed, [time, x, y, scale], [layout, other]) => {
      const piece = pieceOf({ params: values, keys: isKeyed ? PAN : undefined });
      const moment = momentOf(piece, time, layout);
      const moved = core.resizeCamera(core.panCamera(piece, moment, [x, y]), moment, scale);
      const [before, after] = [piece, moved].map((each) => cameraOf(each, time, layout));
      expect([after.x - before.x, after.y - before.y, before.zoom / after.zoom]).toEqual(
        [x, y, scale].map((value) => expect.closeTo(value, 2)),
      );
      if (layout) expect(cameraOf(moved, time, other)).toEqual(cameraOf(piece, time, other));
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('moves one key alone, also along an axis that had none', () => {
  const piece = pieceOf({ keys: PAN });
  const moved = core.panCamera(piece, momentOf(piece, 8), [0, 0.3]);
  expect([0, 8].map((time) => cameraOf(moved, time).y)).toEqual([0, expect.closeTo(0.3)]);
});

it('keys the camera where it is, and takes the key away again', () => {
  const piece = pieceOf({ params: { driftX: 0.1, push: 0.2, zoom: 2 } });
  const keyed = core.toggleCameraKey(piece, momentOf(piece, 3, 'tall'));
  expect([undefined, 'tall'].map((layout) => core.cameraKeyTimes(keyed.shots[0], layout))).toEqual([[], [3]]);
  expect(cameraOf(keyed, 3, 'tall')).toEqual(cameraOf(piece, 3, 'tall'));
  expect(core.toggleCameraKey(keyed, momentOf(piece, 3, 'tall'))).toEqual(piece);
});

it('bounds the sheet by the path of the camera and by marks that it never sees', () => {
  const piece = pieceOf({ keys: PAN }, [{ gesture: 'seal', start: 7, params: { y: -3, size: 0.2 } }]);
  const [left, top, right, bottom] = core.sheetBounds(piece, { time: 0, width: 2000, height: 1000 });
  expect([left, right, bottom]).toEqual([-1, 9, 0.5]);
  expect(top).toBeCloseTo(-3.6, 1);
});

it('has a landscape drawn again in a region of the sheet once the camera has moved', () => {
  const piece = pieceOf({}, [{ gesture: 'ridges' }]);
  const view = { ...core.framingOf(piece), time: 1, region: [-4, -1, 4, 1] as const };
  const moved = core.panCamera(piece, momentOf(piece, 1), [0.5, 0]);
  const [before, after] = [piece, moved].map((each) => frameScenes(each, view)[0].nodes[0].signature);
  expect(after).not.toBe(before);
});
