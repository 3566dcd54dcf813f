import { createPiece, frameCount, pieceDuration } from '@moyun/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withoutPasswords } from '../../cli/exits';
import { orderSchema } from './order';
import { planChunks } from './planChunks';
import { readRedisAddress, withoutPassword } from './redisAddress';

function plan(shots, { fps = 30, firstFrame = 0, wanted = undefined } = {}) {
  const piece = createPiece({ fps, shots });
  const task = {
    format: 'mp4',
    width: 16,
    height: 16,
    firstFrame,
    frameCount: frameCount(pieceDuration(piece), fps) - firstFrame,
  };
  return { task, chunks: planChunks(piece, task, wanted) };
}

it('ends a chunk where a shot and its transition end, and lets short shots share one', () => {
  const dissolving = { duration: 4, transition: { kind: 'dissolve', duration: 2 } };
  const { chunks } = plan([{ duration: 1 }, { duration: 2 }, { duration: 7 }, dissolving]);
  expect(chunks.map(({ firstFrame }) => firstFrame)).toEqual([0, 90, 210, 330]);
});

it('gives every frame to exactly one chunk', () => {
  const shots = fc.array(fc.record({ duration: fc.integer({ min: 5, max: 200 }).map((tenths) => tenths / 10) }), {
    minLength: 1,
  });
  const options = fc.record({
    fps: fc.constantFrom(23.976, 30, 59.94),
    firstFrame: fc.nat(9),
    wanted: fc.integer({ min: 10, max: 400 }),
  });
  const check = (shots, options) => {
    const order = plan(shots, options);
    expect(orderSchema.safeParse({ name: '', output: '', ...order }).error).toBeUndefined();
    expect(Math.max(...order.chunks.map((chunk) => chunk.frameCount))).toBeLessThanOrEqual(options.wanted);
  };
  fc.assert(fc.property(shots, options, check), { seed: 9, numRuns: 100 });
});

it('reads any password from an address, and neither shows nor stores it', () => {
  const check = (secret: string) => {
    const text = `rediss://ann:${encodeURIComponent(`§${secret}`)}@farm:6380/2`;
    const address = readRedisAddress(` ${text} `);
    expect(address).toMatchObject({ password: `§${secret}`, shown: 'rediss://farm:6380/2', db: 2, isEncrypted: true });
    expect([withoutPassword(address), withoutPasswords(`no such file: ${text}`)]).toEqual([
      'rediss://ann@farm:6380/2',
      'no such file: rediss://…@farm:6380/2',
    ]);
    expect(() => readRedisAddress(`http://:${secret}@farm`)).toThrow(/^A Redis address looks like redis:\/\/host:6379/);
  };
  fc.assert(fc.property(fc.string(), check), { seed: 9, numRuns: 100 });
});
