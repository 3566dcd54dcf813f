import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readNumber, showNumber, stepFor } from './units';

it.each([
  ['62', 'share', 0.62],
  ['62 %', 'share', 0.62],
  ['1,5 s', 'seconds', 1.5],
  ['.5', 'seconds', 0.5],
  ['１.５', 'seconds', 1.5],
  ['1。5', 'seconds', 1.5],
  ['−12db', 'decibels', -12],
  ['1,920', 'pixels', 1920],
  ['A4', 'note', 69],
  ['f#3', 'note', 54],
  ['Bb3', 'note', 58],
  ['', 'seconds', undefined],
  ['soon', 'seconds', undefined],
  ['500 ms', 'seconds', undefined],
  ['1.2.3', 'plain', undefined],
])('reads %j as %s', (text, unit, value) => {
  expect(readNumber(text, unit)).toBe(value);
});

it('reads back what it shows', () => {
  const unit = fc.constantFrom('share', 'seconds', 'degrees', 'decibels', 'hertz', 'plain', 'loudness', 'rate');
  const hundredths = fc.integer({ min: -500_000, max: 500_000 });
  fc.assert(
    fc.property(
      unit,
      hundredths,
      (name, n) => void expect(readNumber(showNumber(n / 100, name), name)).toBeCloseTo(n / 100, 6),
    ),
    { seed: 1 },
  );
  for (let note = 21; note <= 120; note++) expect(readNumber(showNumber(note, 'note'), 'note')).toBe(note);
});

it('steps finely over a narrow range', () => {
  expect(stepFor('share', 1)).toBe(0.01);
  expect(stepFor('share', 0.04)).toBe(0.001);
  expect(stepFor('count', 5)).toBe(1);
});
