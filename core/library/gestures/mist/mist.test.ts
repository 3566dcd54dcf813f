import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DRIFT_SECONDS, driftedBy } from './drift';
import { MIST_PARAMS } from './params';

const FRAME = 1 / 30;
const speedAt = (time, duration, drift = 1) =>
  (driftedBy(time, duration, drift) - driftedBy(time - FRAME, duration, drift)) / FRAME;

it('never drifts back, nor fast enough to boil', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 100 }), (duration, percent) => {
      const speed = speedAt(((duration + DRIFT_SECONDS) * percent) / 100, duration) * MIST_PARAMS.size.default;
      expect(speed).toBeGreaterThan(0);
      expect(speed).toBeLessThan(0.05);
    }),
    { seed: 1 },
  );
});

it('drifts on at full speed after the beat, and is at rest when its clock stops', () => {
  expect(speedAt(20, 4)).toBeCloseTo(speedAt(1, 4), 9);
  expect(speedAt(4 + DRIFT_SECONDS, 4)).toBeLessThan(speedAt(1, 4) / 100);
});

it('drifts left below zero', () => {
  expect(driftedBy(3, 4, -0.5)).toBeLessThan(0);
});
