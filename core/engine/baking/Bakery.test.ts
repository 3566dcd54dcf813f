import { expect, it, vi } from 'vitest';
import { BeatPlan, createPiece } from '../..';
import { Bakery } from './Bakery';
import { markRequest } from './requests';

function request(seed, params = {}) {
  const piece = createPiece({ shots: [{ duration: 1, beats: [{ gesture: 'seal', params }] }] });
  return markRequest(BeatPlan.alone(piece, { ...piece.shots[0].beats[0], hashedSeed: seed }));
}

/** A bakery whose workers answer only when told to. */
function setUp(cacheBytes = 1e6) {
  const started = [];
  const createWorker = () => ({
    terminate() {},
    postMessage({ input }) {
      started.push({
        ...input,
        end: (data) => this.onmessage({ data }),
        crash: () => this.onerror({ message: 'boom' }),
      });
    },
  });
  const nth = (index) => vi.waitFor(() => started[index] ?? Promise.reject(new Error('not started')), { interval: 1 });
  return { bakery: new Bakery({ createWorker, workers: 1, cacheBytes }), started, nth };
}

it('keys a bake by its baked inputs alone', () => {
  expect(request(1, { x: 0.1, size: 2, paste: 0 }).key).toBe(request(1).key);
  expect(request(1, { wear: 0 }).key).not.toBe(request(1).key);
});

it('bakes once for all who ask, and stays under its cap', async () => {
  const { bakery, started, nth } = setUp(25_000);
  for (const seed of [0, 1, 2]) {
    const both = Promise.all([bakery.bake(request(seed)), bakery.bake(request(seed))]);
    (await nth(seed)).end({ baked: new Uint8Array(10_000) });
    await both;
  }
  expect(started).toHaveLength(3);
  expect(bakery.cachedBytes).toBeLessThan(25_000);
  expect([0, 1, 2].map((seed) => !!bakery.peek(request(seed), 'full'))).toEqual([false, true, true]);
});

it('drops what a dragged slider has left behind, and lets a coarse bake pass a full one', async () => {
  const { bakery, started, nth } = setUp();
  for (const seed of [1, 2, 3, 4]) bakery.want('stage', [request(seed)], 'full');
  bakery.want('stage', [request(4)], 'coarse');
  await nth(1);
  started[0].end({ baked: 0 });
  await nth(2);
  expect(started.map(({ seed, detail }) => `${seed} ${detail}`)).toEqual(['1 full', '4 coarse', '4 full']);
});

it('reports a crash and goes on with a new worker', async () => {
  const { bakery, nth } = setUp();
  const [first, second] = [bakery.bake(request(1)), bakery.bake(request(2))];
  (await nth(0)).crash();
  (await nth(1)).end({ baked: 'fine' });
  expect((await first).error.message).toContain('boom');
  expect(await second).toMatchObject({ baked: 'fine' });
});
