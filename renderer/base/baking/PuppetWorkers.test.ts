import { createPiece, updateShot } from '@moyun/core';
import { expect, it, vi } from 'vitest';
import { PuppetWorkers } from './PuppetWorkers';

// The worker's own code runs here, in the same thread.
vi.mock('@moyun/core/picture', () => {
  let work;
  vi.stubGlobal('self', {});
  return {
    serve: (_, handler) => (work = handler),
    BakeWorker: class {
      bake = (order) => import('./puppet.worker').then(() => work(order));
    },
  };
});

const pixels = { width: 60, height: 60, rgba: new Uint8Array(4 * 60 * 60).fill(255) };
const sources = { keyOf: () => '', decoded: () => ({ result: Promise.resolve(pixels) }) };

it('audits a puppet through every shot that keeps it, and no further', async () => {
  const rig = {
    width: 60,
    height: 60,
    parts: [{ id: 'part', states: [{ id: 'plain', source: 'a.png' }] }],
    brushes: [{ id: 'soft', dabs: [{ at: [30, 30], radii: [15, 15] }] }],
  };
  // It folds over 3.5 s after its start, which is in the third shot.
  const keys = { 'soft.x': [0, 80].map((value, index) => ({ time: 3.5 * index, value, ease: 'hold' })) };
  keys['soft.x'].push({ time: 20, value: 80, ease: 'hold' });
  const beats = [{ id: 'a', gesture: 'puppet', start: 1, duration: 1, params: { puppet: 'It' }, keys }];
  const shots = [{ beats }, { keepMarks: true }, { id: 'third' }, {}, { keepMarks: true }];
  const cut = createPiece({
    fps: 2,
    resources: { puppets: { It: rig } },
    shots: shots.map((shot) => ({ duration: 2, ...shot })),
  });
  const workers = new PuppetWorkers();
  const flipsIn = async (piece) => (await workers.audit(piece, sources)).a.flips;
  expect(await flipsIn(cut)).toEqual([]);
  expect(await flipsIn(updateShot(cut, 'third', { keepMarks: true }))).toEqual([[3.5, 5]]);
  expect(await flipsIn(cut)).toEqual([]);
});
