import path from 'node:path';
import { expect, test } from 'vitest';
import { nameOutputs } from './outputNames';

test.each([
  [['a.moyun'], 'film.MP4', undefined, 'mp4', ['film.MP4']],
  [['a.moyun'], 'frames/', undefined, 'png', ['frames/']],
  [['a.moyun'], 'out/', '.wav', 'wav', ['out/a.wav']],
  [['x/a.moyun', 'b.json'], 'out', 'mp4', 'mp4', ['out/a.mp4', 'out/b.mp4']],
  [['a.moyun', 'b.moyun'], 'out/', undefined, 'png', ['out/a', 'out/b']],
])('%j to %s with format %s', (pieces, output, flag, format, paths) => {
  const named = nameOutputs(pieces, output, flag);
  expect(named.format).toBe(format);
  expect(named.outputs.map((each) => each.output.replaceAll(path.sep, '/'))).toEqual(paths);
});

test.each([
  [['a'], 'film', undefined, 'no extension'],
  [['a'], 'film.avi', undefined, 'not a format'],
  [['a'], 'film.png', undefined, 'moyun still'],
  [['a'], 'film.mp4', 'wav', 'does not match'],
  [['a', 'b'], 'film.mp4', undefined, 'need a folder'],
  [['x/a', 'y/A'], 'out/', 'mp4', 'both be written'],
])('%j to %s with format %s is refused', (pieces, output, flag, cause) => {
  expect(() => nameOutputs(pieces, output, flag)).toThrow(cause);
});
