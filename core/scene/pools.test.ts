import { expect, test } from 'vitest';
import { createRandom } from '../basics/math/random';
import { createPiece } from '../index';
import { metBy } from './pools';
import { shotPlan } from './shotPlan';

const blot = (id, x, start = 0, more = {}) => ({
  id,
  gesture: 'blot',
  start,
  duration: 1,
  ...more,
  params: { x, size: 0.3, ...more.params },
});
const planOf = (beats, wet = {}) =>
  shotPlan(createPiece({ shots: [{ duration: 30, wet, beats }] }), 0, { width: 1920, height: 1080 });
const idOf = ({ plan }) => plan.beat.id;
const poolsOf = (...shot) =>
  [...new Set(planOf(...shot).beats.flatMap(({ wet }) => wet?.pool ?? []))].map(({ marks }) =>
    marks.map(({ placed }) => idOf(placed)).join(''),
  );

test('marks that touch while wet share a pool, however many they are', () => {
  expect(
    poolsOf([
      blot('a', 0.1),
      blot('b', 0.2, 1),
      blot('c', 0.8),
      blot('d', 0.9, 4.9),
      blot('e', 0.2, 6.1),
      blot('f', 0.5),
    ]),
  ).toEqual(['ab', 'cd']);
  expect(poolsOf([...'abcdefghij'].map((id, i) => blot(id, 0.5, 0.1 * i)))).toEqual(['abcdefghij']);
  expect(poolsOf([blot('a', 0.1), blot('b', 0.2, 8)], { seconds: 8 })).toEqual(['ab']);
  expect(poolsOf([blot('a', 0.1)], { tilt: 0.2 })).toEqual(['a']);
});

test('marks that would part again, or meet unseen, are kept apart', () => {
  const moving = { id: 'g', gesture: 'group', params: { sway: 4 } };
  const others = [
    { params: { roam: 0.1 } },
    { params: { depth: 1 } },
    { params: { strength: 0 } },
    { parent: 'g' },
    { matte: 'm' },
  ];
  for (const other of others)
    expect(poolsOf([moving, blot('m', 0.9), blot('a', 0.1), blot('b', 0.2, 1, other)])).toEqual([]);
  expect(
    poolsOf([blot('a', 0.1, 0, { exit: { kind: 'dissolve', after: 0, duration: 1 } }), blot('b', 0.2, 3)]),
  ).toEqual([]);
  expect(poolsOf([moving, blot('a', 0.1, 0, { parent: 'g' }), blot('b', 0.2, 1, { parent: 'g' })])).toEqual(['ab']);
});

test('the order of the stack and a still group change no pool', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const beats = [...'abcdefgh'].map((id) => blot(id, random(), random(0, 12)));
    const grouped = [{ id: 'G', gesture: 'group' }, ...beats.toReversed().map((beat) => ({ ...beat, parent: 'G' }))];
    expect(poolsOf(grouped).sort()).toEqual(poolsOf(beats).sort());
  }
});

test('a draft whose size is rounded shares the bake of the film, and another shape does not', () => {
  const piece = createPiece({ shots: [{ duration: 9, beats: [blot('a', 0.1), blot('b', 0.2, 1)] }] });
  const modelAt = (width, height) => {
    const [first] = shotPlan(piece, 0, { width, height }).beats;
    expect(first.wet.pool.marks[0].placed).toBe(first);
    return first.wet.pool.model ?? first.wet.pool;
  };
  expect(modelAt(854, 480)).toBe(modelAt(1920, 1080));
  expect(modelAt(500, 500)).not.toBe(modelAt(1920, 1080));
});

test('a mark has met only those that began by then, and before it came to rest', () => {
  const [first] = planOf([0, 2, 5, 9].map((start, i) => blot('abcd'[i], 0.5, start))).beats;
  expect([1, 3, 20].map((time) => metBy(first, time).map(idOf).join(''))).toEqual(['', 'ab', 'abc']);
});

test('a moving group mixes at the largest size that it shows, and its drips still run down the sheet', () => {
  const grown = { id: 'outer', gesture: 'group', keys: { size: [0.02, 1].map((value, time) => ({ time, value })) } };
  const inner = { id: 'g', gesture: 'group', parent: 'outer', params: { sway: 0.5, flip: 'down' } };
  const [{ wet }] = planOf([grown, inner, blot('a', 0.5, 0, { parent: 'g' })], { tilt: 0.5 }).beats;
  expect(wet.toPool[0]).toBeCloseTo(0.3);
  expect(wet.tilt[1]).toBeCloseTo(-0.5, 2);
});

test('shots that keep their marks share one bake, each by its own clock', () => {
  const shots = [
    { duration: 2, beats: [blot('a', 0.1), blot('b', 0.2, 1)] },
    { duration: 5, keepMarks: true, beats: [blot('c', 0.2, 0.5)] },
  ];
  const piece = createPiece({ shots });
  const [before, after] = [0, 1].map(
    (index) => shotPlan(piece, index, { width: 1920, height: 1080 }).beats[0].wet.pool,
  );
  expect(before.model).toBe(after);
  expect([before.from, after.from, before.marks.length, after.marks.length]).toEqual([1, -1, 2, 3]);
});
