import { createPiece } from '@moyun/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameOf, rangeOf } from './framing';

test('ranges that meet cover every frame once, at any rate', () => {
  const rates = fc.constantFrom(23.976, 24, 25, 29.97, 30, 59.94, 120);
  const property = fc.property(rates, fc.double({ min: 0.1, max: 7.9, noNaN: true }), (fps, cut) => {
    const piece = createPiece({ fps });
    const [head, tail] = [rangeOf(piece, { to: cut }), rangeOf(piece, { from: cut })];
    expect([head.firstFrame, tail.firstFrame]).toEqual([0, head.frameCount]);
    expect(head.frameCount + tail.frameCount).toBe(Math.round(8 * fps));
  });
  fc.assert(property, { seed: 1 });
});

test('frames include the last, which must exist', () => {
  const piece = createPiece();
  expect(rangeOf(piece, { frames: { first: 230, last: 239 } })).toEqual({ firstFrame: 230, frameCount: 10 });
  expect(() => rangeOf(piece, { frames: { first: 0, last: 240 } })).toThrow('239');
  expect(() => rangeOf(piece, { from: 3, to: 2 })).toThrow('no frame');
});

test('a size wins over a layout’s, which still places the marks', () => {
  const piece = createPiece({ layouts: { tall: { width: 90, height: 160 } } });
  const flags = { pass: 'picture', layout: 'tall' };
  expect(frameOf(piece, flags)).toEqual({ width: 90, height: 160, layout: 'tall' });
  expect(frameOf(piece, { ...flags, size: { width: 18, height: 32 } })).toEqual({
    width: 18,
    height: 32,
    layout: 'tall',
  });
  expect(() => frameOf(piece, { ...flags, layout: 'toString' })).toThrow('it has tall');
});
