import fc from 'fast-check';
import { expect, it } from 'vitest';
import { frameAlong, readAlong, routeOf } from './route';

/** Each sample is its own frame number. */
const ramp = {
  read: async (start, count) => [0, 1].map(() => Float32Array.from({ length: count }, (_, i) => start + i)),
};

it('enters a loop from before it, and starts over from past its end', () => {
  const loop = { from: 1, to: 2 };
  expect([0, 1.25, 1.5, 2.75].map((seconds) => frameAlong(routeOf(0.5, loop), 48_000 * seconds) / 48_000)).toEqual([
    0.5, 1.75, 1, 1.25,
  ]);
  expect(routeOf(2, loop).from).toBe(48_000);
  expect(routeOf(2, { from: 1, to: 1 })).toEqual({ from: 96_000 });
});

it('splices each turn of a loop, the same however the reads are cut', async () => {
  const route = routeOf(0.01, { from: 0.02, to: 0.05 });
  const [whole] = await readAlong(ramp, route, 0, 8000);
  expect([whole[0], whole[1919], whole[1920], whole[2400]]).toEqual([480, 2399, 2400, 1440]);
  expect(Math.max(...whole.subarray(1).map((sample, i) => Math.abs(sample - whole[i])))).toBeLessThan(2.1);
  await fc.assert(
    fc.asyncProperty(fc.nat(4000), fc.nat(4000), async (played, count) => {
      expect((await readAlong(ramp, route, played, count))[1]).toEqual(whole.slice(played, played + count));
    }),
    { seed: 1, numRuns: 30 },
  );
});
