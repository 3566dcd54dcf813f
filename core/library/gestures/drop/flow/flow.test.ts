import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { fittingScale } from '../view';
import { Flow } from './Flow';
import { planCascade } from './forms';
import { ringPoseAt } from './ring';
import { traceRings } from './traceRings';

const USUAL = { form: 'any', branching: 0.5, spread: 0.5, current: 0.4 };
const amount = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
const place = fc.double({ min: -1, max: 1, noNaN: true });

describe("a drop's flow", { timeout: 60_000 }, () => {
  it('squeezes no water round a ring that does not swell', () => {
    const ring = planCascade({ ...USUAL, form: 'chandelier' }, 1).rings[1];
    const flow = new Flow([{ ...ringPoseAt(ring, new Vector3(), ring.bornAt + 1), swell: 0 }], []);
    const step = 1e-5;
    const speedAt = (point, axis, offset) => {
      flow.sample(...point.map((value, index) => (index === axis ? value + offset : value)));
      return flow.velocity[axis];
    };
    expect(speedAt([0, 0, 0], 1, 0)).toBeGreaterThan(0.1);
    fc.assert(
      fc.property(fc.tuple(place, place, place), (point) => {
        const slopes = [0, 1, 2].map((axis) => (speedAt(point, axis, step) - speedAt(point, axis, -step)) / (2 * step));
        expect(slopes[0] + slopes[1] + slopes[2]).toBeCloseTo(0, 5);
      }),
      { seed: 1 },
    );
  });

  it('gives birth to every ring, at a scale that suits the mark, under any settings', () => {
    const form = fc.constantFrom('ring', 'plume', 'chandelier');
    fc.assert(
      fc.property(
        fc.record({ form, branching: amount, spread: amount, current: amount }),
        fc.nat(),
        (shaping, seed) => {
          const cascade = planCascade(shaping, seed);
          const intervals = traceRings(cascade);
          expect(new Set(intervals.flatMap(({ poses }) => poses.map(({ ring }) => ring))).size).toBe(
            cascade.rings.length,
          );
          expect(fittingScale(intervals)).toBeGreaterThan(0.1);
          expect(fittingScale(intervals)).toBeLessThan(0.45);
        },
      ),
      { seed: 1, numRuns: 25 },
    );
  });

  it('takes every form over a run of seeds', () => {
    const formOf = (seed) =>
      ['ring', 'plume', 'chandelier'].find(
        (form) =>
          planCascade({ ...USUAL, form }, seed).rings[0].life === planCascade(USUAL, seed).rings[0].life &&
          planCascade({ ...USUAL, form }, seed).rings.length === planCascade(USUAL, seed).rings.length,
      );
    expect(new Set(Array.from({ length: 12 }, (_, seed) => formOf(seed)))).toEqual(
      new Set(['ring', 'plume', 'chandelier']),
    );
  });
});
