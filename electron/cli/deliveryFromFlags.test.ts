import { expect, test } from 'vitest';
import { outputsOf } from './deliveryFromFlags';

test('each format gets the passes that it can hold', () => {
  const outputs = outputsOf(['mp4', 'webm', 'wav'], { pass: ['matte', 'alpha'] });
  expect(outputs.map(({ format, pass }) => `${format} ${pass}`)).toEqual([
    'mp4 matte',
    'webm matte',
    'webm alpha',
    'wav picture',
  ]);
});

test('a stem goes to the sound alone', () => {
  expect(outputsOf(['mp4', 'wav'], { stem: 'melody' }).map(({ stem }) => stem)).toEqual([undefined, 'melody']);
});

test('a format or a pass that would make nothing is refused', () => {
  expect(() => outputsOf(['webm', 'gif'], { pass: ['alpha'] })).toThrow('gif cannot hold alpha');
  expect(() => outputsOf(['mp4'], { pass: ['picture', 'alpha'] })).toThrow('mp4 cannot hold alpha');
  expect(() => outputsOf(['wav'], { pass: ['matte'] })).toThrow('no passes');
});
