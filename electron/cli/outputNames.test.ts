import path from 'node:path';
import { expect, test } from 'vitest';
import { targetOf } from './outputNames';

test.each([
  [['a'], { output: 'film.MP4' }, 'mp4', 'film.MP4'],
  [['a'], { output: 'film.mp4', format: ['x264'] }, 'x264', 'film.mp4'],
  [['a'], { output: 'film.mov' }, 'mov', 'film.mov'],
  [['a'], { output: 'frames/' }, 'png', 'frames/'],
  [['a'], { output: 'frames/', name: '{title}' }, 'png', 'frames/named'],
  [['a'], { output: 'out/', format: ['wav'] }, 'wav', 'out/named'],
  [['x/a', 'b'], { output: 'out', format: ['mp4'] }, 'mp4', 'out/named'],
  [['a', 'b'], { output: 'out/' }, 'png', 'out/named'],
])('%j with %j', (pieces, flags, format, file) => {
  const { formats, pathsOf } = targetOf(pieces, flags);
  expect(formats).toEqual([format]);
  expect(pathsOf([{ name: 'named', format }])[0].replaceAll(path.sep, '/')).toBe(file);
});

test.each([
  [['a'], { output: 'film' }, 'no extension'],
  [['a'], { output: 'film.avi' }, 'not a format'],
  [['a'], { output: 'film.png' }, 'moyun still'],
  [['a'], { output: 'film.mp4', format: ['wav'] }, 'does not match'],
  [['a'], { output: 'film.mp4', set: 'Client' }, 'need a folder'],
  [['a', 'b'], { output: 'film.mp4' }, 'need a folder'],
  [['x/a', 'y/A'], { output: 'out/', format: ['mp4'] }, 'both be written'],
])('%j with %j is refused', (pieces, flags, cause) => {
  expect(() => targetOf(pieces, flags)).toThrow(cause);
});
