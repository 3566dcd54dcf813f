import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { SMALL_PIECE, test } from './support/scratch';

test('moyun texture makes a picture again from the picture itself, and its maps and frames', async ({ scratch }) => {
  const made = async (words: string) => expect(await scratch.moyun(`texture ${words}`)).toMatchObject({ code: 0 });
  await made('weave -o a.png --seed 9 --size 96x64 --refit --set pattern=twill --set density=16 --palette #203050,#e8e0cc');
  expect(decode(scratch.read('a.png'))).toMatchObject({ width: 96, height: 64 });
  expect(scratch.read('a.png').includes('"refit":true')).toBe(true);
  await made('--preset a.png -o frames/ --frames 3');
  expect(scratch.list('frames')).toHaveLength(3);
  expect(scratch.read('frames/frame-000002.png')).toEqual(scratch.read('a.png'));
  expect(scratch.read('frames/frame-000001.png')).not.toEqual(scratch.read('a.png'));

  scratch.write('oak.json', { version: 1, kind: 'texture', name: 'Oak', texture: { kind: 'wood' } });
  await made('wood --preset oak.json -o a.png --size 32x32 --map height --force');
  expect(decode(scratch.read('a.png'))).toMatchObject({ width: 32, depth: 16, channels: 1 });
});

test('moyun texture refuses wrong usage, and writes nothing', async ({ scratch }) => {
  scratch.write('taken.png', 'mine');
  scratch.write('piece.json', SMALL_PIECE);
  scratch.write('oak.json', { version: 1, kind: 'texture', name: 'Oak', texture: { kind: 'wood' } });
  const refusals = {
    '-o a.png': 'name a craft',
    'weave -o a.svg --map height': 'one .png',
    'weave -o a.png --size 9000x16': '8192',
    'weave -o a.png --set density=9999': '--set density: expected',
    'weave -o taken.png': '--force',
    'weave -o a.png --preset oak.json': 'holds a wood texture',
    '-o a.png --preset piece.json': 'not a preset',
    '-o a.png --preset taken.png': 'no texture settings',
  };
  await Promise.all(
    Object.entries(refusals).map(async ([words, message]) =>
      expect(await scratch.moyun(`texture ${words}`)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(message),
      }),
    ),
  );
  expect(scratch.list()).toEqual(['oak.json', 'piece.json', 'taken.png']);
});
