import { expect, test } from 'vitest';
import { parseFps, parseFrames, parseSeconds, parseSeed, parseSize } from './flagValues';

test('values are read as people type them', () => {
  for (const text of ['640x360', '640X360', '640 × 360']) expect(parseSize(text)).toEqual({ width: 640, height: 360 });
  expect(['2', '.5', '2.5s', '0'].map(parseSeconds)).toEqual([2, 0.5, 2.5, 0]);
  expect(['3-7', '3–7', '4'].map(parseFrames)).toEqual([
    { first: 3, last: 7 },
    { first: 3, last: 7 },
    { first: 4, last: 4 },
  ]);
  expect([parseFps('29.97'), parseFps('120'), parseSeed('-3')]).toEqual([29.97, 120, -3]);
});

test.each([
  [parseSize, ['', '640', '8193x100', '15x100', '64.5x64', '-64x64']],
  [parseFps, ['', '0', '120.5', '29,97', '0x10', 'NaN']],
  [parseSeconds, ['', 's', '-1', '1801', '1e2', '1:30', 'Infinity']],
  [parseFrames, ['', '7-3', '-3', '1.5-2', '1-']],
  [parseSeed, ['', '1.5', 'seven', '9'.repeat(20)]],
])('%o says what it expected', (parse, texts) => {
  for (const text of texts) expect(() => parse(text), text).toThrow(/^Expected /);
});
