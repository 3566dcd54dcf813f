import fc from 'fast-check';
import { expect, it } from 'vitest';
import { resolveParams } from '../../../basics/params/resolve';
import { progressAt } from '../../../basics/time/curve';
import { bird } from '.';
import { figureOf, MOST_DABS } from './figure';
import { flockAt, RECEDE_SECONDS } from './flight';
import { BIRD_KINDS } from './kinds';
import { BIRD_PARAMS } from './params';

const DURATION = 6;
const flightAt = (time, params = {}, { seed = 1, curve = 'drift' } = {}) => ({
  params: resolveParams(BIRD_PARAMS, { params }),
  ...{ seed, curve, time, duration: DURATION, aspect: 16 / 9 },
  progress: progressAt(curve, time / DURATION),
});
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

it('fades in from nothing and out to nothing', () => {
  const end = DURATION + RECEDE_SECONDS;
  for (const time of [0, end]) expect(flockAt(flightAt(time))).toEqual([]);
  for (const time of [1 / 30, end - 1 / 30]) expect(flockAt(flightAt(time))[0].tone).toBeLessThan(0.01);
  expect(flockAt(flightAt(DURATION))[0].tone).toBe(1);
});

it.each(['drift', 'dissolve', 'bloom'])('flies on and shrinks after a %s curve ends', (curve) => {
  const [before, after] = [0.5, 1.5].map((late) => flockAt(flightAt(DURATION + late, {}, { curve }))[0]);
  expect(apart(before.at, after.at)).toBeGreaterThan(0.01);
  expect(after.span).toBeLessThan(0.7 * before.span);
});

it('keeps the leader on its path, where the camera looks for it', () => {
  const flight = flightAt(DURATION / 4, { path: 'M0 0H10' });
  const tip = bird.tip(flight, flight.progress);
  expect(apart(tip, [-0.25, 0])).toBeLessThan(1e-6);
  expect(apart(flockAt(flight)[0].at, tip)).toBeLessThan(0.005);
});

it('shares several lines among the birds', () => {
  const [upper, lower] = flockAt(flightAt(3, { path: 'M0 0H10M0 10H10', count: 2 }));
  expect(lower.at[1] - upper.at[1]).toBeCloseTo(1, 1);
});

it('always beats with no glide, never with a full one, and each bird out of step', () => {
  for (const time of [1.5, 2.7, 4, 5.5]) {
    const beating = flockAt(flightAt(time, { glide: 0 }));
    expect(beating.map(({ effort }) => effort)).toEqual([1, 1, 1]);
    expect(new Set(beating.map(({ phase }) => Math.sin(phase).toFixed(3))).size).toBe(3);
    expect(flockAt(flightAt(time, { glide: 1 })).map(({ effort }) => effort)).toEqual([0, 0, 0]);
  }
});

it('paints a whole bird on any path, even one that goes nowhere or doubles back', () => {
  const coordinate = fc.integer({ min: -2, max: 2 });
  const paths = fc.array(fc.tuple(coordinate, coordinate), { maxLength: 5 });
  const kinds = fc.constantFrom(...Object.keys(BIRD_KINDS));
  fc.assert(
    fc.property(paths, kinds, fc.nat(), fc.integer({ min: 6, max: 80 }), (path, kind, seed, tenths) => {
      const flock = flockAt(flightAt(tenths / 10, { path, kind }, { seed }));
      expect(flock).toHaveLength(3);
      for (const pose of flock) {
        const figure = figureOf(BIRD_KINDS[kind], pose);
        const reaches = figure.flatMap(({ from, by, to }) => [from, by, to].map((point) => apart(point, pose.at)));
        expect(figure.length).toBeLessThanOrEqual(MOST_DABS);
        expect(Math.max(...reaches)).toBeLessThan(0.7 * pose.span);
        expect(Math.max(...reaches)).toBeGreaterThan(0.2 * pose.span);
      }
    }),
    { seed: 1 },
  );
});
