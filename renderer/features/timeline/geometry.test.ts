import { createPiece, moveItems } from '@moyun/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packRows } from './clips/packRows';
import { fixedLandmarks, snap } from './time/snap';
import { ticksFor } from './time/ticks';

it('packs spans into as few rows as their deepest overlap, with none overlapping in a row', () => {
  const spans = fc.array(fc.record({ start: fc.nat(30), duration: fc.integer({ min: 1, max: 8 }) }), { minLength: 1 });
  const covers = ({ start, duration }, time) => start <= time && time < start + duration;
  const property = fc.property(spans, (list) => {
    const { rows, count } = packRows(list);
    const rowsAt = list.map(({ start }) => rows.filter((_, index) => covers(list[index], start)));
    rowsAt.forEach((used) => expect(new Set(used).size).toBe(used.length));
    expect(count).toBe(Math.max(...rowsAt.map((used) => used.length)));
  });
  fc.assert(property, { seed: 1 });
});

it('snaps the nearer edge to a target in reach, and otherwise to a frame', () => {
  expect(snap(1.96, [0, 1], [2.013], 0.1, 10)).toEqual({ time: 2.013, target: 2.013 });
  expect(snap(1.96, [0, 1], [2.05, 3], 0.1, 10)).toEqual({ time: 2, target: 3 });
  expect(snap(1.46, [0, 1], [2, 3], 0.1, 10)).toEqual({ time: 1.5 });
});

it('draws a beat to where it strikes on a hit, and never its start onto the hit', () => {
  const strike = { time: 1.94, target: 2, hit: 2 };
  expect(snap(1.99, [0, 1], [2, 2.99], 0.1, 10, [strike])).toBe(strike);
  for (const time of [1.93, 1.97, 2.01]) expect(snap(time, [0, 1], [2], 0.02, 10, [strike])).toBe(strike);
  expect(snap(1.97, [0, 1], [2], 0, 10, [strike])).toEqual({ time: 2 });
  expect(snap(1.02, [0, 1], [2], 0.1, 10, [strike])).toEqual({ time: 1, target: 2 });
});

it('offers no landmark that the drag takes along', () => {
  const beats = [1, 4].map((start) => ({ id: `at-${start}`, gesture: 'seal', start, duration: 0.5 }));
  const piece = createPiece({ shots: [{ duration: 8, beats }], markers: [{ time: 1 }] });
  expect(new Set(fixedLandmarks(piece, [moveItems(piece, ['at-1'], 0.01)]))).toEqual(new Set([0, 1, 4, 4.5, 8]));
});

it('labels round times', () => {
  expect(ticksFor(0, 1, 140).map(({ label }) => label)).toEqual(['0s', '0.5s', '1s']);
  expect(ticksFor(56, 66, 14).map(({ label }) => label)).toEqual(['55s', '1:00', '1:05']);
});
