import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  completePalette,
  createPiece,
  formatProblem,
  LIMITS,
  pieceDuration,
  readPiece,
  streamSeed,
  writePiece,
} from '..';
import { migrate } from './migrate';

const SAMPLE = readFileSync('core/piece/fixtures/handwritten.moyun', 'utf8');

function open(file) {
  const reading = readPiece(file);
  if (!reading.ok) throw new Error(reading.errors.map((problem) => formatProblem('a.moyun', problem)).join('\n'));
  return reading;
}
const withBeat = (beat, more = {}) => JSON.stringify({ version: 1, shots: [{ duration: 4, beats: [beat] }], ...more });
const warningsOf = (file) => open(file).warnings.map((problem) => formatProblem('a.moyun', problem));

describe('a piece as people save it', () => {
  const clean = open(SAMPLE).value;

  it('opens version 1 whole', () => {
    expect(pieceDuration(clean)).toBe(14);
    expect(clean.shots[0].beats[0]).toMatchObject({ start: 1.2, duration: 2.1, params: { x: 0.38, size: 0.6 } });
    expect(clean.shots[1].beats[0].params.source).toBe('logo.svg');
    expect(clean.tracks).toMatchObject([{ source: 'song.wav', start: 0 }]);
  });

  it.each([
    ['a byte-order mark', new TextEncoder().encode(`\uFEFF${SAMPLE}`)],
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['comments', `// mine\n${SAMPLE.replace('"fps"', '/* rate */ "fps"')}`],
    ['trailing commas', SAMPLE.replace('"seed": 3 } ]', '"seed": 3, }, ]')],
    ['capital hex digits', SAMPLE.replace('#f1e9d8', '#F1E9D8')],
  ])('reads the same with %s', (_, file) => expect(open(file).value).toEqual(clean));

  it('widens short colours, and derives the rest of the palette', () => {
    expect(open(SAMPLE.replace('#f1e9d8', '#fed')).value.palette.paper).toBe('#ffeedd');
    expect(completePalette(clean.palette)).toMatchObject({
      paperShade: '#e0d3ba',
      inkMid: '#5d5b57',
      accentHaze: '#d7735f',
    });
  });

  it('warns of an unknown key with the nearest name, and keeps it through a save', () => {
    const file = withBeat({ gesture: 'stroke', durration: 3, params: { wetnes: 1 }, exit: { knd: 1 } }, { titel: 'x' });
    expect(
      warningsOf(file)
        .map((text) => /: ([\w.[\]]+): .*"(\w+)"\?/.exec(text).slice(1).join(' '))
        .sort(),
    ).toEqual([
      'shots[0].beats[0].durration duration',
      'shots[0].beats[0].exit.knd kind',
      'shots[0].beats[0].params.wetnes wetness',
      'titel title',
    ]);
    const saved = JSON.parse(writePiece(open(file).value));
    expect(saved).toMatchObject({ titel: 'x', shots: [{ beats: [{ durration: 3, params: { wetnes: 1 } }] }] });
  });

  it('keeps the parameters that it does not know', () => {
    const file = withBeat({ gesture: 'puppet', params: { rig: { bones: [1] } } });
    expect(warningsOf(file)).toEqual([expect.stringContaining('rig')]);
    expect(open(writePiece(open(file).value)).value.shots[0].beats[0].params).toEqual({ rig: { bones: [1] } });
  });

  it.each(readdirSync('assets/examples').filter((name) => name.endsWith('.moyun')))('opens %s cleanly', (name) => {
    expect(warningsOf(readFileSync(`assets/examples/${name}`))).toEqual([]);
  });
});

describe('a piece that is wrong', () => {
  const beats = Array(LIMITS.beats + 1).fill({ gesture: 'seal' });
  it.each([
    [
      SAMPLE.replace('0.38', '"left"'),
      'a.moyun:6: shots[0].beats[0].params.x: expected a number from -10 to 10, found "left"',
    ],
    [SAMPLE.replace('#14120f', 'black'), 'palette.ink: expected a colour such as "#f1e9d8" or "#fed", found "black"'],
    [SAMPLE.replace('"stroke"', '"strok"'), /gesture: expected one of .*found "strok"; did you mean "stroke"\?/],
    [SAMPLE.replace('"duration": 8,', ''), 'shots[0].duration: expected seconds from 0.01 to 1800, but it is missing'],
    [SAMPLE.replace('"version": 1', '"version": 3'), 'saved by a newer Moyun'],
    [SAMPLE.replace('"version": 1', '"version": "1"'), /version: expected 2, found "1"$/],
    [SAMPLE.replace('"fps": 30', '"fps": 121'), 'fps: expected frames a second from 1 to 120'],
    [SAMPLE.replace('1920', '8193'), 'width: expected a whole number of pixels from 16 to 8192'],
    [SAMPLE.replace('"duration": 8', '"duration": 1795'), 'over the limit of 30 minutes'],
    [SAMPLE.replace('"fps": 30', '"fps": 30, "fps": 24'), 'fps: is given twice'],
    [SAMPLE.replace('"Ensō"', '“Ensō”'), /a.moyun:2: not valid JSON.*straight double quotes/],
    [SAMPLE.slice(0, 200), 'not valid JSON'],
    [withBeat({ gesture: 'stroke', keys: { wetness: [{ time: 0, value: 1 }] } }), 'keys.wetness: expected no keys'],
    [withBeat({ gesture: 'stroke', params: { path: 'M0 0 X' } }), 'params.path: expected valid SVG path data'],
    [withBeat({ gesture: 'seal', exit: 'fade' }), /exit.kind: expected one of "stay".*found "fade"/],
    [JSON.stringify({ version: 1, shots: [{ duration: 1, beats }] }), 'over the limit of 5000'],
    [new Uint8Array(LIMITS.fileBytes + 1), 'over the limit of 50 MB'],
    [Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le'), 'not UTF-8'],
    ['['.repeat(100_000), 'nested more than'],
    ['', 'the file is empty'],
  ])('is refused with its cause, case %#', (file, message) => expect(() => open(file)).toThrow(message));

  it('never makes the reader throw, and what it accepts survives a save', () => {
    const cut = fc.tuple(
      fc.nat(SAMPLE.length),
      fc.nat(6),
      fc.oneof(fc.string({ maxLength: 3 }), fc.json({ maxDepth: 1 })),
    );
    const property = fc.property(cut, ([at, removed, inserted]) => {
      const reading = readPiece(SAMPLE.slice(0, at) + inserted + SAMPLE.slice(at + removed));
      if (reading.ok) expect(writePiece(open(writePiece(reading.value)).value)).toBe(writePiece(reading.value));
      else expect(reading.errors[0].message).not.toBe('');
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('ids', () => {
  const seedsOf = (beats) => {
    const piece = createPiece({ shots: [{ duration: 9, beats }] });
    return piece.shots[0].beats.map((beat) => streamSeed(piece, beat));
  };
  const [left, right] = [0.2, 0.8].map((x) => ({ gesture: 'stroke', params: { x } }));

  it('do not follow the order or the timing of beats', () => {
    const [first, second] = seedsOf([left, right]);
    expect(first).not.toBe(second);
    expect(seedsOf([{ gesture: 'seal' }, { ...right, start: 3 }, left]).slice(1)).toEqual([second, first]);
  });

  it('are made unique, with a warning', () => {
    const twins = [
      { id: 'a', gesture: 'seal' },
      { id: 'a', gesture: 'seal' },
    ];
    const { value, warnings } = open(JSON.stringify({ version: 1, shots: [{ duration: 1, beats: twins }] }));
    expect(value.shots[0].beats.map(({ id }) => id)).toEqual(['a', 'a-2']);
    expect(warnings).toHaveLength(1);
  });
});

it('migrates step by step from the version that a file states', () => {
  const steps = ['two', 'three'].map((name) => (older) => ({ ...older, [name]: older.version }));
  expect(migrate({ version: 1 }, 1, steps)).toEqual({ version: 3, two: 1, three: 2 });
  expect(migrate({ version: 2 }, 2, steps)).toEqual({ version: 3, three: 2 });
});
