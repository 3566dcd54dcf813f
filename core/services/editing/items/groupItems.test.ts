import { describe, expect, it } from 'vitest';
import * as core from '../../..';

const mark = (id, start, fields = {}) => ({ id, gesture: 'blot', start, duration: 1, ...fields });

const film = (changes = {}, more = {}) =>
  core.createPiece({
    shots: [
      {
        id: 'one',
        duration: 8,
        beats: [
          mark('a', 1, { parent: 'g', params: { x: 0.9 } }),
          mark('b', 2, { parent: 'g', params: { x: 0.7 } }),
          { id: 'g', gesture: 'group' },
          mark('c', 5, { matte: 'm', params: { x: 0.1 } }),
          mark('m', 4),
        ].map((beat) => ({ ...beat, ...changes[beat.id] })),
      },
      { id: 'two', duration: 8 },
    ],
    ...more,
  });

const beatOf = (piece, id) => core.findBeat(piece, id)?.beat;
const starts = (piece) => Object.fromEntries([...core.pieceItems(piece).values()].map(({ id, start }) => [id, start]));
const stacks = (piece) => piece.shots.map(({ beats }) => beats.map(({ id }) => id).join(' '));
const added = (before, after) => after.shots.flatMap(({ beats }) => beats).filter(({ id }) => !beatOf(before, id));

describe('moving', () => {
  it('takes a group whole into another shot, and a selected beat of it only once', () => {
    const piece = core.moveItems(film(), ['g', 'b'], 7.5);
    expect(stacks(piece)).toEqual(['c m', 'a b g']);
    expect(starts(piece)).toMatchObject({ a: 8.5, b: 9.5, g: 8.5 });
  });

  it('keeps a beat in the shot of its group or its matte', () => {
    for (const id of ['b', 'c', 'm']) {
      const piece = core.moveItems(film(), [id], 7);
      expect(stacks(piece)).toEqual(stacks(film()));
      expect(starts(piece)[id]).toBe(7.99);
    }
    expect(stacks(core.moveItems(film(), ['c', 'm'], 3.5))).toEqual(stacks(film()));
    expect(stacks(core.moveItems(film(), ['c', 'm'], 5))).toEqual(['a b g', 'c m']);
    expect(stacks(core.moveBeatToShot(film(), 'm', 'two'))).toEqual(['a b g', 'c m']);
  });
});

it('deletes a group with its beats, and an emptied group', () => {
  for (const ids of [['g'], ['a', 'b']]) expect(stacks(core.deleteItems(film(), ids))).toEqual(['c m', '']);
  expect(beatOf(core.deleteItems(film(), ['a']), 'g')).toMatchObject({ start: 2, duration: 1 });
});

it('holds a beat by the lock of its group, and a group by the lock of a beat', () => {
  const locked = film({ g: { locked: true, muted: true } });
  expect(core.pieceItems(locked).get('a')).toMatchObject({ locked: true, muted: true, ownerId: 'g' });
  for (const edit of [core.moveItems, core.deleteItems, core.stretchBeats]) expect(edit(locked, ['a'], 2)).toBe(locked);
  expect(core.flagItems(core.flagItems(locked, ['a'], 'locked', false), ['a'], 'muted', false)).toEqual(film());
  expect(stacks(core.deleteItems(film({ a: { locked: true } }), ['g']))).toEqual(stacks(film()));
});

describe('rippling', () => {
  it('shifts what follows a group once, as it is stretched or deleted', () => {
    expect(starts(core.rippleTrim(film(), 'g', 'end', 7))).toMatchObject({ a: 1, b: 4, m: 8, two: 12 });
    expect(starts(core.rippleTrim(film(), 'g', 'end', 2))).toMatchObject({ b: 1.5, m: 3, two: 7 });
    expect(starts(core.rippleDelete(film(), ['g']))).toMatchObject({ m: 2, two: 6 });
  });

  it('closes a gap within a group', () => {
    const piece = core.rippleDelete(film(), ['b']);
    expect(starts(piece)).toMatchObject({ a: 1, m: 3, two: 7 });
    expect(beatOf(core.rippleMove(film(), ['b'], 1), 'g')).toMatchObject({ start: 1, duration: 3 });
  });

  it('closes the time of every copy when a repeating group is emptied', () => {
    const repeating = (id, parent?) => ({
      id,
      parent,
      gesture: 'group',
      params: { repeat: 'row', copies: 3, delay: 0.5 },
    });
    const beats = [mark('a', 1, { parent: 'inner' }), repeating('inner', 'outer'), repeating('outer'), mark('next', 4)];
    const piece = core.createPiece({
      shots: [
        { id: 'one', duration: 8, beats },
        { id: 'two', duration: 8 },
      ],
    });
    expect(beatOf(piece, 'outer').duration).toBe(3);
    for (const id of ['a', 'inner', 'outer'])
      expect(starts(core.rippleDelete(piece, [id]))).toMatchObject({ next: 1, two: 5 });
  });
});

describe('copying', () => {
  it('links the copies to one another', () => {
    const [a, b, g, c, m] = core.duplicateItems(film(), ['one']).shots[1].beats;
    expect([a.parent, b.parent, c.matte]).toEqual([g.id, g.id, m.id]);
    expect(g.id).not.toBe('g');
    const copies = added(film(), core.duplicateItems(film(), ['g']));
    expect(copies).toMatchObject([
      { parent: copies[2].id, start: 3 },
      { parent: copies[2].id, start: 4 },
      { start: 3 },
    ]);
  });

  it('leaves a duplicate in its group, and takes a copy out of it', () => {
    expect(added(film(), core.duplicateItems(film(), ['b']))).toMatchObject([{ parent: 'g', start: 3 }]);
    const [copy] = added(film(), core.pasteClipping(film(), core.copyItems(film(), ['b']), 0));
    expect(copy.parent).toBeUndefined();
  });

  it.each([
    ['on its original, which starts before the cut', 1, mark('x', -0.2, { duration: 8.2 }), -0.2],
    ['after its original, which starts before the film', 0, mark('x', -3), -2],
    ['under the transition to the next shot', 0, mark('x', 6.5), 7.5],
  ])('keeps a duplicate in its shot %s', (_, index, beat, start) => {
    const shots = [{ duration: 8 }, { duration: 8, transition: { kind: 'dissolve', duration: 2 } }];
    const piece = core.createPiece({ shots: shots.with(index, { ...shots[index], beats: [beat] }) });
    expect(core.duplicateItems(piece, ['x']).shots[index].beats).toMatchObject([{ id: 'x' }, { start }]);
  });

  it('brings the matte of a beat, or of its group, into one shot with it', () => {
    const pasted = core.pasteClipping(film(), core.copyItems(film(), ['c']), 8.5).shots[1].beats;
    expect(pasted).toMatchObject([{ start: 0.5, matte: pasted[1].id }, { start: -0.5 }]);
    expect(core.copyItems(film({ g: { matte: 'm' } }), ['a']).beats).toMatchObject([{ matte: 'm' }, { id: 'm' }]);
  });

  it('refuses a clipping with a cycle', () => {
    const clipping = { ...core.copyItems(film(), []), beats: [{ id: 'g', gesture: 'group', parent: 'g' }] };
    expect(core.readClipping(JSON.stringify(clipping)).errors[0].message).toContain('cycle');
  });
});

describe('many at once', () => {
  const ids = ['c', 'm', 'g', 'a'];

  it('are staggered in each order, a group as one', () => {
    const staggered = (order) => starts(core.staggerBeats(film(), ids, 0.5, order));
    expect(staggered('start')).toMatchObject({ g: 1, b: 2, m: 1.5, c: 2 });
    expect(staggered('stacking')).toMatchObject({ g: 1, c: 1.5, m: 2 });
    expect(staggered('across')).toMatchObject({ c: 1, m: 1.5, g: 2, b: 3 });
    const orders = [1, 2, 3, 4, 5].map((seed) => starts(core.staggerBeats(film({}, { seed }), ids, 0.5, 'random')));
    for (const { g, m, c } of orders) expect([g, m, c].sort()).toEqual([1, 1.5, 2]);
    expect(new Set(orders.map(({ g }) => g)).size).toBeGreaterThan(1);
  });

  it('follow one another end to start, and stretch together', () => {
    expect(starts(core.sequenceBeats(film(), ids))).toMatchObject({ g: 1, m: 3, c: 4 });
    const halved = core.stretchBeats(film(), ids, 2.5);
    expect(starts(halved)).toMatchObject({ a: 1, b: 1.5, m: 2.5, c: 3 });
    expect(beatOf(halved, 'c').duration).toBe(0.5);
  });

  it('strike on the markers, a group with its first mark', () => {
    const markers = [0.2, 2, 3].map((time) => ({ id: `at ${time}`, time }));
    const piece = film({ a: { gesture: 'seal' }, m: { gesture: 'drop' } }, { markers });
    const dealt = core.dealOntoMarkers(piece, ids);
    const strike = (id) => starts(dealt)[id] + core.strikeSeconds(dealt, beatOf(dealt, id));
    expect(starts(dealt).a).toBeLessThan(2);
    expect([strike('g'), strike('a'), strike('m'), starts(dealt).c]).toEqual(
      [2, 2, 3, 5].map((at) => expect.closeTo(at)),
    );
    expect(core.dealings(piece, [...ids, 'at 0.2'])).toMatchObject([{ hit: 0.2 }]);
  });
});
