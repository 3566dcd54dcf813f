import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPiece, interpretPiece, pieceCues, sheetNodes, transformPoint } from '..';
import { markRequest } from '../engine/baking/requests';
import { frameScenes } from './frameScenes';

const WIDE = { width: 160, height: 90 };
const fieldsOf = (beats) => ({ version: 2, shots: [{ duration: 20, beats }] });
const pieceOf = (beats) => createPiece(fieldsOf(beats));
const group = (id, more = {}) => ({ id, gesture: 'group', ...more });
const seal = (id, params = {}, more = {}) => ({
  id,
  gesture: 'seal',
  params: { x: 0.5, y: 0.5, size: 1, ...params },
  ...more,
});
const nodeAt = (beats, id, time = 5) => sheetNodes(pieceOf(beats), { ...WIDE, time }, [id])[0];
const drawnAt = (beats, time = 19) => frameScenes(pieceOf(beats), { ...WIDE, time })[0].nodes;
const near = (values) => values.map((value) => expect.closeTo(value, 4));
const errorOf = (beats) => interpretPiece(fieldsOf(beats)).errors?.[0].message;
const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((value) => value / 1000);

describe('a family', () => {
  it('with a cycle is refused by name', () => {
    expect(errorOf([group('a', { parent: 'b' }), group('b', { parent: 'a' })])).toBe(
      'a cycle of parents: "a" → "b" → "a"',
    );
    expect(errorOf([seal('a', {}, { matte: 'a' })])).toBe('a cycle of mattes: "a" → "a"');
    expect(errorOf([group('g'), seal('a', {}, { parent: 'g', matte: 'g' })])).toBe(
      'a cycle of mattes: "g" → "a" → "g"',
    );
    expect(errorOf([group('g', { matte: 'a' }), seal('a', {}, { parent: 'g' })])).toBeUndefined();
  });

  it('past a limit is refused at once', () => {
    const nest = (count, params = {}) =>
      Array.from({ length: count }, (_, i) => group(`g${i}`, { params, parent: i ? `g${i - 1}` : undefined }));
    expect(errorOf(nest(17))).toBeUndefined();
    expect(errorOf(nest(3000))).toMatch(/nest at most 16 deep/);
    expect(errorOf(nest(4, { repeat: 'row', copies: 200 }))).toMatch(/repeats make 8040201 beats/);
  });

  it('of any links is refused, or evaluates', () => {
    const link = fc.option(fc.constantFrom('0', '1', '2', '3', '4', 'none'), { nil: undefined, freq: 2 });
    const beat = fc.record({ gesture: fc.constantFrom('group', 'seal'), parent: link, matte: link });
    const countMarks = (nodes) => nodes.reduce((sum, node) => sum + 1 + countMarks(node.matte ?? []), 0);
    const property = fc.property(fc.array(beat, { maxLength: 5 }), (links) => {
      const beats = links.map((each, id) => ({ ...each, id: String(id) }));
      if (errorOf(beats)) expect(errorOf(beats)).toMatch(/^a cycle of/);
      else expect(countMarks(drawnAt(beats))).toBeLessThan(32);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('warns of a parent or a matte that is not there', () => {
    const { warnings } = interpretPiece(fieldsOf([seal('a', {}, { parent: 'b', matte: 'c' }), seal('b')]));
    expect(warnings.map(({ path }) => path.at(-1))).toEqual(['parent', 'matte']);
  });
});

describe('a group', () => {
  it('spans its beats and their copies, and its keys stay where they were written', () => {
    const params = { repeat: 'row', copies: 3, delay: 0.5 };
    const beats = [
      group('g', { params, keys: { x: [{ time: 3, value: 0.1 }] } }),
      seal('a', {}, { parent: 'g', start: 2, duration: 4 }),
    ];
    expect(pieceOf(beats).shots[0].beats[0]).toMatchObject({ start: 2, duration: 5, keys: { x: [{ time: 1 }] } });
  });

  it('mutes and pans the sounds of its beats', () => {
    const cuesOf = (beats) => pieceCues(pieceOf(beats)).map(({ muted, params }) => [muted, params.pan]);
    const held = [group('g', { muted: true, params: { x: 0.75 } }), seal('a', {}, { parent: 'g' })];
    expect(cuesOf(held)).toEqual(
      cuesOf([seal('a', { x: 0.75 }, { muted: true })]).map(([muted, pan]) => [muted, expect.closeTo(pan)]),
    );
  });

  it('leaves its marks settled between its moves', () => {
    const x = [10, 12].map((time) => ({ time, value: time / 20 }));
    const beats = [group('g', { keys: { x } }), seal('a', {}, { parent: 'g' })];
    const [early, later, moving, after] = [8, 9, 11, 13].map((time) => drawnAt(beats, time)[0]);
    expect([early, moving, after].map(({ isSettled }) => isSettled)).toEqual([true, false, true]);
    expect(later.toSheet).toEqual(early.toSheet);
  });
});

it('a pivot stays put as a mark or a group turns, grows, stretches and flips', () => {
  const change = fc.record({
    ...{ rotation: between(-360, 360), size: between(0.1, 3), stretchX: between(0.1, 3), stretchY: between(0.1, 3) },
    ...{ flip: fc.constantFrom('none', 'across', 'down'), sway: between(0, 30) },
  });
  const property = fc.property(change, between(-1, 1), between(-1, 1), (changes, pivotX, pivotY) => {
    const params = { ...changes, pivotX, pivotY };
    expect(nodeAt([seal('a', params)], 'a').pivot).toEqual(near([0, 0]));
    expect(nodeAt([group('g', { params })], 'g').pivot).toEqual(near([(pivotX * 16) / 9, pivotY]));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  const { toSheet } = nodeAt([seal('a', { stretchX: 2, flip: 'across', rotation: 90 })], 'a');
  expect(transformPoint(toSheet, [1, 1])).toEqual(near([-1, -2]));
});

describe('motion', () => {
  it('follows a route at an even pace, turns with it, and then rests', () => {
    const beats = [seal('a', { route: 'M0 0H0.5625V0.5', routeSeconds: 12, routeCurve: 'drift', facesRoute: true })];
    expect(nodeAt(beats, 'a', 4).toSheet).toEqual(near([1, 0, 0, 1, 0.5, 0]));
    expect(nodeAt(beats, 'a', 10).toSheet).toEqual(near([0, 1, -1, 0, 1, 0.25]));
    expect([11.9, 12.1].map((time) => nodeAt(beats, 'a', time).isSettled)).toEqual([false, true]);
  });

  it('sways and roams smoothly, within its bounds, by its seed and without end', () => {
    const poses = (seed) => {
      const node = nodeAt([seal('a', { sway: 10, roam: 0.1 }, { seed })], 'a');
      return Array.from({ length: 900 }, (_, frame) => node.at(frame / 30).toSheet).map(([a, b, , , x, y]) => [
        Math.atan2(b, a) / (Math.PI / 18),
        x / 0.1,
        y / 0.1,
      ]);
    };
    for (const values of [0, 1, 2].map((axis) => poses(1).map((pose) => pose[axis]))) {
      expect(Math.max(...values.map(Math.abs))).toBeLessThanOrEqual(1);
      expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(0.6);
      expect(Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i])))).toBeLessThan(0.1);
    }
    expect(poses(2)).not.toEqual(poses(1));
    expect(nodeAt([seal('a', { sway: 1 })], 'a', 19).isSettled).toBe(false);
  });
});

describe('a repeat', () => {
  const repeated = (params, more = []) => [
    group('g', { params: { irregularity: 0, ...params } }),
    seal('a', { size: 0.1 }, { parent: 'g' }),
    ...more,
  ];
  const placesOf = (params) => drawnAt(repeated(params)).map(({ pivot }) => pivot);

  it('lays copies in a row, along a path or over a field, from the first as it was painted', () => {
    expect(placesOf({ repeat: 'row', copies: 3, stepX: 0, stepY: 0.2 })).toEqual(
      [0, 0.2, 0.4].map((y) => near([0, y])),
    );
    expect(placesOf({ repeat: 'path', copies: 3, repeatPath: 'M5 5v0.6' })).toEqual(
      [0, 0.3, 0.6].map((y) => near([0, y])),
    );
    const scattered = placesOf({ repeat: 'scatter', copies: 40, fieldX: 0.5625, fieldY: 1 });
    expect(scattered[0]).toEqual([0, 0]);
    expect(Math.max(...scattered.flat().map(Math.abs))).toBeLessThanOrEqual(0.5);
    const gaps = scattered.flatMap(([x, y], i) =>
      scattered.slice(0, i).map((other) => Math.hypot(x - other[0], y - other[1])),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.08);
  });

  it('gives each copy its own seed and delay, and shares a few bakes among them', () => {
    const beats = repeated({ repeat: 'scatter', copies: 60, delay: 0.25 });
    const nodes = drawnAt(beats);
    expect(new Set(nodes.map(({ moment }) => moment.seed)).size).toBe(60);
    expect(new Set(nodes.map(({ plan }) => markRequest(plan).key)).size).toBe(4);
    expect(drawnAt(beats, 1.1).map(({ age }) => age)).toEqual(near([1.1, 0.85, 0.6, 0.35, 0.1]));
    expect(nodes[0].moment.seed).toBe(drawnAt([seal('a')])[0].moment.seed);
  });

  it('stacks each copy whole, with a matte of its own', () => {
    const nodes = drawnAt(
      repeated({ repeat: 'row', copies: 2 }, [
        seal('b', {}, { parent: 'g', matte: 'm' }),
        seal('m', {}, { parent: 'g' }),
      ]),
    );
    expect(nodes.map(({ beat, matte }) => [beat.id, matte?.map(({ placed }) => placed.copy)])).toEqual([
      ['a', undefined],
      ['b', [0]],
      ['a', undefined],
      ['b', [1]],
    ]);
  });
});
