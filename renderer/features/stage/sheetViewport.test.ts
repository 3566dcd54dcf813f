import { transformRect } from '@moyun/core';
import { expect, it } from 'vitest';
import { FITTED, pannedTo, zoomedBy } from '../../base/viewport/viewport';
import { fittedTo, pictureView, settledViewport, sheetToRoom } from './sheetViewport';

const VIEW = { time: 0, width: 1080, height: 1920 };
const FIT = { ...FITTED, room: { width: 800, height: 480 } };
const SEEN = [3, 1, 3.45, 1.8] as const;
const near = (values) => values.map((value) => expect.closeTo(value, 0));
const zoomed = (viewport, factor) => settledViewport(zoomedBy(viewport, VIEW, factor), viewport, VIEW, SEEN);

it('opens the sheet round the camera, holds it still, and closes it again', () => {
  const out = zoomed(FIT, 2 / 3);
  expect(transformRect(sheetToRoom(out, VIEW, SEEN), SEEN)).toEqual(near([310, 80, 490, 400]));
  expect(sheetToRoom(out, VIEW, [0, 0, 9, 16])).toEqual(sheetToRoom(out, VIEW, SEEN));
  expect(zoomed(out, 1.5)).toEqual(FIT);
  expect(pictureView(FIT, VIEW, 1)).toEqual({ time: 0, width: 270, height: 480 });
});

it('fits a long scroll, draws what the tools point at, and stays there when zoomed in', () => {
  const scroll = [-0.5, -1, 19, 1] as const;
  const fitted = fittedTo(FIT, VIEW, scroll);
  const [left, , right] = transformRect(sheetToRoom(fitted, VIEW, SEEN), scroll);
  expect([left, right]).toEqual(near([48, 752]));
  const close = zoomed(fitted, 10);
  expect(pannedTo(close, VIEW, close.pan)).toMatchObject({
    showsSheet: true,
    pan: near(fitted.pan.map((at) => 10 * at)),
  });
  expect(transformRect(sheetToRoom(close, VIEW, SEEN), pictureView(close, VIEW, 2).region)).toEqual(
    near([0, 0, 800, 480]),
  );
});
