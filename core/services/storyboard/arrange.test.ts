import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findGesture } from '../../library/gestures/registry';
import { createPiece, readPiece } from '../../piece/readPiece';
import { writePiece } from '../../piece/writePiece';
import { appendBeat, entriesOf, slotBeat, startEntry, stepBeat } from '.';

const beat = (id, start, duration, more = {}) => ({ id, gesture: 'blot', start, duration, ...more });
const film = (more = {}) =>
  createPiece({
    shots: [
      { id: 'one', duration: 10, beats: [beat('b', 4, 1, more), beat('a', 1, 2), beat('c', 6.5, 3)] },
      { id: 'two', duration: 4, beats: [beat('d', 1, 2)] },
    ],
  });
const times = ({ shots }) =>
  shots.map(
    (shot) =>
      `${entriesOf(shot)
        .map(({ beat, start }) => beat.id + start)
        .join(' ')} /${shot.duration}`,
  );

it('swaps beats within a shot, and keeps its pauses, its length and its stacking', () => {
  const piece = slotBeat(film(), 'c', 'one', 0);
  expect(times(piece)).toEqual(['c1 a5 b8.5 /10', 'd1 /4']);
  expect(piece.shots[0].beats.map(({ id }) => id)).toEqual(['b', 'a', 'c']);
});

it('lengthens a shot rather than cut off a long beat that is moved later', () => {
  const beats = [beat('long', 0, 8), beat('a', 1, 1), beat('b', 5, 1)];
  const [shot] = slotBeat(createPiece({ shots: [{ id: 'one', duration: 8, beats }] }), 'long', 'one', 2).shots;
  expect(shot.beats[0].start).toBeGreaterThan(3);
  expect(shot.duration).toBeCloseTo(shot.beats[0].start + 8);
});

it('makes room for a beat from another shot', () => {
  expect(times(slotBeat(film(), 'a', 'two', 0))).toEqual(['b4 c6.5 /10', 'a1 d4 /7']);
  expect(times(slotBeat(film(), 'a', 'two', 1))).toEqual(['b4 c6.5 /10', 'd1 a4 /7']);
});

it('steps a beat across the cut, and no further than the ends of the film', () => {
  const piece = film();
  expect(times(stepBeat(piece, 'c', 1))).toEqual(['a1 b4 /10', 'c1 d5 /8']);
  expect(times(stepBeat(piece, 'd', -1))).toEqual(['a1 b4 c6.5 d10.5 /13.5', ' /4']);
  expect(stepBeat(piece, 'a', -1)).toBe(piece);
  expect(stepBeat(piece, 'd', 1)).toBe(piece);
});

it('makes no edit of a drop in place, and moves no locked beat', () => {
  const piece = film({ locked: true });
  expect(slotBeat(piece, 'a', 'one', 0)).toBe(piece);
  expect(slotBeat(piece, 'b', 'two', 0)).toBe(piece);
  expect(times(slotBeat(piece, 'd', 'one', 0))[0]).toContain('b4');
});

it('adds a beat a breath after the last, in a shot that grows to hold it', () => {
  expect(times(appendBeat(film(), 'two', findGesture('seal')))[1]).toBe('d1 seal4 /5.5');
});

it('puts a beat in the place asked for, loses none, and leaves a piece that opens', () => {
  const tenths = (max) => fc.integer({ min: 1, max: 10 * max }).map((count) => count / 10);
  const beats = fc.uniqueArray(fc.tuple(tenths(5), tenths(6)), {
    selector: ([start]) => start,
    minLength: 1,
    maxLength: 5,
  });
  const holds = (lists, pick, target, at) => {
    const shots = lists.map((list, shot) => ({
      id: `s${shot}`,
      duration: 6,
      beats: list.map((each, index) => beat(`b${shot}-${index}`, ...each)),
    }));
    const ids = shots.flatMap((shot) => shot.beats.map(({ id }) => id));
    const id = ids[pick % ids.length];
    const others = shots[target].beats
      .filter((each) => each.id !== id)
      .sort((a, b) => a.start - b.start)
      .map((each) => each.id);
    const place = at % (others.length + 1);
    const moved = slotBeat(createPiece({ shots }), id, `s${target}`, place);
    expect(entriesOf(moved.shots[target]).map((each) => each.beat.id)).toEqual(others.toSpliced(place, 0, id));
    expect(moved.shots.flatMap((shot) => shot.beats)).toHaveLength(ids.length);
    expect(readPiece(writePiece(moved))).toMatchObject({ ok: true, warnings: [] });
  };
  fc.assert(fc.property(fc.tuple(beats, beats), fc.nat(), fc.nat(1), fc.nat(), holds), { seed: 1, numRuns: 150 });
});

const family = (more = {}) =>
  createPiece({
    shots: [
      {
        ...{ id: 'one', duration: 10, camera: { params: { follow: 'leaf' } } },
        beats: [
          beat('stalk', 1, 1, { parent: 'plant' }),
          beat('solo', 5, 1),
          beat('leaf', 2, 1, { parent: 'plant', matte: 'mask' }),
          { id: 'plant', gesture: 'group' },
          beat('mask', 2.5, 1, more),
        ],
      },
      { id: 'two', duration: 4, beats: [beat('d', 1, 2)] },
    ],
  });
const starts = ({ shots }) => shots.map(({ beats }) => beats.map(({ id, start }) => id + start).join(' '));

it('moves a group with its marks and their mattes, within a shot and to another', () => {
  expect(times(family())).toEqual(['plant1 solo5 /10', 'd1 /4']);
  expect(starts(stepBeat(family(), 'leaf', 1))[0]).toBe('stalk3.5 solo1 leaf4.5 plant3.5 mask5');
  expect(starts(startEntry(family(), 'plant', 0))[0]).toBe('stalk0 solo5 leaf1 plant0 mask1.5');
  const moved = slotBeat(family(), 'plant', 'two', 1);
  expect(starts(moved)).toEqual(['solo5', 'd1 stalk4 leaf5 plant4 mask5.5']);
  expect(moved.shots[1].beats[2]).toMatchObject({ parent: 'plant', matte: 'mask' });
  expect(readPiece(writePiece(moved))).toMatchObject({ ok: true, warnings: [] });
});

it('moves no part of a family that has a locked beat', () => {
  const piece = family({ locked: true });
  expect(slotBeat(piece, 'plant', 'two', 0)).toBe(piece);
  expect(startEntry(piece, 'plant', 3)).toBe(piece);
});
