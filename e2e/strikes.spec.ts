import { expect, test } from '@playwright/test';
import { openLab } from './lab/openLab';
import type * as Strikes from './lab/strikes.page';

const SLASH = [
  [0, 0],
  [1, 0.3],
];

test('a beat on a marker shows its first ink in the frame of the hit', async () => {
  const lab = await openLab<typeof Strikes>('e2e/lab/strikes.page.ts');
  const beats = [
    ...['stroke', 'seal', 'blot', 'wash', 'reveal', 'bloom'].map((gesture) => ({ gesture })),
    { gesture: 'stroke', params: { path: SLASH } },
    { gesture: 'stroke', curve: 'strike', duration: 0.5 },
  ];
  for (const beat of beats) {
    for (const [fps, opensShot] of [
      [24, false],
      [60, false],
      [24, true],
    ] as const) {
      const [early, before, onHit] = await lab.call('inkAroundHit', { ...beat, seed: 1 }, fps, opensShot);
      const name = `${JSON.stringify(beat)} at ${fps} fps${opensShot ? ', on a cut' : ''}: ${[early, before, onHit]}`;
      expect.soft(onHit, name).toBeGreaterThanOrEqual(10);
      expect.soft(fps === 60 ? early : before, name).toBeLessThan(onHit / 3);
    }
  }
  await lab.close();
});
