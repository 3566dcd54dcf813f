import { expect, it } from 'vitest';
import { derivePalette } from './derivePalette';
import { completePalette, DEFAULT_PALETTE } from './palette';

it('gives the default palette back from its paper and ink, whatever else was set', () => {
  const derived = derivePalette({ ...DEFAULT_PALETTE, accent: '#00ff00', inkMid: '#ff00ff' });
  expect(completePalette(derived)).toEqual(DEFAULT_PALETTE);
});

it.each([
  ['night paper', '#1d2433', '#e8e4d8', '#e2604a'],
  ['red paper', '#7d1a14', '#14120f', '#d4a84b'],
  ['red ink', '#f1e9d8', '#c03a2a', '#2f5d8a'],
])('picks an accent that shows with %s', (_, paper, ink, accent) => {
  expect(derivePalette({ paper, ink })).toEqual({ paper, ink, accent });
});
