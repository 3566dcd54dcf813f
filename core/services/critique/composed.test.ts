import { describe, expect, it } from 'vitest';
import { translator } from '../../basics/i18n/translator';
import { createPiece, readPiece } from '../../piece/readPiece';
import { writePiece } from '../../piece/writePiece';
import { critique, dismissRemarks, itemsOf, planProbes, RULES, sortOutRemarks } from '.';

const t = translator('en');
const film = (beats, more = {}) => createPiece({ shots: [{ id: 'one', name: 'Tea', duration: 12, beats }], ...more });
const sorted = (piece, measures = {}, words = t) =>
  sortOutRemarks(critique(piece, { frames: [], ...measures }, words), piece, words);
const found = (beats) => critique(film(beats), { frames: [] }, t).map(({ id, time, figure }) => [id, time, figure]);
const stroke = (id, start, more = {}) => ({ id, gesture: 'stroke', start, duration: 2, ...more });
const group = (id, more = {}) => ({ id, gesture: 'group', ...more });

/** Bamboo, a branch in blossom, two written characters, a line of type and a seal: 36 beats. */
function ident(parent?: string) {
  const many = (count, name, gesture, start, step, duration, params = {}) =>
    Array.from({ length: count }, (_, at) => {
      return { id: `${name}${at}`, gesture, start: start + at * step, duration, params, parent };
    });
  return [
    ...many(1, 'stalk', 'stroke', 1, 0, 1.4),
    ...many(7, 'leaf', 'stroke', 1.6, 0.15, 0.5),
    ...many(24, 'petal', 'blot', 2.7, 0.04, 0.6, { pigment: 'accent' }),
    ...many(2, 'word', 'stroke', 4, 1.5, 1.8),
    { id: 'line', gesture: 'reveal', start: 8.2, duration: 1.2, params: { text: 'First flush' } },
    { id: 'seal', gesture: 'seal', start: 10.3 },
  ];
}

describe('an ident of 36 beats', () => {
  it('earns one remark for all its overlaps, which says to group them and selects them all', () => {
    const [remark, ...others] = sorted(film(ident())).remarks;
    expect(others).toEqual([]);
    expect(remark.parts).toHaveLength(33);
    expect(remark).toMatchObject({ id: 'overlapping-gestures:one', advice: expect.stringContaining('group them') });
    expect(remark.message).toBe('“Stroke” overlaps “Stroke” for 0.5 s. The first of 33 in “Tea”, up to 0:05.5.');
    const overlapping = ident().slice(0, 34);
    expect(itemsOf(remark.parts).map(({ id }) => id)).toEqual(overlapping.map(({ id }) => id));
    expect(sorted(film(ident()), {}, translator('zh-CN')).remarks[0].message).toMatch(/“Tea”中共有 33 处/);
  });

  it('earns none once that advice is taken, and its blossom is one accent', () => {
    const piece = film([group('picture'), ...ident('picture')]);
    expect(sorted(piece).remarks).toEqual([]);
    const accents = (each) => planProbes(each).probes.at(-1)!.moment.accentMarks;
    expect([film(ident()), piece].map(accents)).toEqual([25, 2]);
  });

  it('is dismissed as one, and stays so when one more mark overlaps', () => {
    const { dismissedRemarks } = dismissRemarks(film(ident()), [sorted(film(ident())).remarks[0].id]);
    const { remarks, dismissed } = sorted(film([...ident(), stroke('more', 2)], { dismissedRemarks }));
    expect([remarks.length, dismissed.length]).toEqual([0, 1]);
  });

  it('keeps the dismissals of a version 1 file, and folds the rest', () => {
    const dismissedRemarks = ['leaf0', 'leaf1'].map((id) => `overlapping-gestures:${id}`);
    const text = JSON.stringify({ version: 1, dismissedRemarks, shots: [{ duration: 12, beats: ident() }] });
    const { remarks, dismissed } = sorted(readPiece(text).value);
    expect(dismissed.flatMap(({ parts }) => parts.map(({ id }) => id))).toEqual(dismissedRemarks);
    expect(remarks.map(({ parts }) => parts.length)).toEqual([31]);
  });
});

it('folds the remarks of each shot apart, and those about shots together', () => {
  const shot = (id) => ({
    ...{ id, duration: 6, camera: { params: { push: 0.3 } } },
    beats: [1, 1.5, 2].map((start) => stroke(`${id}${start}`, start)),
  });
  const { remarks } = sorted(createPiece({ shots: [shot('a'), shot('b')] }));
  expect(remarks.map(({ id }) => id)).toEqual(['overlapping-gestures:a', 'camera-push', 'overlapping-gestures:b']);
  expect(remarks[0].advice).toBe(remarks[0].rule.advice);
  expect(remarks[1].message).toMatch(/ The first of 2 shots, up to 0:09\.$/);
});

describe('a group', () => {
  const inner = [stroke('a', 1, { parent: 'g' }), stroke('b', 2, { parent: 'g' })];

  it('is one gesture to those round it, until its last copy is painted', () => {
    expect(found([group('g'), ...inner, stroke('c', 3.5)])).toEqual([['overlapping-gestures:c', 3.5, 0.5]]);
    expect(found([group('g'), ...inner, stroke('c', 4.3)])).toEqual([['crowded-settling:c', 4.3, 0.3]]);
    expect(found([stroke('c', 0.9), group('g'), ...inner])).toEqual([['overlapping-gestures:g', 1, 1.9]]);
    const repeating = group('g', { params: { repeat: 'row', copies: 3, delay: 1 } });
    expect(found([repeating, ...inner, stroke('c', 5)])).toEqual([['overlapping-gestures:c', 5, 1]]);
  });

  it('is no gesture when it is muted, or holds only mist', () => {
    expect(found([group('g', { muted: true }), ...inner, stroke('c', 1)])).toEqual([]);
    expect(found([group('g'), { gesture: 'mist', parent: 'g' }, stroke('c', 1)])).toEqual([]);
  });

  it('still has each cue held to its own mark', () => {
    const seal = { id: 's', gesture: 'seal', start: 3, parent: 'g', cues: { gong: { offset: 1 } } };
    expect(found([group('g'), ...inner, seal]).map(([id, , figure]) => [id, figure])).toEqual([['cue-sync:s/gong', 1]]);
  });

  it('takes its accent with it when it leaves, and is looked at before it does', () => {
    const exit = { kind: 'dissolve', after: 0.2, duration: 0.5 };
    const seals = [
      { gesture: 'seal', start: 1, duration: 1, parent: 'g' },
      { gesture: 'seal', start: 5, duration: 1 },
    ];
    const { probes } = planProbes(film([group('g', { exit }), ...seals]));
    expect(probes.slice(0, 2).map(({ moment }) => [moment.time, moment.accentMarks])).toEqual([
      [2.2, 1],
      [7, 1],
    ]);
  });

  it('costs as many marks as it repeats', () => {
    const piece = film([group('g', { params: { repeat: 'row', copies: 9, delay: 0 } }), ...inner]);
    expect(planProbes(piece).probes.at(-1)!.moment).toMatchObject({ marks: 18, gestures: 1 });
  });
});

describe('a matte', () => {
  const logo = (more = {}) => ({ id: 'logo', gesture: 'reveal', start: 0, duration: 1, matte: 'm', ...more });

  it('is one with what shows through it, which is seen only as it is uncovered', () => {
    expect(found([logo(), stroke('m', 4), stroke('c', 1)])).toEqual([]);
    expect(found([logo(), stroke('m', 2), stroke('c', 1)])).toEqual([['overlapping-gestures:logo', 2, 1]]);
  });

  it('hides nothing when it is inverted or muted', () => {
    const opening = [['missing-breath:logo', 0, 0]];
    expect(found([logo({ matteInverted: true }), stroke('m', 4)])).toEqual(opening);
    expect(found([logo(), stroke('m', 4, { muted: true })])).toEqual(opening);
  });

  it('has no pigment of its own', () => {
    const piece = film([logo(), stroke('m', 1, { params: { pigment: 'accent' } })]);
    expect(planProbes(piece).probes.at(-1)!.moment).toMatchObject({ accentMarks: 0, gestures: 1, marks: 2 });
  });
});

it('keeps only the technical checks once the house style is off', () => {
  const beats = [...ident(), { gesture: 'seal', start: 3, cues: { gong: { offset: 1 } } }];
  const late = stroke('late', 5, { cues: { breath: { offset: 2 } } });
  const piece = readPiece(writePiece(film([...beats, late], { houseStyle: false }))).value;
  const mix = { loudness: piece.mix.master.loudness, unlimitedPeak: { decibels: 9, seconds: 8 } };
  const { remarks, dismissed } = sorted(piece, { mix });
  expect(remarks.map(({ rule, parts }) => `${rule.name} ${parts.length}`)).toEqual(['cue-sync 1', 'peak 1']);
  expect(dismissed).toEqual([]);
  expect(planProbes(piece)).toEqual({ probes: [], skippedShots: 0 });
});

it('has its advice for many in Chinese', () => {
  const texts = RULES.flatMap(({ adviceForMany }) => adviceForMany ?? []);
  expect(texts.map((text) => translator('zh-CN')(text))).toEqual([expect.stringMatching(/\p{Script=Han}/u)]);
});
