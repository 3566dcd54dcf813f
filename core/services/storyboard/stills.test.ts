import { expect, it } from 'vitest';
import { createPiece } from '../../piece/readPiece';
import { frameScenes } from '../../scene/frameScenes';
import { entriesOf, entryStill, shotStill, stillKey } from '.';

const seal = (id, start, more = {}) => ({ id, gesture: 'seal', start, duration: 1, ...more });
const stillOfShot = (shots, index = 0) => {
  const piece = createPiece({ shots, ending: 'dissolve' });
  return shotStill(piece, { shot: piece.shots[index], index });
};
const seenIn = ({ piece, time }) =>
  frameScenes(piece, { time, width: 16, height: 9 }).flatMap(({ nodes, transition }) =>
    transition ? 'a transition' : nodes.map(({ beat }) => beat.id),
  );

it('shows a shot when it holds the most marks', () => {
  const leaving = { exit: { kind: 'dissolve', after: 3, duration: 0.5 } };
  expect(
    seenIn(stillOfShot([{ duration: 12, beats: [seal('a', 0, leaving), seal('b', 1, leaving), seal('c', 8)] }])),
  ).toEqual(['a', 'b']);
});

it('shows the marks that a shot keeps, and no transition or ending', () => {
  const shots = [
    { duration: 3, beats: [seal('a', 1)] },
    { duration: 1, keepMarks: true, transition: 'flood', beats: [seal('b', 0.5)] },
  ];
  expect(seenIn(stillOfShot(shots, 1))).toEqual(['a', 'b']);
  expect(seenIn(stillOfShot(shots, 0))).toEqual(['a']);
});

it('shows a beat among those before it', () => {
  const piece = createPiece({ shots: [{ duration: 9, beats: [seal('a', 1), seal('b', 3), seal('c', 5)] }] });
  expect(seenIn(entryStill(piece, 0, entriesOf(piece.shots[0])[1]))).toEqual(['a', 'b']);
});

it('keys a still by what is seen', () => {
  const keyOf = (more) => stillKey(stillOfShot([{ duration: 4, beats: [seal('a', 1, more)] }]));
  expect(keyOf({ name: 'Chop', notes: 'Late.' })).toBe(keyOf({}));
  expect(keyOf({ seed: 2 })).not.toBe(keyOf({}));
});

it('shows a group whole, with every copy, before it leaves', () => {
  const params = { repeat: 'row', copies: 2, delay: 2 };
  const group = { id: 'g', gesture: 'group', params, exit: { kind: 'dissolve', after: 0.1, duration: 0.2 } };
  const beats = [group, seal('a', 1, { parent: 'g' }), seal('b', 3, { parent: 'g' }), seal('c', 9)];
  const piece = createPiece({ shots: [{ duration: 12, beats }] });
  expect(seenIn(entryStill(piece, 0, entriesOf(piece.shots[0])[0]))).toEqual(['a', 'b', 'a', 'b']);
  expect(stillOfShot(piece.shots).time).toBeCloseTo(6.1);
});

it('shows a matted beat once its matte has uncovered it, and before that has gone', () => {
  const matte = seal('m', 4, { exit: { kind: 'dissolve', after: 0.5, duration: 0.2 } });
  const piece = createPiece({ shots: [{ duration: 12, beats: [matte, seal('a', 0, { matte: 'm' })] }] });
  const [entry, ...others] = entriesOf(piece.shots[0]);
  expect([entry.beat.id, others]).toEqual(['a', []]);
  expect(entryStill(piece, 0, entry).time).toBe(5.5);
});
