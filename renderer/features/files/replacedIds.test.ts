import { addBeat, copyItems, createPiece, deleteItems, pasteClipping, readClipping } from '@moyun/core';
import { expect, it } from 'vitest';
import { replacedIds } from './replacedIds';

it('tells a beat that was cut and pasted from a new one that took its id', () => {
  const piece = createPiece({
    shots: [{ id: 's', duration: 8, beats: [{ id: 'seal', gesture: 'seal', params: { x: 0.2 } }] }],
  });
  const cut = deleteItems(piece, ['seal']);
  const pasted = pasteClipping(cut, readClipping(JSON.stringify(copyItems(piece, ['seal']))).value, 3);
  const added = addBeat(cut, 's', { gesture: 'seal' });
  expect([pasted, added].map(({ shots }) => shots[0].beats[0].id)).toEqual(['seal', 'seal']);
  expect([pasted, added].map((last) => replacedIds([piece, cut, last]))).toEqual([[], ['seal']]);
});
