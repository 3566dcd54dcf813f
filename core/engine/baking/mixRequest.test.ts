import { expect, test } from 'vitest';
import { createPiece } from '../../index';
import { shotPlan } from '../../scene/shotPlan';
import { mixRequest } from './mixRequest';

test('a pool of any size sends its worker a bounded number of bakes, and leaves no mark out', async () => {
  const beats = Array.from({ length: 230 }, (_, i) => ({
    gesture: 'blot',
    start: i / 50,
    duration: 0.2,
    params: { size: 0.9 },
  }));
  const [{ wet }] = shotPlan(createPiece({ shots: [{ duration: 5, beats }] }), 0, { width: 1920, height: 1080 }).beats;
  const { marksToMix } = await mixRequest(wet.pool).message('full', async (_, detail) => ({ baked: detail, bytes: 0 }));
  const kinds = marksToMix.map(({ baked, input }) => baked ?? `${input.detail} input`);
  expect(['full', 'coarse', 'coarse input'].map((kind) => kinds.filter((each) => each === kind).length)).toEqual([
    12, 188, 30,
  ]);
});
