import { createPiece } from '@moyun/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutsNamed, rangeOf } from './framing';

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

test('layouts are found by name, in lists, or all at once', () => {
  const frame = { width: 90, height: 160 };
  const piece = createPiece({ layouts: { tall: frame, 'a,b': frame } });
  expect(layoutsNamed(piece, 'main, tall')).toEqual([null, 'tall']);
  expect(layoutsNamed(piece, 'a,b')).toEqual(['a,b']);
  expect(layoutsNamed(piece, 'all')).toEqual([null, 'tall', 'a,b']);
  expect(() => layoutsNamed(piece, 'toString')).toThrow('it has tall');
});
