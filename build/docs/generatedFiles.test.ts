import { existsSync, readFileSync } from 'node:fs';
import { GESTURES } from '@moyun/core';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { generatedFiles } from './generatedFiles';

it.each(Object.entries(generatedFiles()))('%s is what `npm run docs` writes', (path, text) => {
  expect(readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === text).toBe(true);
});

it('has a picture of every gesture', () => {
  expect(GESTURES.filter(({ name }) => !existsSync(`docs/pictures/gestures/${name}.jpg`))).toEqual([]);
});

it('publishes a schema that takes real pieces and refuses wrong ones', () => {
  const schema = z.fromJSONSchema(JSON.parse(generatedFiles()['schema/piece.schema.json']));
  const accepts = (text) => schema.safeParse(JSON.parse(text)).success;
  const sample = readFileSync('core/piece/fixtures/handwritten.moyun', 'utf8');
  expect(accepts(sample)).toBe(true);
  expect(accepts(sample.replace('"seed": 3', '"exit": "dissolve"'))).toBe(true);
  expect(accepts(sample.replace('"seed": 3', '"exit": "fade"'))).toBe(false);
  expect(accepts(sample.replace('0.38', '"left"'))).toBe(false);
  expect(accepts(sample.replace('"duration": 8,', ''))).toBe(false);
});
