import { createPiece, keyedValue, readPiece, VERB_NAMES, writePiece } from '@moyun/core';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { curveSubject } from './curveSubject';
import { deletingKeys, easingKeys, movingKeys, withKeyAt } from './keyEdits';
import { bendSegment, handlesOf, splitAt } from './segments';
import { valueAxis } from './valueAxis';

vi.hoisted(() => vi.stubGlobal('navigator', { language: 'en' }));

const keysOf = (...values) => values.map((value, time) => ({ time, value }));
const film = () =>
  createPiece({
    shots: [
      { id: 'first', duration: 2 },
      {
        id: 'shot',
        duration: 8,
        camera: { keys: { zoom: keysOf(1, 1.05) } },
        beats: [
          {
            id: 'beat',
            gesture: 'stroke',
            start: 1,
            duration: 2,
            exit: 'dissolve',
            keys: { x: keysOf(0.2, 0.5, 0.9), pigment: keysOf('ink', 'accent') },
          },
        ],
      },
    ],
    cues: [{ id: 'cue', voice: 'flute', start: 1, keys: { level: keysOf(-12, 0) } }],
  });
const channel = (piece, id) => curveSubject(piece, 'beat').channels.find((candidate) => candidate.id === id);
const beatAfter = (edit) => edit(film()).shots[1].beats[0];
const group = (id, ...indices) => [{ channel: channel(film(), id), indices }];
const farthest = (a, b) =>
  Math.max(...Array.from({ length: 41 }, (_, step) => Math.abs(keyedValue(a, step / 20) - keyedValue(b, step / 20))));

describe('segments', () => {
  it.each(VERB_NAMES)('keeps the shape of %s when a key is added', (ease) => {
    const keys = [
      { time: 0, value: 0, ease },
      { time: 2, value: 1 },
    ];
    expect(farthest(splitAt(keys, 0.8), keys)).toBeLessThan(0.02);
  });

  it('gives a smooth segment the handles that draw it', () => {
    const keys = keysOf(0, 1, 4);
    expect(farthest(bendSegment(keys, 1, 0, handlesOf(keys, 1)[0], true), keys)).toBeLessThan(0.005);
  });

  it('turns the handle across a smooth key, unless told not to', () => {
    const across = (keepsSmooth) => handlesOf(bendSegment(keysOf(0, 1, 4), 1, 0, [1.5, 1], keepsSmooth), 0)[1][1];
    expect(across(true)).toBeCloseTo(1);
    expect(across(false)).toBeCloseTo(0.5);
  });
});

describe('keys', () => {
  it('stop short of a neighbour that stays', () => {
    const { keys } = beatAfter(movingKeys(group('x', 0, 1), 5));
    expect(keys.x.map(({ time }) => time)).toEqual([0.995, 1.995, 2]);
  });

  it('step a choice from one option to another', () => {
    expect(beatAfter(movingKeys(group('pigment', 0), 0, (value) => value + 1)).keys.pigment[0]).toEqual({
      time: 0,
      value: 'accent',
    });
  });

  it('leave a value behind when the last goes', () => {
    const { params, keys } = beatAfter(deletingKeys(group('x', 0, 1, 2)));
    expect([params.x, keys.x]).toEqual([0.2, undefined]);
  });

  it('store progress in its simplest form', () => {
    expect(beatAfter(easingKeys(group('Progress', 1), 'fall')).curve).toBe('fall');
    const progress = channel(film(), 'Progress');
    const { curve } = beatAfter(progress.store(withKeyAt(progress, 3.5, 0.7).keys));
    expect(curve.keys).toMatchObject([
      { time: 0, value: 0 },
      { time: 0.25, value: 0.7 },
      { time: 1, value: 1 },
    ]);
  });

  it('make a valid piece and a usable axis, whatever is done to them', () => {
    const edits = [
      (chosen, a, b) => movingKeys([chosen], a, (value) => value + b),
      (chosen) => deletingKeys([chosen]),
      (chosen, a) => easingKeys([chosen], [...VERB_NAMES, 'hold', undefined][Math.round(Math.abs(a))]),
      ({ channel }, a, b) => channel.store(withKeyAt(channel, a, b > 0 ? b : undefined).keys),
      ({ channel, indices }, a, b) => channel.store(bendSegment(channel.keys, indices[0], Number(b > 0), [a, b], true)),
    ];
    const number = fc.integer({ min: -300, max: 900 }).map((hundredths) => hundredths / 100);
    const step = fc.tuple(fc.constantFrom(...edits), fc.constantFrom('beat', 'shot', 'cue'), fc.nat(), number, number);
    const property = fc.property(fc.array(step, { maxLength: 15, size: 'max' }), (steps) => {
      let piece = film();
      for (const [edit, id, pick, a, b] of steps) {
        const { channels } = curveSubject(piece, id);
        const chosen = channels[pick % channels.length];
        if (!chosen) continue;
        const { low, high } = valueAxis(chosen);
        expect(low).toBeLessThan(high);
        expect(chosen.keys.filter(({ value }) => value < low - 1e-9 || value > high + 1e-9)).toEqual([]);
        piece = edit({ channel: chosen, indices: [(pick >> 4) % chosen.keys.length] }, a, b)(piece);
      }
      expect(readPiece(writePiece(piece)).value).toEqual(JSON.parse(writePiece(piece)));
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });
});

it('offers no Progress where it has no effect in any layout', () => {
  const labelsOf = (beat) =>
    curveSubject(createPiece({ shots: [{ duration: 5, beats: [{ id: 'a', ...beat }] }] }), 'a').channels.map(
      ({ label }) => label,
    );
  expect(labelsOf({ gesture: 'ridges' })).toEqual(['Progress']);
  expect(labelsOf({ gesture: 'ridges', params: { ready: true }, exit: 'dissolve' })).toEqual(['Exit']);
  expect(labelsOf({ gesture: 'puppet' })).toEqual([]);
  expect(labelsOf({ gesture: 'puppet', layouts: { tall: { path: 'M0 0L1 1' } } })).toEqual(['Progress']);
});

it('shows and changes the keys of the layout in view, and offers no value that is seldom used', () => {
  const beats = [{ id: 'a', gesture: 'seal', params: { sway: 3 }, keys: { x: keysOf(0.2, 0.5) } }];
  const piece = createPiece({ layouts: { tall: { width: 90, height: 160 } }, shots: [{ duration: 5, beats }] });
  const across = (each, layout?) => curveSubject(each, 'a', layout).channels.find(({ id }) => id === 'x');
  const changed = across(piece, 'tall').store(keysOf(0.9, 0.1))(piece);
  expect(across(changed, 'tall')).toMatchObject({ keys: keysOf(0.9, 0.1), isOverridden: true });
  expect(across(changed)).toMatchObject({ keys: keysOf(0.2, 0.5), isOverridden: false });
  const offered = curveSubject(piece, 'a').unkeyed.map(({ id }) => id);
  expect(['size', 'sway', 'roam', 'pivotX'].filter((id) => offered.includes(id))).toEqual(['size', 'sway']);
});
