import { expect, it } from 'vitest';
import { Sources } from '../basics/Sources';
import { relinkSource } from '../piece/edits';
import { createPiece } from '../piece/readPiece';
import { checkSources } from '../services/preflight/checkSources';

it('relinks the reference picture like any other file, but never fails a render for it', async () => {
  const piece = createPiece({ reference: { source: 'gone.png' } });
  expect(relinkSource(piece, 'gone.png', 'found.png').reference.source).toBe('found.png');
  expect(await checkSources(piece, new Sources(() => Promise.reject(new Error('no such file'))))).toEqual([]);
});
