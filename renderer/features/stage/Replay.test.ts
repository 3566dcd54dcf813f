import { createPiece, setResource } from '@moyun/core';
import { createTexture } from '@moyun/core/craft';
import { expect, it, vi } from 'vitest';
import { Replay } from './Replay';

vi.hoisted(() => vi.stubGlobal('navigator', {}).stubGlobal('ImageData', class {}));
vi.mock('../../base/sources/sources', () => ({ bakery: {} }));

it('keeps a frame through a new title, but not through a change of a texture', () => {
  const [piece, view] = [createPiece(), { time: 0, width: 1, height: 1 }];
  const replay = new Replay({ getContext: () => ({ putImageData() {} }) });
  replay.goTo(piece, view);
  replay.keep({ readPixels: () => new Uint8Array(4) });
  const isKeptFor = (edited) => (replay.goTo(edited, view), replay.show(view));
  expect(isKeptFor({ ...piece, title: 'New' })).toBe(true);
  expect(isKeptFor(setResource(piece, 'textures', 'Silk', createTexture({ kind: 'weave' })))).toBe(false);
});

it.each([{ pass: 'matte' }, { region: [0, 0, 2, 2] }])('keeps no frame through a change to %o', (change) => {
  const [piece, view] = [createPiece(), { time: 0, width: 1, height: 1, region: [0, 0, 1, 1] }];
  const replay = new Replay({ getContext: () => ({ putImageData() {} }) });
  replay.goTo(piece, view);
  replay.keep({ readPixels: () => new Uint8Array(4) });
  const isKeptFor = (seen) => (replay.goTo(piece, seen), replay.show(seen));
  expect(
    [
      { ...view, region: [0, 0, 1, 1] },
      { ...view, ...change },
    ].map(isKeptFor),
  ).toEqual([true, false]);
});
