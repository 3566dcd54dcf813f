import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../../..';
import { placeShot } from '../../../scene/placeShot';

const LAYOUTS = { tall: { width: 1080, height: 1920 } };
const FRAMINGS = [
  { width: 1920, height: 1080 },
  { ...LAYOUTS.tall, layout: 'tall' },
];
const TIMES = [0.3, 1.37, 2.9, 4.11, 7];

const pieceOf = (beats, more = {}) =>
  core.createPiece({ layouts: LAYOUTS, shots: [{ id: 'one', duration: 8, beats }], ...more });
const mark = (id, fields = {}) => ({ id, gesture: 'blot', start: 1, duration: 1, ...fields });
const group = (id, fields = {}) => ({ id, gesture: 'group', ...fields });
const beatOf = (piece, id) => core.findBeat(piece, id)?.beat;
const order = (piece) => piece.shots[0].beats.map(({ id }) => id).join(' ');
const keys = (...values) => values.map((value, time) => ({ time, value }));

/** How each mark is drawn, bottom first. */
function marksAt(piece, framing, time) {
  return placeShot(piece, piece.shots[0], framing)
    .filter(({ plan }) => !core.isGroup(plan.beat))
    .map((placed) => {
      const node = new core.SceneNode(placed, time - placed.start);
      return [...node.toSheet, node.moment.params.strength, node.depth, placed.start, Number(placed.isLeftOut)];
    });
}

function expectSameMarks(before, after, times = TIMES) {
  for (const framing of FRAMINGS) {
    for (const time of times) {
      const [was, is] = [before, after].map((piece) => marksAt(piece, framing, time).flat());
      expect(is).toHaveLength(was.length);
      expect(Math.max(...was.map((value, at) => Math.abs(value - is[at])))).toBeLessThan(1e-4);
    }
  }
}

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const some = (shape) => fc.record(shape, { requiredKeys: [], noNullPrototype: true });
const PLACE = {
  x: between(0, 1),
  y: between(0, 1),
  size: between(0.4, 1.6),
  rotation: between(-200, 200),
  pivotX: between(-0.5, 0.5),
  pivotY: between(-0.5, 0.5),
  flip: fc.constantFrom('across', 'down'),
  strength: between(0.1, 1),
  depth: between(0, 2),
};
const STRETCH = { stretchX: between(0.5, 2), stretchY: between(0.5, 2) };
const route = fc.constantFrom(
  [
    [0, 0],
    [0.2, -0.1],
    [0.3, 0.2],
  ],
  'M0 0 Q0.2 0.3 0.4 0',
);
const keysOf = (value) => fc.array(value, { minLength: 2, maxLength: 4 }).map((values) => keys(...values));
const KEYS = { x: keysOf(PLACE.x), size: keysOf(PLACE.size), rotation: keysOf(PLACE.rotation) };
const MOTION = { route, sway: between(0, 20), roam: between(0, 0.1) };

const simpleMark = some({
  start: between(0, 3),
  params: some({ ...PLACE, ...STRETCH, route, facesRoute: fc.boolean() }),
  keys: some({ ...KEYS, strength: keysOf(PLACE.strength) }),
  layouts: some({ tall: some({ x: PLACE.x, size: PLACE.size }) }),
  layoutKeys: some({ tall: some({ x: KEYS.x }) }),
});
const stillGroup = some({ params: some(PLACE), layouts: some({ tall: some(PLACE) }), muted: fc.boolean() });
const anyBeat = some({
  params: some({ ...PLACE, ...STRETCH, ...MOTION }),
  keys: some({ ...KEYS, y: KEYS.x }),
  layouts: some({ tall: some(PLACE) }),
});

/** Two groups in a third, with their marks shuffled together. */
const nested = (marks, groups) =>
  fc
    .tuple(marks, marks, marks, marks, groups, groups, groups)
    .map(([a, b, c, d, left, right, outer]) =>
      pieceOf([
        mark('a', { ...a, parent: 'left' }),
        mark('b', { ...b, parent: 'right' }),
        mark('c', { ...c, parent: 'left' }),
        mark('d', { ...d, parent: 'outer' }),
        group('left', { ...left, parent: 'outer' }),
        group('right', { ...right, parent: 'outer' }),
        group('outer', outer),
      ]),
    );
const groupIds = fc.shuffledSubarray(['left', 'right', 'outer'], { minLength: 1 });
const check = (...args) => fc.assert(fc.property(...args), { seed: 16, numRuns: 25, endOnFailure: true });

describe('ungrouping', () => {
  it('folds a still group into its marks, through their keys and routes, in every layout', () => {
    check(nested(simpleMark, stillGroup), groupIds, (piece, ids) => {
      const after = core.ungroup(piece, ids, 2);
      expect(ids.filter((id) => beatOf(after, id))).toEqual([]);
      expectSameMarks(piece, after);
      expect(core.ungroupingLosses(piece, ids, 2)).toEqual([]);
    });
  });

  it('changes nothing unless it says so, and keeps the marks at the playhead unless they are sheared', () => {
    const seen = new Set();
    check(nested(anyBeat, fc.oneof(anyBeat, stillGroup)), fc.constantFrom('left', 'right', 'outer'), (piece, id) => {
      const losses = core.ungroupingLosses(piece, [id], 2.2);
      for (const loss of losses) seen.add(loss);
      if (!losses.includes('shear'))
        expectSameMarks(piece, core.ungroup(piece, [id], 2.2), losses.length ? [2.2] : TIMES);
    });
    expect([...seen].sort()).toEqual(['beats', 'keys', 'motion', 'shear']);
  });

  it('makes real copies of repeats, each with its own matte', () => {
    const piece = pieceOf([
      mark('a', { parent: 'g', matte: 'b', params: { x: 0.2, sway: 20, roam: 0.1 } }),
      mark('b', { parent: 'g' }),
      group('g', { params: { repeat: 'scatter', copies: 3, rotation: 20 } }),
    ]);
    const after = core.ungroup(piece, ['g'], 3);
    expect(core.ungroupingLosses(piece, ['g'], 3)).toEqual(['repeats', 'beats']);
    expectSameMarks(piece, after, [3]);
    expect(order(after)).toBe('a b a-2 b-2 a-3 b-3');
    expect(beatOf(after, 'a-3').matte).toBe('b-3');
  });

  it('hands on the matte, the lock and the time of leaving, and does not thin a matte', () => {
    const exit = { kind: 'dissolve', after: 1 };
    const piece = pieceOf([
      mark('a', { parent: 'g' }),
      mark('m', { parent: 'g', start: 3 }),
      group('g', { matte: 'm', matteInverted: true, locked: true, exit, params: { strength: 0.5 } }),
    ]);
    const after = core.ungroup(piece, ['g']);
    expect(beatOf(after, 'a')).toMatchObject({ matte: 'm', matteInverted: true, locked: true, exit: { after: 3 } });
    expect(beatOf(after, 'm').matte).toBeUndefined();
    expectSameMarks(piece, after);
    expect(core.ungroupingLosses(piece, ['g'])).toEqual(['exit']);
  });

  it('says when a group that is a matte cannot hand that on', () => {
    const beats = [mark('a', { matte: 'g' }), mark('b', { parent: 'g' }), group('g')];
    expect(beatOf(core.ungroup(pieceOf(beats), ['g']), 'a').matte).toBe('b');
    expect(core.ungroupingLosses(pieceOf(beats), ['g'])).toEqual([]);
    expect(core.ungroupingLosses(pieceOf([...beats, mark('c', { parent: 'g' })]), ['g'])).toEqual(['isMatte']);
  });

  it('scales what a track adds, and says what it cannot', () => {
    const following = (name, params, own) =>
      pieceOf(
        [mark('a', { parent: 'g', follows: { [name]: { track: 't', amount: 0.2 } } }), group('g', { params, ...own })],
        {
          tracks: [{ id: 't', source: 'a.wav' }],
        },
      );
    const grown = following('size', { size: 2 });
    expect(beatOf(core.ungroup(grown, ['g']), 'a').follows.size.amount).toBe(0.4);
    expect(core.ungroupingLosses(grown, ['g'])).toEqual([]);
    expect(core.ungroupingLosses(following('x', { rotation: 40 }), ['g'])).toEqual(['beats']);
    const follows = { size: { track: 't', amount: 1 } };
    expect(core.ungroupingLosses(following('x', {}, { follows }), ['g'])).toEqual(['follows']);
  });

  it('gives back the beats as they were, after grouping', () => {
    check(fc.array(anyBeat, { minLength: 2, maxLength: 2 }), ([a, b]) => {
      const piece = pieceOf([mark('a', a), mark('b', b)]);
      expect(core.ungroup(core.groupBeats(piece, ['a', 'b']), ['group'])).toEqual(piece);
    });
  });
});

describe('grouping', () => {
  it('changes no mark and no order, whatever groups the beats come from', () => {
    const chosen = fc.subarray(['a', 'b', 'c', 'd', 'left', 'right'], { minLength: 1 });
    check(nested(anyBeat, fc.oneof(anyBeat, stillGroup)), chosen, (piece, ids) => {
      const after = core.groupBeats(piece, ids);
      expectSameMarks(piece, after);
      const held = core.withHeld(after.shots[0], [beatOf(after, 'group')]).map(({ id }) => id);
      expect(held).toEqual(expect.arrayContaining(ids));
    });
  });

  it('takes a beat out of a still group, but a moving group whole', () => {
    const within = (params) =>
      pieceOf([mark('a', { parent: 'g' }), mark('b', { parent: 'g' }), group('g', { params }), mark('c')]);
    const parents = (params) => core.groupBeats(within(params), ['a', 'c']).shots[0].beats.map(({ parent }) => parent);
    expect(parents({ rotation: 30 })).toEqual(['group', 'g', undefined, 'group', undefined]);
    expect(parents({ sway: 5 })).toEqual(['g', 'g', 'group', 'group', undefined]);
  });

  it('leaves the copies of a repeat swaying as they did', () => {
    const piece = pieceOf([mark('a', { parent: 'g', params: { sway: 9 } }), group('g', { params: { repeat: 'row' } })]);
    expectSameMarks(piece, core.groupBeats(piece, ['a']));
  });

  it('hugs its beats in time, with its pivot amid their marks', () => {
    const seal = (id, start, x) => mark(id, { gesture: 'seal', start, params: { x, y: 0.3, rotation: 0 } });
    const made = beatOf(core.groupBeats(pieceOf([seal('a', 1, 0.6), seal('b', 3, 0.8)]), ['a', 'b']), 'group');
    expect(made).toMatchObject({ start: 1, duration: 3 });
    expect(made.params).toEqual({ pivotX: expect.closeTo(0.2), pivotY: expect.closeTo(-0.2) });
  });

  it('stops at the deepest nesting', () => {
    let piece = pieceOf([mark('a')]);
    for (let count = 0; count < 30; count++) piece = core.groupBeats(piece, ['a']);
    expect(piece.shots[0].beats).toHaveLength(core.LIMITS.nesting + 1);
  });
});

describe('a copy', () => {
  it('lies in another piece as it did within its groups', () => {
    check(nested(simpleMark, stillGroup), fc.constantFrom('a', 'right'), (piece, id) => {
      const clipping = core.readClipping(JSON.stringify(core.copyItems(piece, [id]))).value;
      const alone = core.deleteItems(piece, ['c', 'd', id === 'a' ? 'b' : 'a']);
      expectSameMarks(alone, core.pasteClipping(pieceOf([]), clipping, beatOf(piece, id).start));
    });
  });
});

describe('stacking', () => {
  const stack = () =>
    pieceOf([mark('a'), mark('b', { parent: 'g' }), mark('c', { parent: 'g' }), group('g'), mark('d')]);

  it('keeps a mark where it is on the sheet as its group changes', () => {
    const turned = some({ params: some({ ...PLACE, strength: fc.constant(1), depth: fc.constant(0) }) });
    check(nested(simpleMark, turned), fc.constantFrom('right', 'outer', undefined), (piece, parent) => {
      const after = core.placeBeats(piece, ['a'], { parent, beforeId: 'b' });
      expect(beatOf(after, 'a').parent).toBe(parent);
      expectSameMarks(piece, after);
    });
  });

  it('places a group with all that it holds, but never inside itself', () => {
    const piece = stack();
    expect(order(core.placeBeats(piece, ['g'], { beforeId: 'a' }))).toBe('b c g a d');
    expect(order(core.placeBeats(piece, ['d'], { beforeId: 'g' }))).toBe('a d b c g');
    expect(order(core.placeBeats(piece, ['a'], { parent: 'g' }))).toBe('b c g a d');
    expect(order(core.placeBeats(piece, ['b', 'c'], {}))).toBe('a d b c');
    expect(core.placeBeats(piece, ['g'], { parent: 'g' })).toBe(piece);
    expect(core.placeBeats(piece, ['a'], { parent: 'd' })).toBe(piece);
  });

  it('steps past a group whole, and stays within its own', () => {
    const piece = stack();
    expect(order(core.restackBeats(piece, ['a'], 1))).toBe('b c g a d');
    expect(order(core.restackBeats(piece, ['g'], 1))).toBe('a d b c g');
    expect(order(core.restackBeats(piece, ['b'], 5))).toBe('a c b g d');
    expect(core.restackBeats(piece, ['b'], -1)).toBe(piece);
  });
});

describe('mattes', () => {
  const piece = pieceOf([mark('a', { parent: 'g' }), group('g'), mark('b', { matte: 'g' }), mark('c')]);

  it('offers just those that can be used', () => {
    for (const { id } of piece.shots[0].beats) {
      const usable = piece.shots[0].beats.filter((each) => core.setMatte(piece, id, each.id, true) !== piece);
      expect(core.matteChoices(piece, id)).toEqual(usable);
    }
    expect(core.matteChoices(piece, 'a').map(({ id }) => id)).toEqual(['c']);
  });

  it('are released by hand, and when they go', () => {
    const inverted = core.setMatte(piece, 'c', 'g', true);
    for (const released of [core.setMatte(inverted, 'c', undefined), core.removeBeat(inverted, 'a')])
      expect(beatOf(released, 'c')).toEqual(beatOf(piece, 'c'));
    expect(core.setMatte(piece, 'b', 'nothing')).toBe(piece);
  });
});

describe('a group’s fields', () => {
  const piece = pieceOf([
    mark('a', { parent: 'g', keys: { x: keys(0, 1) }, layoutKeys: { tall: { y: keys(0, 1) } } }),
    mark('b', { parent: 'g', start: 2, seed: 4 }),
    group('g', { start: 1, keys: { y: keys(0, 1) }, params: { repeat: 'row', copies: 3, delay: 0.5 } }),
  ]);

  it('move and stretch all that it holds', () => {
    expect(core.updateBeat(piece, 'g', { start: 2 }).shots[0].beats.map(({ start }) => start)).toEqual([2, 3, 2]);
    const twice = [{ time: 0 }, { time: 2 }];
    expect(core.updateBeat(piece, 'g', { duration: 6 }).shots[0].beats).toMatchObject([
      { start: 1, duration: 2, keys: { x: twice }, layoutKeys: { tall: { y: twice } } },
      { start: 3, duration: 2 },
      { start: 1, duration: 6, keys: { y: twice }, params: { delay: 1 } },
    ]);
    expect(beatOf(core.trimBeat(piece, 'g', 'start', 2.5), 'b')).toMatchObject({ start: 3, duration: 0.5 });
  });

  it('follow its beats', () => {
    expect(beatOf(core.updateBeat(piece, 'b', { start: 0.5 }), 'g')).toMatchObject({ start: 0.5, duration: 2.5 });
  });

  it('vary every mark with a new seed, and back', () => {
    const varied = core.updateBeat(piece, 'g', { seed: 3 });
    for (const id of ['a', 'b'])
      expect(core.streamSeed(varied, beatOf(varied, id))).not.toBe(core.streamSeed(piece, beatOf(piece, id)));
    expect(core.updateBeat(core.updateBeat(varied, 'g', { seed: 7 }), 'g', { seed: undefined })).toEqual(piece);
  });
});

it('keeps the marks of a group that does not mix out of the wet sheet when they leave it', () => {
  const beats = [
    ...['blot', 'seal'].map((gesture) => ({ gesture, parent: 'logo' })),
    { id: 'logo', gesture: 'group', params: { mixes: false } },
  ];
  const freed = core.ungroup(pieceOf(beats), ['logo']);
  expect(freed.shots[0].beats.map(({ params }) => params.mixes)).toEqual([false, undefined]);
});
