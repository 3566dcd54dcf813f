import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as core from '../../..';

const beatOf = ([id, start, duration, fields]) => ({ id, gesture: 'seal', start, duration, ...fields });
const film = (beats, shot = {}) =>
  core.createPiece({
    shots: [
      { id: 'one', duration: 12, beats: beats.map(beatOf), ...shot },
      { id: 'two', duration: 4 },
    ],
    cues: [{ id: 'late', voice: 'flute', start: 13 }],
    markers: [{ id: 'hit', time: 7 }],
  });
const starts = (piece) => Object.fromEntries([...core.pieceItems(piece).values()].map(({ id, start }) => [id, start]));

// prettier-ignore
it.each([
  ['overlaps a later one', [['a', 1, 6], ['b', 3, 8]], { b: 1, two: 10, late: 11 }],
  ['overlaps an earlier one', [['b', 1, 6], ['a', 3, 6], ['c', 10, 1]], { b: 1, c: 8, two: 10 }],
  ['has another inside it', [['a', 1, 7], ['b', 3, 1], ['c', 9, 1]], { b: 1, c: 3, two: 6 }],
  ['lies inside another', [['b', 1, 6], ['a', 2, 2], ['c', 8, 1]], { b: 1, c: 8, two: 12 }],
  ['lies on a backdrop', [['b', 0, 11], ['a', 1, 3], ['c', 5, 1]], { b: 0, c: 2, two: 11, late: 12 }],
  ['comes before an exit', [['b', 0, 1, { exit: { kind: 'dissolve', after: 8, duration: 2 } }], ['a', 2, 4]], { two: 11 }],
  ['comes before a locked one', [['a', 1, 4], ['b', 8, 3, { locked: true }]], { b: 8, two: 11 }],
])('closes only the spare time of a deleted beat that %s', (_, beats, wanted) => {
  expect(starts(core.rippleDelete(film(beats), ['a']))).toMatchObject(wanted);
});

it('ripples a typed start or length as it does a dragged one', () => {
  const piece = film([
    ['a', 1, 2],
    ['b', 5, 1],
  ]);
  const typed = (changes) => core.rippleEdit(piece, core.updateBeat(piece, 'a', changes), 'a');
  expect(starts(typed({ duration: 3 }))).toMatchObject({ b: 6, late: 14 });
  expect(typed({ duration: 0.5 })).toEqual(core.rippleTrim(piece, 'a', 'end', 1.5));
  expect(typed({ start: 2 })).toEqual(core.rippleMove(piece, ['a'], 1));
  expect(starts(core.rippleEdit(piece, core.updateShot(piece, 'one', { duration: 9 }), 'one')).late).toBe(10);
});

const halves = (min, max) => fc.integer({ min: 2 * min, max: 2 * max }).map((count) => count / 2);
const pieces = fc
  .tuple(
    fc.array(fc.tuple(halves(0, 13), halves(0.5, 8), fc.nat(5)), { minLength: 2, maxLength: 6 }),
    fc.uniqueArray(halves(0, 12), { minLength: 1, maxLength: 4 }),
  )
  .map(([beats, times]) =>
    film(
      beats.map(([start, duration, lot], index) => [`b${index}`, start, duration, index && !lot && { locked: true }]),
      { camera: { keys: { zoom: times.map((time) => ({ time, value: 1 + time / 10 })) } } },
    ),
  );
const cutOff = ({ duration }, beat) => core.clamp(beat.start + beat.duration - duration, 0, beat.duration);
const overlap = (a, b) =>
  Math.max(0, Math.min(a.start + a.duration, b.start + b.duration) - Math.max(a.start, b.start));

it.each([
  ['deleting', (piece, seconds) => core.rippleDelete(piece, seconds > 0 ? ['b0'] : ['b0', 'b1'])],
  ['trimming', (piece, seconds) => core.rippleTrim(piece, 'b0', 'end', starts(piece).b0 + 4 + seconds)],
  ['moving', (piece, seconds) => core.rippleMove(piece, ['b0'], seconds)],
])('cuts off no other beat by %s, and keeps the camera, the music and later sounds in step', (name, edit) => {
  const property = fc.property(pieces, halves(-3.5, 4), (piece, seconds) => {
    const edited = edit(piece, seconds);
    const [before, after] = [piece, edited].map(({ shots }) => shots[0]);
    const was = ({ id }) => before.beats.find((beat) => beat.id === id);
    const others = after.beats.filter(({ id }) => id !== 'b0');
    for (const beat of others) {
      expect(cutOff(after, beat)).toBeLessThanOrEqual(cutOff(before, was(beat)) + 1e-6);
      expect(beat).toEqual({ ...was(beat), start: beat.locked ? was(beat).start : beat.start });
    }
    const free = others.filter((beat) => !beat.locked && was(beat).start < before.duration);
    for (const [a, b] of name === 'moving' ? [] : free.flatMap((a) => free.map((b) => [a, b]))) {
      if (was(a).start <= was(b).start) expect(a.start).toBeLessThanOrEqual(b.start);
    }
    const keys = after.camera.keys.zoom;
    expect(keys.map(({ value }) => value)).toEqual(before.camera.keys.zoom.map(({ value }) => value));
    expect(keys.toSorted((a, b) => a.time - b.time)).toEqual(keys);
    expect(starts(edited).late - starts(edited).two).toBeCloseTo(1);
    expect(edited.markers).toBe(piece.markers);
  });
  fc.assert(property, { seed: 3, numRuns: 120 });
});

it('closes the whole gap of a beat that overlaps nothing, and brings no two beats together', () => {
  const rows = fc.array(fc.tuple(halves(0, 1), halves(0.5, 1)), { minLength: 2, maxLength: 5 });
  const property = fc.property(rows, fc.nat(), (row, pick) => {
    let end = 0;
    const beats = row.map(([pause, duration], index) => [`b${index}`, (end += pause + duration) - duration, duration]);
    const [id, , duration] = beats[pick % beats.length];
    const [shot] = core.rippleDelete(film(beats), [id]).shots;
    expect(shot.duration).toBe(12 - duration);
    expect(shot.beats.slice(1).filter((beat, index) => overlap(beat, shot.beats[index]))).toEqual([]);
  });
  fc.assert(property, { seed: 3 });
});
