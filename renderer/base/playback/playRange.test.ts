import { expect, it } from 'vitest';
import { fitRange, shuttledSpeed, withEnd, wrapInto } from './playRange';

const LOOP = { from: 2, to: 5 };

it('shortens a range with its piece, and gives it up once it is gone', () => {
  expect([8, 4, 2].map((seconds) => fitRange(LOOP, seconds, 30))).toEqual([
    LOOP,
    { from: 2, to: 4 },
    { from: 0, to: 2 },
  ]);
});

it('lets the other end go when one passes it', () => {
  expect(withEnd(LOOP, 'from', 6, 8)).toEqual({ from: 6, to: 8 });
  expect(withEnd(LOOP, 'to', 1, 8)).toEqual({ from: 0, to: 1 });
  expect(withEnd(LOOP, 'to', 3, 8)).toEqual({ from: 2, to: 3 });
});

it('goes round a loop either way, once it has been reached', () => {
  expect([1, 4, 5.5, 9].map((time) => wrapInto(LOOP, time, 2))).toEqual([1, 4, 2.5, 3]);
  expect([7, 1.5].map((time) => wrapInto(LOOP, time, -1))).toEqual([7, 4.5]);
});

it('doubles the speed up to a limit, and turns round at the normal one', () => {
  expect([0, 1, 8, -4].map((speed) => shuttledSpeed(speed, 1))).toEqual([1, 2, 8, 1]);
  expect([0, -1, 2].map((speed) => shuttledSpeed(speed, -1))).toEqual([-1, -2, -1]);
});
