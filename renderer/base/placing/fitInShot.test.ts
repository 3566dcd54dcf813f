import { expect, it } from 'vitest';
import { fitInShot } from './fitInShot';

it.each([
  [1, 2, false, { start: 1, duration: 2 }],
  [6, 2, false, { start: 5, duration: 2 }],
  [6, 2, true, { start: 6, duration: 2 }],
  [1, 8, false, { start: 1, duration: 6 }],
  [6, 8, false, { start: 3, duration: 4 }],
])('places a beat at %d s, of %d s, in a shot of 7 s', (wanted, duration, isDropped, expected) => {
  expect(fitInShot(7, wanted, duration, isDropped)).toEqual(expected);
});
