import { expect, it } from 'vitest';
import { captureBeat, createPiece, formatProblem, LIMITS, readPiece, readPreset } from '..';

function said(fields, version = 2) {
  const reading = readPiece(typeof fields === 'string' ? fields : JSON.stringify({ version, ...fields }));
  return (reading.ok ? reading.warnings : reading.errors).map((problem) => formatProblem('a', problem)).join('\n');
}
const withBeat = (beat) => ({ palette: { pigments: { Leaf: '#3f7d4e' } }, shots: [{ duration: 4, beats: [beat] }] });

it.each([
  [{ params: { pigment: 'leaf' } }, 'params.pigment: there is no pigment "leaf"; did you mean "Leaf"?'],
  [
    { keys: { secondPigment: [{ time: 0, value: 'Laef' }] } },
    'keys.secondPigment[0].value: there is no pigment "Laef"',
  ],
  [{ layouts: { tall: { pigment: 'toString' } } }, 'tall.pigment: there is no pigment "toString"; add it'],
  [{ params: { pigment: '' } }, 'one of "ink", "accent", "water", "Leaf"?'],
  [{ params: { pigment: 'own' } }, 'params.pigment: this gesture cannot take "own" here'],
  [{ params: { pigment: 'none' } }, 'cannot take "none"'],
])('reports the pigment of %j', (fields, message) => {
  expect(said(withBeat({ gesture: 'stroke', ...fields }))).toContain(message);
});

it('reports a misspelt pigment in a file of version 1, with its line', () => {
  expect(said({ shots: [{ duration: 4, beats: [{ gesture: 'seal', params: { pigment: 'acnet' } }] }] }, 1)).toBe(
    'a:1: shots[0].beats[0].params.pigment: there is no pigment "acnet"; did you mean "accent"?',
  );
});

it.each([
  ['water', 'palette.pigments.water: expected a name other than ink, accent, own, water, none'],
  ['__proto__', 'palette.pigments.__proto__: expected another name'],
  ['constructor', 'keeps this one for itself, found "constructor"'],
  [' ', 'expected a name of 1 to 100 characters, found " "'],
])('refuses a pigment called "%s"', (name, message) => {
  const text = `{ "version": 2, "palette": { "pigments": { "${name}": "#000" } }, "shots": [{ "duration": 1 }] }`;
  expect(readPiece(text).ok).toBe(false);
  expect(said(text)).toContain(message);
});

it('refuses too many pigments and a colour that is none, and minds a misspelt trait', () => {
  const stocked = (pigments) => said({ palette: { pigments }, shots: [{ duration: 1 }] });
  const many = Array.from({ length: LIMITS.pigments + 1 }, (_, index) => [`P${index}`, '#000']);
  expect(stocked(Object.fromEntries(many))).toBe('a:1: palette.pigments: expected at most 1000 pigments, found 1001');
  expect(stocked({ Leaf: 'green' })).toContain('palette.pigments.Leaf: expected a colour such as');
  expect(stocked({ Leaf: { colour: '#0f0', opaqe: true } })).toContain('did you mean "opaque"?');
});

it('refuses a preset that lacks its pigment, and never saves one', () => {
  const beat = { gesture: 'blot', params: { pigment: 'Laef' } };
  const preset = { version: 1, kind: 'beat', name: 'Mine', beat, pigments: { Leaf: '#0f0' } };
  expect(readPreset(JSON.stringify(preset))).toMatchObject({
    errors: [{ path: ['beat', 'params', 'pigment'], meantValue: 'Leaf' }],
  });
  const piece = createPiece(withBeat(beat));
  expect(captureBeat(piece.shots[0].beats[0], piece).beat.params).toEqual({ pigment: 'ink' });
});
