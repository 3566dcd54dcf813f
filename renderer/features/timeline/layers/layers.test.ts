import { createPiece, findBeat, placeShots } from '@moyun/core';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { beatNames } from '../../../base/document/names';
import { soloed } from '../../stage/solo';
import { layerRows } from './layerRows';
import { isMoved, placeInSlot, slotAt, stepRows } from './slots';
import { stayOf } from './stay';

vi.hoisted(() => vi.stubGlobal('navigator', { language: 'en' }));

const mark = (id, more = {}) => ({ id, gesture: 'seal', start: 1, duration: 1, ...more });
const group = (id, more = {}) => mark(id, { gesture: 'group', ...more });
const pieceOf = (beats, ...later) => createPiece({ shots: [{ duration: 10, beats }, ...later] });
const rowsOf = ({ shots: [shot] }, folded = []) =>
  layerRows(shot, new Set(shot.beats.map(({ id }) => id).filter((id) => !folded.includes(id))));
const outline = (piece, folded?) =>
  rowsOf(piece, folded)
    .map(({ beat, depth }) => '.'.repeat(depth) + beat.id)
    .join(' ');

const NESTED = pieceOf([
  mark('d'),
  mark('c', { parent: 'H' }),
  group('H', { parent: 'G' }),
  mark('b', { parent: 'G' }),
  group('G'),
  mark('a'),
]);
const SPLIT = pieceOf([group('G'), mark('c', { parent: 'G' }), mark('b'), mark('a', { parent: 'G' })]);

describe('rows', () => {
  it('lie top first, and head each run of a group', () => {
    expect(outline(NESTED)).toBe('a G .b .H ..c d');
    expect(outline(NESTED, ['H'])).toBe('a G .b .H d');
    expect(outline(SPLIT)).toBe('G .a b G .c');
    expect(outline(SPLIT, ['G'])).toBe('G b G');
  });

  it('number unnamed beats in a way that restacking leaves alone', () => {
    const beats = [
      mark('blot-7', { gesture: 'blot' }),
      mark('blot', { gesture: 'blot' }),
      mark('x', { gesture: 'wash' }),
    ];
    expect([...beatNames(pieceOf(beats).shots[0]).values()]).toEqual(['Blot 7', 'Blot 1', 'Wash']);
    const odd = pieceOf(['leaf', 'bud'].map((id) => mark(id, { gesture: 'blot' }))).shots[0].beats;
    expect(beatNames({ beats: odd })).toEqual(beatNames({ beats: odd.toReversed() }));
    expect([...beatNames({ beats: odd }).values()]).toEqual(['Blot 2', 'Blot 1']);
  });
});

describe('restacking', () => {
  const walk = (piece, id, step, folded = []) => {
    const next = stepRows(piece, new Set([id]), rowsOf(piece, folded), step);
    return next === piece ? [] : [outline(next, folded), ...walk(next, id, step, folded)];
  };

  it('steps a row through open groups, and past folded and locked ones', () => {
    expect(walk(NESTED, 'd', -1)).toEqual([
      'a G .b .H ..c .d',
      'a G .b .H ..c ..d',
      'a G .b .H ..d ..c',
      'a G .b .d .H ..c',
      'a G .d .b .H ..c',
      'a d G .b .H ..c',
      'd a G .b .H ..c',
    ]);
    expect(walk(NESTED, 'a', 1, ['G'])).toEqual(['G a d', 'G d a']);
    expect(walk(NESTED, 'G', 1)).toEqual(['a d G .b .H ..c']);
    expect(walk(pieceOf([mark('b', { parent: 'G' }), group('G', { locked: true }), mark('a')]), 'a', 1)).toEqual([
      'G .b a',
    ]);
  });

  it('puts a mark at the gap and the depth that the line shows', () => {
    const drops = fc.tuple(fc.constantFrom(NESTED, SPLIT), fc.constantFrom('a', 'b', 'c'), fc.nat(6), fc.nat(3));
    fc.assert(
      fc.property(drops, ([piece, id, gap, depth]) => {
        const ids = new Set([id]);
        const staying = rowsOf(piece).filter((row) => !isMoved(row, ids));
        const slot = slotAt(staying, Math.min(gap, staying.length), depth);
        const after = rowsOf(placeInSlot(piece, ids, staying, slot));
        const index = after.findIndex(({ beat }) => beat.id === id);
        const marks = (rows) => rows.filter(({ beat }) => beat.gesture !== 'group').map(({ beat }) => beat.id);
        expect([marks(after.slice(0, index)), after[index].depth]).toEqual([
          marks(staying.slice(0, slot.gap)),
          slot.depth,
        ]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('a stay', () => {
  const exit = (after) => ({ exit: { kind: 'dissolve', after, duration: 1 } });
  const stay = (piece, id) => stayOf(piece, placeShots(piece)[0], findBeat(piece, id).beat);

  it('ends with its own exit, its group’s, or the last shot that keeps it', () => {
    const beats = [
      mark('a', { parent: 'G', ...exit(1) }),
      mark('b', { parent: 'G' }),
      group('G', exit(4)),
      mark('c'),
      mark('d', { muted: true }),
    ];
    const piece = pieceOf(beats, { duration: 2, keepMarks: true }, { duration: 5 });
    expect(['a', 'b', 'G', 'c', 'd'].map((id) => stay(piece, id))).toEqual([
      { from: 1, leaves: 3, to: 4 },
      { from: 1, leaves: 6, to: 7 },
      { from: 1, leaves: 6, to: 7 },
      { from: 1, leaves: 12, to: 12 },
      undefined,
    ]);
  });

  it('lasts until the last copy has left', () => {
    const params = { repeat: 'row', copies: 3, delay: 1 };
    expect(stay(pieceOf([mark('a', { parent: 'G', ...exit(1) }), group('G', { params, duration: 3 })]), 'a').to).toBe(
      6,
    );
  });
});

describe('solo', () => {
  const piece = pieceOf([
    mark('m', { parent: 'M' }),
    group('M'),
    mark('a', { parent: 'G' }),
    mark('b', { parent: 'G' }),
    group('G', { matte: 'M' }),
    mark('c'),
  ]);
  const kept = (id) =>
    soloed(piece, new Set([id]))
      .shots[0].beats.filter(({ muted }) => !muted)
      .map((beat) => beat.id)
      .join('');

  it('keeps a beat’s groups, what it holds and their mattes', () => {
    expect(['a', 'G', 'c', 'M'].map(kept)).toEqual(['mMaG', 'mMabG', 'c', 'mM']);
    expect(soloed(piece, new Set(['M'])).shots[0].beats.some(({ matte }) => matte)).toBe(false);
  });

  it('gives the same beats again for those that an edit leaves alone', () => {
    const [ids, [shot]] = [new Set(['c']), piece.shots];
    const edited = { ...piece, shots: [{ ...shot, beats: shot.beats.with(5, { ...shot.beats[5], start: 2 }) }] };
    const [before, after] = [piece, edited].map((each) => soloed(each, ids).shots[0].beats);
    expect(after.map((beat, index) => beat === before[index])).toEqual([true, true, true, true, true, false]);
    expect(before[5]).toBe(shot.beats[5]);
  });
});
