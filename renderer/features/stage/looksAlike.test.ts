import { createPiece, updateBeat, updatePiece, updateShot } from '@moyun/core';
import { expect, it } from 'vitest';
import { looksAlike } from './looksAlike';

const shot = (id, more) => ({ id, duration: 4, beats: [{ id: `in-${id}`, gesture: 'seal' }], ...more });
const piece = createPiece({
  shots: [shot('a'), shot('b'), shot('c', { keepMarks: true }), shot('d', { transition: 'mist' }), shot('e')],
});

it('sees edits of the shot in view, of those whose marks it keeps and of the one that it blends into', () => {
  const isSeen = (id) => !looksAlike(piece, updateBeat(piece, `in-${id}`, { start: 1 }), 10);
  expect([...'abcde'].filter(isSeen)).toEqual(['b', 'c', 'd']);
});

it('sees the shot move in time, but not a new title', () => {
  expect(looksAlike(piece, updateShot(piece, 'a', { duration: 5 }), 10)).toBe(false);
  expect(looksAlike(piece, updatePiece(piece, { title: 'New' }), 10)).toBe(true);
});
