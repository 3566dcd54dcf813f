import { copyItems, createPiece, readClipping } from '@moyun/core';
import { expect, it, vi } from 'vitest';
import { adoptFiles, withFiles } from './clippingFiles';

const files = vi.hoisted(() => new Map());
vi.mock('../document/names', () => ({ fileName: (source) => source }));
vi.mock('../sources/sources', () => ({
  useSources: { getState: () => ({ sources: { bytes: async (source) => files.get(source) } }) },
  importSource: async (_, name, bytes) => (files.set(`new ${name}`, bytes), `new ${name}`),
}));

it('never takes another file of the same name for one that is too large for the clipboard', async () => {
  const piece = createPiece({ tracks: [{ id: 'song', source: 'song.wav' }] });
  const [song, other] = [1, 2].map((byte) => new Uint8Array(16_000_001).fill(byte));
  files.set('song.wav', song);
  const clipping = readClipping(JSON.stringify(await withFiles(copyItems(piece, ['song'])))).value;
  const pasted = async () => files.get((await adoptFiles(clipping)).tracks[0].source)?.[0];
  files.set('song.wav', other);
  expect(await pasted()).toBe(1);
  // As in another window, which holds nothing.
  await withFiles(copyItems(piece, []));
  expect(await pasted()).toBeUndefined();
  files.set('song.wav', song.slice());
  expect(await pasted()).toBe(1);
});
