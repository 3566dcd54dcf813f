import { expect, it } from 'vitest';
import { LoopCache } from './LoopCache';

const frames = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);
const picture = (value) => new Uint8Array(8).fill(value);

it.each([
  ['forward', frames(2, 96, 3), frames(0, 99, 1)],
  ['backward', frames(96, 2, -3), frames(99, 0, -1)],
])('tells a second pass %s from the first, dropped frames and all', (_, first, second) => {
  const cache = new LoopCache(100);
  expect(first.filter((frame) => cache.reach(frame))).toEqual([]);
  expect(second.filter((frame) => !cache.reach(frame))).toEqual([]);
});

it('does not take a jump for playing', () => {
  const cache = new LoopCache(100);
  expect([0, 1, 200, 201, 100].map((frame) => cache.reach(frame))).not.toContain(true);
});

it('stops at its cap, and holds a still once', () => {
  const cache = new LoopCache(16);
  [1, 1, 2, 2, 3].forEach((value, frame) => cache.keep(frame, picture(value)));
  expect(frames(0, 4, 1).map((frame) => cache.get(frame)?.[0])).toEqual([1, 1, 2, 2, undefined]);
});

it('forgets when the picture changes', () => {
  const cache = new LoopCache(16);
  cache.holdFor(['piece', 640]);
  cache.keep(0, picture(1));
  cache.holdFor(['piece', 640]);
  expect(cache.get(0)).toBeDefined();
  cache.holdFor(['piece', 800]);
  expect(cache.get(0)).toBeUndefined();
});
