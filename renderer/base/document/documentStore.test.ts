import { createPiece, updatePiece } from '@moyun/core';
import { beforeEach, expect, it } from 'vitest';
import {
  beginTransaction,
  currentPiece,
  edit,
  isUnsaved,
  loadDocument,
  redo,
  rewriteHistory,
  undo,
  useDocument,
} from './documentStore';

const seed = (value) => (piece) => updatePiece(piece, { seed: value });

beforeEach(() => loadDocument({ handle: 'a', fileName: null }, createPiece({ seed: 1 })));

it('records a drag as one step, and is saved again when it is undone', () => {
  const drag = beginTransaction();
  [2, 3, 4].forEach((value) => drag.preview(seed(value)));
  drag.commit();
  expect([currentPiece().seed, isUnsaved()]).toEqual([4, true]);
  undo();
  expect([currentPiece().seed, isUnsaved()]).toEqual([1, false]);
});

it('keeps redo through a cancelled drag and an edit that changes nothing', () => {
  edit(seed(2));
  undo();
  const drag = beginTransaction();
  drag.preview(seed(9));
  drag.cancel();
  expect(edit(seed(1))).toBe(false);
  redo();
  expect(currentPiece().seed).toBe(2);
});

it('lets another edit end a drag without losing either', () => {
  const drag = beginTransaction();
  drag.preview(seed(2));
  edit((piece) => updatePiece(piece, { fps: 24 }));
  drag.preview(seed(3));
  drag.cancel();
  expect(currentPiece()).toMatchObject({ seed: 2, fps: 24 });
  expect(useDocument.getState().past).toHaveLength(2);
});

it('rewrites every step alike, and still knows which is the saved one', () => {
  [2, 3].forEach((value) => edit(seed(value)));
  undo();
  rewriteHistory((piece) => updatePiece(piece, { title: 'Tea' }));
  const { past, piece, future } = useDocument.getState();
  expect([...past, piece, ...future].map((step) => `${step.title} ${step.seed}`)).toEqual(['Tea 1', 'Tea 2', 'Tea 3']);
  undo();
  expect(isUnsaved()).toBe(false);
});
