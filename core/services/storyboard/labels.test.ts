import { expect, it } from 'vitest';
import { translator } from '../../basics/i18n/translator';
import { beatLabel } from './labels';

it.each([
  [{ name: 'Logo', params: { source: 'a.svg' } }, 'Logo'],
  [{ params: { source: 'art/new mark.v2.svg', text: 'Unused' } }, 'new mark.v2'],
  [{ params: { text: ' Tidewater\nA film' } }, 'Tidewater'],
  [{}, 'Reveal'],
])('calls %j “%s”', (fields, label) =>
  expect(beatLabel({ gesture: 'reveal', ...fields }, translator('en'))).toBe(label),
);
