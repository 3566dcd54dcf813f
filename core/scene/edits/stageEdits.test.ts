import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../..';
import { compose, placement, radians, transformPoint, vectorTo } from '../..';

const SEEDED = { seed: 16, numRuns: 45 };
const LAYOUTS = { tall: { width: 1080, height: 1920 }, square: { width: 1080, height: 1080 } };
const FRAMES = [undefined, 'tall', 'square'];
const KEY_TIMES = [0, 1, 3, 5];
const TIME = 2;
const PATH = [-0.5, 0, 0.5].map((x, index) => [x, index % 2 ? 0.1 : -0.1, 1]);
const ROUTE = [0, 0.1, 0.25].map((x, index) => [x, index % 2 ? -0.1 : 0.05]);

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const keysOf = (value) =>
  fc
    .tuple(fc.subarray(KEY_TIMES, { minLength: 2 }), fc.array(value, { minLength: 4, maxLength: 4 }))
    .map(([times, values]) => times.map((time, index) => ({ time, value: values[index] })));
const NUMBERS = { x: between(0.2, 0.8), y: between(0.2, 0.8), size: between(0.6, 1.3), rotation: between(-170, 170) };
const POSE = {
  ...NUMBERS,
  ...{ pivotX: between(-0.4, 0.4), pivotY: between(-0.4, 0.4) },
  ...{ stretchX: between(0.6, 1.6), stretchY: between(0.6, 1.6), flip: fc.constantFrom('across', 'down') },
};
const MOTION = { sway: between(1, 20), roam: between(0, 0.1), route: fc.constant(ROUTE), facesRoute: fc.boolean() };
const keyLists = some(Object.fromEntries(Object.entries(NUMBERS).map(([name, value]) => [name, keysOf(value)])));

/** A stroke in a group in a group, any of which may be keyed, deep, or placed apart in a layout, under a zoomed camera. */
function pieces(motion = MOTION, always = {}) {
  const holder = fc.record({
    params: some({ ...POSE, ...motion, depth: between(0, 1) }),
    keys: keyLists,
    layouts: some({ tall: some(POSE) }),
    layoutKeys: some({ square: keyLists }),
  });
  return fc.tuple(holder, holder, holder).map(([outer, inner, mark]) => {
    const beats = [
      { ...outer, id: 'outer', gesture: 'group' },
      { ...inner, id: 'inner', gesture: 'group', parent: 'outer', params: { ...inner.params, ...always.inner } },
      {
        ...mark,
        id: 'mark',
        gesture: 'stroke',
        parent: 'inner',
        params: { ...mark.params, path: PATH, ...always.mark },
      },
    ];
    const camera = { params: { x: 0.6, zoom: 1.3 } };
    return pieceOf(
      beats.map((beat) => ({ ...beat, duration: 4 })),
      { camera },
    );
  });
}

const pieceOf = (beats, shot = {}) => core.createPiece({ layouts: LAYOUTS, shots: [{ duration: 8, beats, ...shot }] });
const viewOf = (piece, layout?, time = TIME) => ({ ...core.framingOf(piece, layout), time });
const nodeOf = (piece, id, view = viewOf(piece)) => core.sheetNodes(piece, view, [id])[0];
const near = (values, places = 2.3) => values.map((value) => expect.closeTo(value, places));
const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
const pointsOf = ({ runs, toSheet }) => runs[0].map(([x, y]) => transformPoint(toSheet, [x, y]));
const ids = fc.constantFrom('outer', 'inner', 'mark');
const layouts = fc.constantFrom(...FRAMES);
const offsets = fc.tuple(between(0.05, 0.3), between(-0.3, 0.3));
const axes = fc.constantFrom(0, 1);

/** Checks something of any beat, in any frame. */
function forAny(from, extra, check, which = ids) {
  const property = fc.property(from, which, layouts, extra, (piece, id, layout, value) => {
    const view = viewOf(piece, layout);
    check({ piece, id, view, before: nodeOf(piece, id, view), after: (each) => nodeOf(each, id, view) }, value);
  });
  fc.assert(property, SEEDED);
}

describe('what is dragged stays under the pointer', () => {
  it('moved, and once only if its group is chosen too', () =>
    forAny(pieces(), offsets, ({ piece, id, view }, offset) => {
      const moved = core.carryMarks(piece, ['mark', id], view, offset, 'mark');
      const [before, after] = [piece, moved].map((each) => nodeOf(each, 'mark', view).toSheet);
      expect(after).toEqual(near(compose(placement(...offset), before)));
    }));

  it('scaled about any point', () =>
    forAny(pieces(), fc.tuple(offsets, between(0.5, 2)), ({ piece, id, view, before, after }, [pivot, scale]) => {
      const about = compose(placement(...pivot, scale), placement(-pivot[0], -pivot[1]));
      const scaled = core.moveMarks(piece, [id], view, { pivot, scale });
      expect(after(scaled).toSheet).toEqual(near(compose(about, before.toSheet)));
    }));

  it('turned about its pivot', () =>
    forAny(pieces(), fc.tuple(offsets, between(-400, 400)), ({ piece, id, view, before, after }, [arm, degrees]) => {
      const held = transformPoint(core.invert(before.toSheet), plus(before.pivot, arm));
      const turned = after(core.moveMarks(piece, [id], view, { degrees, arm }));
      const [x, y] = vectorTo(turned.pivot, transformPoint(turned.toSheet, held));
      expect(turned.pivot).toEqual(near(before.pivot));
      expect(core.wrapAngle(Math.atan2(y, x) - Math.atan2(arm[1], arm[0]) - radians(degrees))).toBeCloseTo(0, 3);
    }));

  it('stretched, or pulled through its pivot', () =>
    forAny(
      pieces(),
      fc.tuple(axes, fc.constantFrom(-1.5, -0.4, 2)),
      ({ piece, id, view, before, after }, [axis, by]) => {
        const [x, y] = before.plan.pivotOf(before.facts);
        const stretch = compose(axis ? [1, 0, 0, by, x, y] : [by, 0, 0, 1, x, y], placement(-x, -y));
        const stretched = core.stretchMark(piece, id, view, axis, by);
        expect(after(stretched).toSheet).toEqual(near(compose(before.toSheet, stretch)));
      },
    ));

  it.each([
    ['mark', 'path'],
    ['mark', 'route'],
    ['inner', 'route'],
    ['inner', 'repeatPath'],
  ])("a point of the %s's %s, while the others stay", (which, param) => {
    const from = pieces(MOTION, { mark: { route: ROUTE }, inner: { route: ROUTE, repeat: 'path', copies: 2 } });
    const check = ({ piece, id, view, before, after }, [offset, index]) => {
      const path = core.markPath(before, param);
      const wanted = pointsOf(path).with(index, plus(pointsOf(path)[index], offset));
      const point = transformPoint(core.invert(path.toSheet), wanted[index]);
      const edited = core.splicePath(piece, id, view, { param, run: 0, index }, 1, point);
      expect(pointsOf(core.markPath(after(edited), param)).flat()).toEqual(near(wanted.flat()));
    };
    forAny(from, fc.tuple(offsets, fc.nat(2)), check, fc.constant(which));
  });

  it("a row's step", () => {
    const check = ({ piece, id, view, before, after }, offset) => {
      const [first, second] = core.rowOf(before);
      const row = core.rowOf(after(core.moveRowStep(piece, id, view, offset)));
      expect(row.flat()).toEqual(near([...first, ...plus(second, offset)]));
    };
    forAny(pieces(MOTION, { inner: { repeat: 'row', copies: 2 } }), offsets, check, fc.constant('inner'));
  });

  it("a key's dot, while the others stay", () =>
    forAny(pieces(), offsets, ({ piece, id, view, before, after }, offset) => {
      const dots = core.trailOf(before)?.dots;
      fc.pre(dots !== undefined);
      const moved = core.trailOf(after(core.moveTrailDot(piece, id, view, dots[1].age, offset)));
      const wanted = dots.flatMap(({ point }, index) => (index === 1 ? plus(point, offset) : point));
      expect(moved.dots.flatMap(({ point }) => point)).toEqual(near(wanted));
    }));
});

describe('a pivot', () => {
  it('goes where it is put, and the mark stays', () =>
    forAny(pieces(), fc.tuple(offsets, fc.boolean()), ({ piece, id, view, before, after }, [point, holdsPoses]) => {
      const moved = after(core.movePivot(piece, id, view, point, holdsPoses));
      expect(moved.pivot).toEqual(near(transformPoint(before.toSheet, point)));
      expect(moved.toSheet).toEqual(near(before.toSheet));
    }));

  it('moves nothing at any key, in any layout', () =>
    forAny(pieces({}), offsets, ({ piece, id, view }, point) => {
      const moved = core.movePivot(piece, id, view, point);
      for (const frame of FRAMES.map((layout) => viewOf(piece, layout)))
        for (const time of nodeOf(piece, id, frame).plan.keyTimes) {
          const [before, after] = [piece, moved].map((each) => nodeOf(each, id, { ...frame, time }).toSheet);
          expect(after).toEqual(near(before));
        }
    }));

  it('adds nothing else to a group at rest, and no keys unless they are needed', () => {
    const rotation = KEY_TIMES.map((time) => ({ time, value: 10 * time }));
    const piece = pieceOf([
      { id: 'group', gesture: 'group' },
      { id: 'a', gesture: 'seal', parent: 'group', keys: { rotation } },
    ]);
    const [group] = core.movePivot(piece, 'group', viewOf(piece), [0, 0.25]).shots[0].beats;
    expect(group).toEqual({ ...piece.shots[0].beats[0], params: { pivotY: 0.25 } });
    expect(core.movePivot(piece, 'a', viewOf(piece), [0, 0.5], false).shots[0].beats[1].keys).toEqual({ rotation });
  });
});

describe('in a layout', () => {
  const EDITS = [
    (piece, id, view, offset) => core.carryMarks(piece, [id], view, offset),
    (piece, id, view, pivot) => core.moveMarks(piece, [id], view, { pivot, scale: 1.2, degrees: 30 }),
    (piece, id, view) => core.stretchMark(piece, id, view, 1, -0.7),
    (piece, id, view) => core.flipMarks(piece, [id], view, 0),
    (piece, id, view) => core.alignMarks(piece, [id], view, 0, 0),
    (piece, id, view, point) => core.movePivot(piece, id, view, point),
    (piece, id, view, offset) => core.moveTrailDot(piece, id, view, 1, offset),
    (piece, id, view) => core.addRoute(piece, id, view),
    (piece, _, view, offset) => core.moveRowStep(piece, 'inner', view, offset),
    (piece, _, view, point) => core.splicePath(piece, 'mark', view, { run: 0, index: 0 }, 1, point),
    (piece, id, view, point) => core.splicePath(piece, id, view, { param: 'route', run: 0, index: 0 }, 0, point),
  ];
  const pictureOf = (piece, layout) =>
    [0, TIME, 6].map((time) => core.sheetNodes(piece, viewOf(piece, layout, time)).map(({ facts }) => facts.params));

  it('no edit changes another frame', () => {
    const steps = fc.array(fc.tuple(fc.nat(EDITS.length - 1), ids, offsets), { minLength: 1, maxLength: 4 });
    const check = (piece, layout, edits) => {
      const view = viewOf(piece, layout);
      const edited = edits.reduce((now, [kind, id, point]) => EDITS[kind](now, id, view, point), piece);
      const saved = core.readPiece(core.writePiece(edited)).value;
      for (const other of FRAMES.filter((each) => each !== layout))
        expect(pictureOf(saved, other)).toEqual(pictureOf(piece, other));
    };
    const from = pieces(MOTION, { inner: { repeat: 'row', copies: 2 } });
    fc.assert(fc.property(from, fc.constantFrom('tall', 'square'), steps, check), { ...SEEDED, numRuns: 60 });
  });

  it('a path of its own stays as it is when the main frame reshapes the shared one', () => {
    const piece = pieceOf([{ id: 'a', gesture: 'stroke', params: { path: PATH }, layouts: { tall: { path: PATH } } }]);
    const edited = core.splicePath(piece, 'a', viewOf(piece), { run: 0, index: 0 }, 1, [-0.9, 0.4]);
    expect(pictureOf(edited, 'tall')).toEqual(pictureOf(piece, 'tall'));
    expect(pictureOf(edited, 'square')).not.toEqual(pictureOf(piece, 'square'));
  });

  it('a drag places the whole animation', () => {
    const x = KEY_TIMES.map((time) => ({ time, value: time / 10 }));
    const piece = pieceOf([{ id: 'a', gesture: 'seal', params: { y: 0.5 }, keys: { x } }]);
    const [beat] = core.carryMarks(piece, ['a'], viewOf(piece, 'square'), [0.25, 0.1]).shots[0].beats;
    expect(beat.layoutKeys).toEqual({ square: { x: x.map((key) => ({ ...key, value: key.value + 0.25 })) } });
    expect(beat).toMatchObject({ keys: { x }, layouts: { square: { y: 0.6 } } });
  });
});

describe('arranging', () => {
  const seal = (id, x, y, size, more = {}) => ({ id, gesture: 'seal', params: { x, y, size }, ...more });
  const piece = pieceOf([
    { id: 'group', gesture: 'group', params: { rotation: 20, stretchX: 0.7, flip: 'across' } },
    seal('a', 0.9, 0.3, 0.1, { parent: 'group' }),
    seal('b', 0.35, 0.6, 0.3),
    seal('c', 0.5, 0.8, 0.05),
    seal('d', 0.9, 0.1, 0.2),
  ]);
  const [view, all] = [viewOf(piece), ['a', 'b', 'c', 'd']];
  const boxes = (each) => core.sheetNodes(each, view, all).map(({ bounds }) => bounds);

  it.each([0, 1].flatMap((axis) => [0, 0.5, 1].map((share) => [axis, share])))('aligns on %i at %f', (axis, share) => {
    const lineOf = (box) => core.mix(box[axis], box[axis + 2], share);
    const aligned = boxes(core.alignMarks(piece, all, view, axis, share));
    expect(aligned.map(lineOf)).toEqual(near(all.map(() => lineOf(core.unionOf(boxes(piece))))));
    expect(aligned.map((box) => box[1 - axis])).toEqual(near(boxes(piece).map((box) => box[1 - axis])));
    const alone = nodeOf(core.alignMarks(piece, ['a', 'group'], view, axis, share), 'group');
    expect(lineOf(alone.bounds)).toBeCloseTo(lineOf(core.sheetInView(piece, view)), 3);
  });

  it('leaves equal gaps between the first and the last', () => {
    const spread = boxes(core.distributeMarks(piece, all, view, 0));
    const gaps = spread.slice(1).map(([left], index) => left - spread[index][2]);
    expect(gaps).toEqual(near([gaps[0], gaps[0], gaps[0]]));
    expect([spread[0], spread[3]]).toEqual([boxes(piece)[0], boxes(piece)[3]]);
  });

  it.each([0, 1])('mirrors several about their middle, on axis %i', (axis) => {
    const turned = (id, x, flip) => ({ id, gesture: 'seal', params: { x, y: x, rotation: 30, pivotX: 0.2, flip } });
    const pair = pieceOf([turned('a', 0.2, 'across'), turned('b', 0.6, 'down'), turned('c', 0.7, 'none')]);
    const before = core.sheetNodes(pair, view);
    const [x, y] = core.centreOf(core.unionOf(before.map(({ bounds }) => bounds)));
    const mirror = axis ? [1, 0, 0, -1, 0, 2 * y] : [-1, 0, 0, 1, 2 * x, 0];
    const after = core.sheetNodes(core.flipMarks(pair, ['a', 'b', 'c'], view, axis), view);
    expect(after.flatMap(({ toSheet }) => toSheet)).toEqual(
      near(before.flatMap(({ toSheet }) => compose(mirror, toSheet))),
    );
  });

  it('spares what a group has locked', () => {
    const locked = core.updateBeat(piece, 'group', { locked: true });
    expect(core.carryMarks(locked, ['a'], view, [0.1, 0])).toBe(locked);
  });

  it('starts a route that ends where the mark is, and drops it with its last point but one', () => {
    const routed = core.addRoute(piece, 'a', view);
    expect(nodeOf(routed, 'a', { ...view, time: 7 }).pivot).toEqual(near(nodeOf(piece, 'a').pivot));
    expect(nodeOf(routed, 'a', { ...view, time: 0 }).pivot[0]).toBeGreaterThan(nodeOf(piece, 'a').pivot[0] + 0.5);
    const shorten = (each) => core.splicePath(each, 'a', view, { param: 'route', run: 0, index: 0 }, 1);
    expect(nodeOf(shorten(shorten(routed)), 'a').facts).toEqual(nodeOf(piece, 'a').facts);
  });
});
