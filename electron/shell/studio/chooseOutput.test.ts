import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileNameFrom } from './chooseOutput';

test('a title keeps its words', () => {
  expect(fileNameFrom('Ensō: 墨', 'mp4')).toBe('Ensō  墨.mp4');
  expect(fileNameFrom('film.moyun', 'wav')).toBe('film.wav');
  expect(fileNameFrom('Aux', 'png')).toBe('Aux_.png');
  expect(fileNameFrom('..')).toBe('Untitled');
});

test('any title gives one short, visible name', () => {
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary', size: 'large' }), fc.string()), (title) => {
    const name = fileNameFrom(title, 'moyun');
    expect(name).toMatch(/^[^./\\][^/\\\0]*\.moyun$/);
    expect(Buffer.byteLength(name)).toBeLessThan(256);
  });
  fc.assert(property, { seed: 1 });
});
