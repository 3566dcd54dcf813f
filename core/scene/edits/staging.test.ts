import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as staging from '../..';
import { transformPoint } from '../../basics/math/affine';
import { resolveParams } from '../../basics/params/resolve';
import { nearestOn } from '../../basics/paths/nearestOn';
import { progressAt } from '../../basics/time/curve';
import { findGesture, GESTURES } from '../../library/gestures/registry';
import { createPiece, readPiece } from '../../piece/readPiece';
import { writePiece } from '../../piece/writePiece';

const VIEW = { time: 4, width: 1920, height: 1080 };
const { brushTool } = findGesture('stroke');
const SEEDED = { seed: 1, numRuns: 25 };
const pieceOf = (beats = [], shot = {}, fields = {}) =>
  createPiece({ ...fields, shots: [{ duration: 10, beats, ...shot }] });
const markOf = (piece, view = VIEW) => staging.sheetNodes(piece, view).at(-1);
const onSheet = (mark, line) => line.map(([x, y, pressure]) => [...transformPoint(mark.toSheet, [x, y]), pressure]);
const drawnLine = (mark) => onSheet(mark, mark.gesture.path.lines(mark.facts)[0]);
const pointsOf = (mark) => onSheet(mark, staging.markPath(mark).runs[0]);
const radiusOf = (mark) => staging.markPath(mark).radius * mark.facts.params.size;
const reopened = (piece) => readPiece(writePiece(piece)).value;
const between = (min, max) => fc.double({ min, max, noNaN: true });

function sampled(placeAt, seconds = 1.5, count = 90) {
  return Array.from({ length: count + 1 }, (_, i) => ({ ...placeAt(i / count), seconds: 100 + (seconds * i) / count }));
}
const paint = (samples, piece = pieceOf(), view = VIEW) =>
  brushTool.paint(piece, view, { samples, brush: { width: 0.3 }, tolerance: 0.002 });

describe('painting', () => {
  it('lands where it was painted, as wide as the brush, in any frame', () => {
    const wave = fc.record({
      x: between(-0.5, 0),
      y: between(-0.3, 0.3),
      span: between(0.2, 0.9),
      turns: between(0, 9),
    });
    fc.assert(
      fc.property(wave, fc.boolean(), ({ x, y, span, turns }, isTall) => {
        const view = isTall ? { ...VIEW, width: 1080, height: 1920 } : VIEW;
        const samples = sampled((u) => ({ x: x + span * u, y: y + 0.2 * span * Math.sin(turns * u) }));
        const mark = markOf(reopened(paint(samples, pieceOf(), view)), view);
        const line = drawnLine(mark);
        for (const sample of samples) expect(nearestOn(line, [sample.x, sample.y]).distance).toBeLessThan(0.003);
        expect(radiusOf(mark)).toBeCloseTo(brushTool.radius({ width: 0.3 }), 4);
        expect(mark.facts.params.path.length).toBeLessThan(25);
      }),
      SEEDED,
    );
  });

  it('replays the timing of the hand, pause and all', () => {
    const along = (u) => (u < 0.2 ? 3 * u : u < 0.6 ? 0.6 : u);
    const mark = markOf(paint(sampled((u) => ({ x: along(u) - 0.5, y: 0 }), 2)));
    expect(mark.beat).toMatchObject({ start: 4, duration: 2 });
    for (const share of [0.1, 0.25, 0.55, 0.8]) {
      const tip = mark.gesture.tip(mark.facts, progressAt(mark.beat.curve, share));
      expect(Math.abs(transformPoint(mark.toSheet, tip)[0] + 0.5 - along(share))).toBeLessThan(0.03);
    }
  });

  it('takes pressure from a pen, or else from speed', () => {
    const middlePressure = (samples) => nearestOn(drawnLine(markOf(paint(samples))), [0, 0]).point[2];
    const level = (u) => ({ x: u - 0.5, y: 0 });
    expect(middlePressure(sampled(level, 5))).toBeGreaterThan(1.5 * middlePressure(sampled(level, 0.4)));
    expect(middlePressure(sampled((u) => ({ ...level(u), force: 0.1 + Math.abs(u - 0.5) }), 5))).toBeLessThan(0.3);
  });

  it('takes a breath only after stillness', () => {
    const line = sampled((u) => ({ x: u, y: 0 }), 1);
    const piece = [1, 2.2, 5].reduce((now, time) => paint(line, now, { ...VIEW, time }), pieceOf());
    expect(piece.shots[0].beats.map(({ cues }) => cues?.breath.detached)).toEqual([undefined, true, undefined]);
  });

  it('makes a dab of a click, and ends a late stroke within its shot', () => {
    const dab = markOf(paint([{ x: 0.3, y: -0.2, seconds: 0 }]));
    expect(pointsOf(dab)).toEqual([[expect.closeTo(0.3, 3), expect.closeTo(-0.2, 3), expect.any(Number)]]);
    const late = paint(
      sampled((u) => ({ x: u, y: 0 }), 3),
      pieceOf(),
      { ...VIEW, time: 9.5 },
    );
    expect(markOf(late).beat.start).toBeCloseTo(7 - 1 / 30);
  });
});

describe('paths', () => {
  const placed = { x: 0.3, y: 0.6, size: 0.5, rotation: 40 };

  it.each([
    ['stroke', {}],
    ['stroke', { path: 'M0 0 L10 0 Q20 0 20 10' }],
    ['bird', {}],
    ['wash', { form: 'pool' }],
    [
      'reveal',
      {
        points: [
          [0, 0],
          [0.1, 0.2],
          [0.3, 0],
        ],
      },
    ],
  ])('moves one point of a %s and leaves the rest, and its width, alone', (gesture, params) => {
    const piece = pieceOf([{ id: 'a', gesture, params: { ...placed, ...params } }]);
    const before = markOf(piece);
    const after = markOf(reopened(staging.splicePath(piece, 'a', VIEW, { run: 0, index: 1 }, 1, [0.9, -0.7, 1])));
    const wanted = pointsOf(before).with(1, transformPoint(before.toSheet, [0.9, -0.7]));
    pointsOf(after).forEach(([x, y], i) => expect(Math.hypot(x - wanted[i][0], y - wanted[i][1])).toBeLessThan(5e-4));
    expect(radiusOf(after)).toBeCloseTo(radiusOf(before), 3);
  });

  it('adds a point on the line, and keeps the last two', () => {
    const piece = pieceOf([
      {
        id: 'a',
        gesture: 'stroke',
        params: {
          path: [
            [0, 0, 1],
            [1, 0, 0],
          ],
        },
      },
    ]);
    expect(staging.spotOn(staging.markPath(markOf(piece)), [0, 0.1])).toEqual({
      address: { run: 0, index: 1 },
      point: [expect.closeTo(0), 0, expect.closeTo(0.5)],
    });
    expect(staging.splicePath(piece, 'a', VIEW, { run: 0, index: 0 }, 1)).toBe(piece);
  });
});

describe('moving', () => {
  const seal = (id, x, more = {}) => ({ id, gesture: 'seal', params: { x, y: 0.5, size: 0.1 }, ...more });

  it('turns marks about a pivot, and spares the locked', () => {
    const piece = pieceOf([seal('a', 0.5 + 0.25 * (9 / 16)), seal('b', 0.2, { locked: true })]);
    const [a, b] = staging.moveMarks(piece, ['a', 'b'], VIEW, { pivot: [0, 0], degrees: 90, scale: 2 }).shots[0].beats;
    expect(a.params).toMatchObject({ x: 0.5, y: 1, size: 0.2, rotation: 90 });
    expect(b).toBe(piece.shots[0].beats[1]);
  });

  it('sets a key only on a keyed value that changes', () => {
    const keys = { x: [{ time: 0, value: 0.2 }], y: [{ time: 0, value: 0.5 }] };
    const piece = staging.carryMarks(pieceOf([seal('a', 0.2, { start: 1, keys })]), ['a'], VIEW, [0, 0.25]);
    expect(markOf(piece).beat.keys).toEqual({ x: keys.x, y: [...keys.y, { time: 3, value: 0.75 }] });
  });

  it('keeps a mark under the pointer when the camera follows it', () => {
    const piece = pieceOf([seal('a', 0.3)], { camera: { params: { follow: 'a', lean: 0.5 } } });
    const seenAt = (each) => markOf(each).toSheet[4] - staging.sheetInView(each, VIEW)[0];
    expect(seenAt(staging.carryMarks(piece, ['a'], VIEW, [0.2, 0])) - seenAt(piece)).toBeCloseTo(0.2, 2);
    const onWholeSheet = staging.carryMarks(piece, ['a'], { ...VIEW, region: [-2, -1, 2, 1] }, [0.2, 0]);
    expect(markOf(onWholeSheet).pivot[0] - markOf(piece).pivot[0]).toBeCloseTo(0.2, 3);
  });

  it('picks the stroke whose line is under the point, though their boxes are the same', () => {
    const line = (id, path) => ({ id, gesture: 'stroke', params: { x: 0.5, y: 0.5, path } });
    const marks = staging.sheetNodes(pieceOf([line('down', 'M0 0 L1 1'), line('up', 'M0 1 L1 0')]), VIEW);
    const picked = [
      [0.2, 0.2],
      [0.2, -0.2],
      [0.7, 0],
    ].map((point) => staging.markAt(marks, point)?.beat.id);
    expect(picked).toEqual(['down', 'up', undefined]);
  });

  it('shows the marks that a shot keeps, but not the muted, the late or the gone', () => {
    const beats = [seal('kept', 0), seal('muted', 0, { muted: true }), seal('gone', 0, { exit: 'dissolve' })];
    const shots = [
      { duration: 9, beats },
      { duration: 9, keepMarks: true, beats: [seal('late', 0, { start: 5 })] },
    ];
    const marks = staging.sheetNodes(createPiece({ shots }), { ...VIEW, time: 10 });
    expect(marks.filter(({ isShown }) => isShown).map(({ beat }) => beat.id)).toEqual(['kept']);
  });

  it('moves a mark in one layout alone, through a rename, until the layout goes', () => {
    const plain = pieceOf([seal('a', 0.2)]);
    const piece = staging.setLayout(plain, 'tall', { width: 1080, height: 1920 });
    const moved = staging.carryMarks(piece, ['a'], { ...staging.framingOf(piece, 'tall'), time: 4 }, [0.3, 0]);
    const renamed = staging.renameLayout(moved, 'tall', 'story');
    expect(markOf(reopened(renamed)).beat).toMatchObject({ params: { x: 0.2 }, layouts: { story: { x: 0.5 } } });
    expect(staging.removeLayout(renamed, 'story')).toEqual(plain);
    for (const taken of ['', 'tall', 'constructor']) expect(staging.renameLayout(moved, 'tall', taken)).toBe(moved);
  });
});

describe('content in a layout', () => {
  const TALL = { width: 1080, height: 1920, layout: 'tall', time: 4 };
  const withTall = (beat) => pieceOf([{ id: 'a', ...beat }], {}, { layouts: { tall: { width: 1080, height: 1920 } } });
  const { params: specs } = findGesture('reveal');
  const shown = (beat, layout) => resolveParams(specs, beat, 0, layout);

  it('goes to every frame, while placement stays in its own', () => {
    const typed = staging.setParamIn({}, specs, 'text', 'Tea', TALL);
    const moved = staging.setParamIn(typed, specs, 'x', 0.2, TALL);
    expect(moved).toEqual({ params: { text: 'Tea' }, layouts: { tall: { x: 0.2 } } });
    expect(staging.resetParamIn(moved, specs, 'x', 'tall')).toEqual(typed);
    expect(shown(staging.resetParamIn(moved, specs, 'text', 'tall')).text).toBe('');
  });

  it('is never a file, words or a resource', () => {
    const placed = GESTURES.flatMap(({ params }) => Object.values(params).filter((spec) => spec.isPlacement));
    expect(placed.filter(({ kind }) => ['text', 'source', 'texture', 'puppet'].includes(kind))).toEqual([]);
  });

  it('stays with a layout that was stored with it, where an edit shows at once', () => {
    const stored = { gesture: 'reveal', params: { text: 'Green tea' }, layouts: { tall: { text: 'Green\ntea' } } };
    const { beat } = markOf(reopened(withTall(stored)));
    expect(shown(beat, 'tall').text).toBe('Green\ntea');
    const edited = staging.setParamIn(beat, specs, 'text', 'Red\ntea', TALL);
    expect([shown(edited).text, shown(edited, 'tall').text]).toEqual(['Green tea', 'Red\ntea']);
    expect(shown(staging.resetParamIn(edited, specs, 'text', 'tall'), 'tall').text).toBe('Green tea');
  });

  const path = [-0.5, 0, 0.5].map((x, index) => [x, index % 2 ? 0.1 : -0.1, 1]);
  const reshape = (piece, view) => staging.splicePath(piece, 'a', view, { run: 0, index: 2 }, 1, [1.2, 0.4, 1]);

  it('reshapes a stroke in the layouts that share its path, and moves none of its other points', () => {
    const layouts = { tall: { x: 0.3, y: 0.2, size: 0.3, rotation: 90 } };
    const piece = withTall({ gesture: 'stroke', params: { path }, layouts });
    const reshaped = reshape(piece, VIEW);
    for (const frame of [VIEW, TALL]) {
      const [before, after] = [piece, reshaped].map((each) => markOf(each, frame));
      const wanted = onSheet(before, path.with(2, [1.2, 0.4, 1])).flat();
      expect(pointsOf(after).flat()).toEqual(wanted.map((value) => expect.closeTo(value, 3)));
      expect(radiusOf(after)).toBeCloseTo(radiusOf(before), 3);
    }
  });

  it.each([
    { gesture: 'bird', params: { path } },
    { gesture: 'stroke', params: { path } },
    { gesture: 'stroke', params: { path }, layouts: { tall: { path } } },
  ])("leaves the main frame alone when a $gesture's path is reshaped in a layout", (beat) => {
    const piece = withTall(beat);
    const reshaped = reshape(piece, TALL);
    expect(markOf(reshaped).facts).toEqual(markOf(piece).facts);
    expect(pointsOf(markOf(reshaped, TALL))[2][0]).toBeCloseTo(onSheet(markOf(piece, TALL), [[1.2, 0.4]])[0][0], 3);
  });
});
