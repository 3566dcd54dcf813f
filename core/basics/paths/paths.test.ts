import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boundsOf } from '../math/affine';
import { fitLines, flattenPathData, lineLength, polylinesOf, resample } from './polylines';

const coordinate = fc.integer({ min: -500, max: 500 });
const points = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 12 });
const check = (property) => fc.assert(property, { seed: 1, numRuns: 100 });

it('draws a line through its points, not near them', () => {
  check(
    fc.property(points, (given) => {
      const [line] = polylinesOf(given);
      expect(line.every(([x, y]) => Number.isFinite(x + y))).toBe(true);
      for (const [x, y] of given)
        expect(Math.min(...line.map(([u, v]) => Math.hypot(u - x, v - y)))).toBeLessThan(1e-6);
    }),
  );
});

it('resamples from end to end in steps no longer than asked', () => {
  check(
    fc.property(points, (line) => {
      const even = resample(line, 25);
      expect([even[0], even.at(-1)]).toEqual([line[0], line.at(-1)]);
      even.slice(1).forEach((to, i) => expect(lineLength([even[i], to])).toBeLessThanOrEqual(25 + 1e-6));
    }),
  );
});

it('fits any lines to a centred box', () => {
  check(
    fc.property(points, (line) => {
      const [left, top, right, bottom] = boundsOf(fitLines([line], 10)[0]);
      expect(Math.abs(left + right) + Math.abs(top + bottom)).toBeLessThan(1e-9);
      expect(Math.max(right - left, bottom - top)).toBeCloseTo(lineLength(line) ? 10 : 0);
    }),
  );
});

it('reads subpaths, relative commands and arcs', () => {
  const [square, circle] = flattenPathData('m1 1h2v2h-2z M10 0a5 5 0 1 0-10 0a5 5 0 1 0 10 0');
  expect(square).toEqual([
    [1, 1],
    [3, 1],
    [3, 3],
    [1, 3],
    [1, 1],
  ]);
  expect(lineLength(circle)).toBeCloseTo(10 * Math.PI, 1);
});

it.each(['M0 0L1e999 0L3 3', 'M1e308 0L1.5e308 1M0 0H1', 'M0 0H5e-324'])('fits %s to finite points', (path) => {
  const [line] = fitLines(polylinesOf(path));
  expect(lineLength(line)).toBeLessThan(2);
});
