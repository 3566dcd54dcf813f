import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../../..';
import { nearestOn } from '../../../basics/paths/nearestOn';

const VIEW = { time: 1, width: 1920, height: 1080 };
const BRUSH = { width: 0.3 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const emptyPiece = (beats = []) => core.createPiece({ shots: [{ duration: 10, beats }] });
const beatsOf = (piece) => piece.shots[0].beats;
const strokesOf = (piece) => beatsOf(piece).filter(({ gesture }) => gesture === 'stroke');
const groupOf = (piece) => beatsOf(piece).find(core.isGroup);
const line = (seconds, y = 0) =>
  Array.from({ length: 9 }, (_, i) => ({ x: i / 16, y: y + (i / 20) ** 2, seconds: (seconds * i) / 8 }));
const paint = (piece, samples, { view = VIEW, id = strokesOf(piece).at(-1)?.id } = {}) =>
  core.paintInto(piece, view, { samples, brush: BRUSH, tolerance: 0.002 }, id, 'Drawing');
const drawn = (hands, view = VIEW) =>
  hands.reduce((piece, seconds, at) => paint(piece, line(seconds, at / 10), { view }), emptyPiece());

describe('a drawing', () => {
  it('is one stroke, and then one group at the pace of the hand', () => {
    expect(beatsOf(drawn([1]))).toMatchObject([{ gesture: 'stroke', start: 1, duration: 1 }]);
    const piece = drawn([1, 0.5, 2]);
    expect(beatsOf(piece).filter(core.isGroup)).toMatchObject([{ name: 'Drawing', start: 1, duration: 3.74 }]);
    expect(strokesOf(piece).map(({ parent, start, cues }) => [parent, start, cues?.breath.detached])).toEqual([
      [groupOf(piece).id, 1, undefined],
      [groupOf(piece).id, 2.12, true],
      [groupOf(piece).id, 2.74, true],
    ]);
  });

  it('keeps its order and relative pace inside the shot, however long the hand took', () => {
    const hands = fc.array(between(0.3, 3), { minLength: 2, maxLength: 9 });
    fc.assert(
      fc.property(hands, between(0, 9.9), (seconds, time) => {
        const piece = drawn(seconds, { ...VIEW, time });
        const [strokes, { start, duration }] = [strokesOf(piece), groupOf(piece)];
        expect(duration).toBeLessThan(6.001);
        expect(start + duration).toBeLessThan(10);
        const pace = strokes[0].duration / seconds[0];
        strokes.slice(1).forEach((stroke, at) => {
          expect(stroke.start).toBeGreaterThan(strokes[at].start + strokes[at].duration);
          expect(stroke.duration / seconds[at + 1] / pace).toBeCloseTo(1, 1);
        });
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  it.each([1.5, 8])('keeps a length of %d s that it was given', (duration) => {
    const before = drawn([1, 2]);
    const piece = paint(core.updateBeat(before, groupOf(before).id, { duration }), line(3));
    expect(groupOf(piece).duration).toBeCloseTo(duration, 4);
    const [first, , third] = strokesOf(piece);
    expect(third.duration / first.duration).toBeCloseTo(3, 3);
  });

  it('takes a stroke where it is painted, as wide as the brush, however its group is placed', () => {
    const place = fc.record({
      x: between(-2, 2),
      size: between(0.2, 4),
      rotation: between(-180, 180),
      flip: fc.constantFrom('none', 'across'),
    });
    fc.assert(
      fc.property(place, (params) => {
        const before = drawn([1, 1]);
        const { id } = groupOf(before);
        const samples = line(1, -0.3);
        const piece = paint(core.updateBeat(before, id, { params }), samples, { id });
        const [{ beat, gesture, facts, toSheet }] = core.sheetNodes(piece, VIEW, [strokesOf(piece)[2].id]);
        const onSheet = gesture.path.lines(facts)[0].map(([x, y]) => core.transformPoint(toSheet, [x, y]));
        expect(beat.parent).toBe(id);
        for (const { x, y } of samples) expect(nearestOn(onSheet, [x, y]).distance).toBeLessThan(0.004);
        expect(gesture.path.girth.of(facts) * core.scaleOf(toSheet)).toBeCloseTo(core.BRUSH_TOOL.radius(BRUSH), 3);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  it('turns about its middle as it grows', () => {
    const [two, five] = [2, 5].map((count) => groupOf(drawn(Array(count).fill(0.5))).params.pivotY);
    expect(five - two).toBeCloseTo(0.15, 2);
  });

  it('leaves other marks, and locked drawings, as they are', () => {
    const seal = { id: 'seal', gesture: 'seal', parent: 'all', start: 2, duration: 1 };
    const first = paint(emptyPiece([seal, { id: 'all', gesture: 'group' }]), line(4), { id: 'all' });
    const piece = paint(first, line(4));
    const { beat } = core.drawingOf(piece.shots[0], strokesOf(piece)[0].id);
    expect([beat.parent, beatsOf(piece)[0]]).toMatchObject(['all', seal]);
    const locked = paint(core.updateBeat(piece, beat.id, { locked: true }), line(1));
    expect(strokesOf(locked).map(({ parent }) => parent)).toEqual([beat.id, beat.id, undefined]);
  });

  it('can be shown whole and dry before it has begun', () => {
    const piece = drawn([1, 1]);
    const ids = strokesOf(piece).map(({ id }) => id);
    const marks = core.sheetNodes(core.withStrokesFinished(piece, ids), { ...VIEW, time: 0 }, ids);
    expect(marks.map(({ isShown, isSettled }) => isShown && isSettled)).toEqual([true, true]);
  });
});
