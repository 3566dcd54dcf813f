import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { translator } from '../../basics/i18n/translator';
import { createPiece, readPiece } from '../../piece/readPiece';
import { pieceDuration } from '../../piece/timing';
import { writePiece } from '../../piece/writePiece';
import { critique, dismissRemarks, restoreRemarks, RULES, sortOutRemarks } from '.';

const judge = (fields, language = 'en') => critique(createPiece(fields), { frames: [] }, translator(language));
const found = (fields) => judge(fields).map(({ id, time, figure }) => [id, time, figure]);
const beat = (id, start, more = {}) => ({ id, gesture: 'stroke', start, duration: 2, ...more });
const shot = (beats, more = {}) => ({ duration: 10, beats, ...more });
const film = (beats, more = {}) => ({ shots: [shot(beats, { id: 'one', ...more })] });

it('holds the mix to the piece’s own target, and says why it falls short', () => {
  const said = (master, mix) =>
    critique(
      createPiece({ mix: { master } }),
      { frames: [], mix: { unlimitedPeak: { decibels: -3, seconds: 0 }, ...mix } },
      translator('en'),
    ).map(({ message }) => message);
  expect(said({ loudness: -14 }, { loudness: -14 })).toEqual([]);
  expect(said({ loudness: -14, normalize: false }, { loudness: -18 })).toEqual([
    'The mix measures −18 LUFS, against a target of −14.',
  ]);
  const shortfall = { target: -14, loudness: -15, cause: 'peaks' };
  expect(said({ loudness: -14 }, { loudness: -15, shortfall })).toEqual([
    expect.stringContaining('−15 LUFS, not its target of −14'),
  ]);
});

describe('the timing of gestures', () => {
  it('finds an overlap, and says how long it lasts', () => {
    const [remark, ...others] = judge(film([beat('a', 1, { name: 'Reed' }), beat('b', 2.5)]));
    expect(others).toEqual([]);
    expect(remark).toMatchObject({ id: 'overlapping-gestures:b', time: 2.5, figure: 0.5 });
    expect(remark.message).toBe('“Stroke” overlaps “Reed” for 0.5 s.');
  });

  it('holds each gesture against the one that ends last, whatever the stacking', () => {
    expect(found(film([beat('c', 6), beat('a', 1, { duration: 8 }), beat('b', 2)]))).toEqual([
      ['overlapping-gestures:b', 2, 2],
      ['overlapping-gestures:c', 6, 2],
    ]);
  });

  it('finds a gesture that starts while wet ink settles', () => {
    expect(found(film([beat('a', 1), beat('b', 3.3)]))).toEqual([['crowded-settling:b', 3.3, 0.3]]);
    expect(found(film([beat('a', 1), beat('b', 3.8)]))).toEqual([]);
  });

  it('wants a breath when a shot opens, and after a gesture that has nothing to settle', () => {
    expect(found(film([beat('a', 0.2)]))).toEqual([['missing-breath:a', 0.2, 0.2]]);
    const drop = beat('a', 1, { gesture: 'drop', duration: 7 });
    expect(found(film([drop, beat('b', 8.4)]))).toEqual([['missing-breath:b', 8.4, 0.4]]);
  });

  it('counts mist or a dissolve as breath, but not a flood', () => {
    const after = (kind, start) =>
      found({ shots: [shot([]), shot([beat('a', start)], { transition: { kind, duration: 2 } })] });
    expect(after('mist', 0)).toEqual([]);
    expect(after('cut', 0)).toEqual([['missing-breath:a', 10, 0]]);
    expect(after('flood', 1.5)).toEqual([['missing-breath:a', 11.5, 0.5]]);
  });

  it('carries on across a cut only where the marks are kept', () => {
    const across = (keepMarks) =>
      found({ shots: [shot([beat('a', 9, { duration: 3 })]), shot([beat('b', 1)], { keepMarks })] });
    expect(across(true)).toEqual([['overlapping-gestures:b', 11, 1]]);
    expect(across(false)).toEqual([]);
  });

  it('passes over mist, ready scenery, muted beats and those after the cut', () => {
    const scenery = beat('hills', 0, { gesture: 'ridges', params: { ready: true } });
    const others = [beat('fog', 0, { gesture: 'mist' }), beat('off', 1.5, { muted: true }), beat('late', 10)];
    expect(found(film([scenery, beat('a', 1, { duration: 12 }), ...others]))).toEqual([]);
  });
});

describe('the camera', () => {
  const moving = (camera) => found(film([beat('a', 1)], { camera }));

  it('may drift 2% a second and push 8%', () => {
    expect(moving({ params: { driftX: 0.02 } })).toEqual([]);
    expect(moving({ params: { push: 0.08, zoom: 2 } })).toEqual([]);
    expect(moving({ params: { driftY: -0.05 } })).toEqual([['camera-speed:one', 0, 5]]);
    expect(moving({ params: { push: 0.2 } })).toEqual([['camera-push:one', 5, 20]]);
  });

  it('is caught at the moment of a keyed move', () => {
    const [[id, time]] = moving({
      keys: {
        x: [
          { time: 4, value: 0.5 },
          { time: 5, value: 0.7 },
        ],
      },
    });
    expect(id).toBe('camera-speed:one');
    expect(time).toBeGreaterThanOrEqual(4);
    expect(time).toBeLessThan(5);
  });

  it('may follow a gesture as fast as it goes', () => {
    expect(moving({ params: { follow: 'a', lean: 1 } })).toEqual([]);
  });
});

describe('cue sync', () => {
  const seal = (cues) => beat('seal', 2, { gesture: 'seal', duration: 0.5, cues });
  const withCue = (voice, start) => found({ ...film([beat('a', 2)]), cues: [{ id: 'free', voice, start }] });

  it("finds a beat's cue that was moved, however far", () => {
    expect(found(film([seal({ gong: { offset: 0.05 } })]))).toEqual([]);
    expect(judge(film([seal({ gong: { offset: 3 } })]))[0].message).toBe('“Gong” is 3 s late for “Seal”.');
    expect(found(film([seal({ gong: { offset: 3, muted: true } })]))).toEqual([]);
    expect(found(film([beat('a', 2, { cues: { breath: { offset: -0.5 } } })]))).toEqual([
      ['cue-sync:a/breath', 0.8, -0.65],
    ]);
  });

  it('finds a free cue that just misses its event, and leaves a far one alone', () => {
    expect(withCue('pluck', 4.2)).toEqual([]);
    expect(withCue('pluck', 3.9)).toEqual([['cue-sync:free', 3.9, -0.3]]);
    expect(withCue('pluck', 6)).toEqual([]);
    expect(withCue('breath', 1.5)).toEqual([]);
    expect(withCue('breath', 1.9)).toEqual([['cue-sync:free', 1.9, 0.45]]);
  });
});

describe('dismissing', () => {
  const piece = createPiece(film([beat('a', 1), beat('b', 2), beat('c', 3.5)]));
  const all = critique(piece, { frames: [] }, translator('en'));
  const standing = (each) => sortOutRemarks(all, each, translator('en')).remarks.map(({ id }) => id);

  it('takes one remark or a whole rule, and is saved with the piece', () => {
    const saved = readPiece(writePiece(dismissRemarks(piece, ['overlapping-gestures:b']))).value;
    expect(standing(saved)).toEqual(['overlapping-gestures:c']);
    expect(standing(dismissRemarks(piece, ['overlapping-gestures']))).toEqual([]);
  });

  it('leaves no trace once restored, and makes no edit of a repeat', () => {
    const dismissed = dismissRemarks(piece, ['peak']);
    expect(dismissRemarks(dismissed, ['peak'])).toBe(dismissed);
    expect(restoreRemarks(dismissed, ['peak'])).toStrictEqual(piece);
  });
});

it('has every rule in Chinese', () => {
  for (const text of RULES.flatMap(({ label, advice }) => [label, advice])) {
    expect(translator('zh-CN')(text)).toMatch(/\p{Script=Han}/u);
  }
  expect(judge(film([beat('a', 0, { name: 'Reed' })]), 'zh-CN')[0].message).toMatch(/Reed.*\p{Script=Han}/u);
});

it('gives each remark an id of its own, a figure and a moment, and a beat one remark at most', () => {
  const seconds = (max) => fc.integer({ min: 1, max: max * 100 }).map((hundredths) => hundredths / 100);
  const anyBeat = fc.record({
    gesture: fc.constantFrom('seal', 'blot', 'drop', 'mist', 'bird'),
    start: seconds(6),
    duration: seconds(4),
  });
  const anyShot = fc.record({
    duration: seconds(6),
    keepMarks: fc.boolean(),
    transition: fc.constantFrom('cut', 'mist', 'flood'),
    beats: fc.array(anyBeat, { maxLength: 5 }),
  });
  const holds = (shots) => {
    const remarks = judge({ shots });
    const beats = remarks.filter(({ subject }) => subject.kind === 'beat');
    expect(new Set(remarks.map(({ id }) => id)).size).toBe(remarks.length);
    expect(new Set(beats.map(({ subject }) => subject.id)).size).toBe(beats.length);
    expect(remarks.filter(({ subject }) => subject.kind === 'cue')).toEqual([]);
    for (const { time, figure } of remarks) {
      expect(figure).toBeGreaterThanOrEqual(0);
      expect(time).toBeLessThanOrEqual(pieceDuration({ shots }) + 1e-3);
    }
  };
  fc.assert(fc.property(fc.array(anyShot, { minLength: 1, maxLength: 4 }), holds), { seed: 1, numRuns: 60 });
});
