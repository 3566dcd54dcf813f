import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  arrangeForLayout,
  boundsOf,
  createPiece,
  framingOf,
  marksIn,
  overlaps,
  scaleOf,
  setLayout,
  sheetNodes,
  unionOf,
  vectorTo,
} from '../../..';
import { markOutline } from '../../../scene/markOutline';

const seal = (x, y, size) => ({ gesture: 'seal', params: { x, y, size } });
const tall = (beats) =>
  setLayout(createPiece({ shots: [{ duration: 5, beats }] }), 'tall', { width: 1080, height: 1920 });
const boxes = (piece, view) =>
  piece.shots[0].beats.map(({ id }) => boundsOf(markOutline(piece, id, { time: 1, ...view })));

it('leaves alone what fits as it is, and what is meant to run off the sheet', () => {
  const piece = tall([seal(0.5, 0.4, 0.6), seal(0.85, 0.85, 0.07), seal(1, 0.5, 0.9)]);
  expect(arrangeForLayout(piece, 'tall')).toBe(piece);
});

it('keeps marks in the new frame and apart, and the main frame as it was', () => {
  const share = (min, max) => fc.integer({ min, max }).map((percent) => percent / 100);
  const marks = fc.array(fc.tuple(share(16, 84), share(27, 73), share(5, 50)), { minLength: 1, maxLength: 4 });
  const check = (places) => {
    const piece = tall(places.map((place) => seal(...place)));
    const arranged = arrangeForLayout(piece, 'tall');
    const [main, narrow] = [boxes(piece, piece), boxes(arranged, { width: 1080, height: 1920, layout: 'tall' })];
    expect(boxes(arranged, piece)).toEqual(main);
    expect(narrow.flat().filter((edge) => edge < -1e-9 || edge > 1 + 1e-9)).toEqual([]);
    const shrunk = narrow.map(([left, top, right, bottom]) => [left + 1e-3, top + 1e-3, right - 1e-3, bottom - 1e-3]);
    expect(
      shrunk.filter((box, a) => shrunk.some((other, b) => overlaps(box, other) && !overlaps(main[a], main[b]))),
    ).toEqual([]);
  };
  fc.assert(fc.property(marks, check), { seed: 10, numRuns: 100 });
});

it('brings a figure that enters from off the sheet to rest within the new frame', () => {
  const path = [
    [-0.5, 0],
    [0.5, 0],
  ];
  const piece = tall([{ gesture: 'puppet', params: { x: 0.3, y: 0.5, size: 0.5, travel: 2.4, path } }]);
  const rightEdge = (each) => boxes(each, { width: 1080, height: 1920, layout: 'tall' })[0][2];
  expect(rightEdge(piece)).toBeGreaterThan(1.1);
  expect(rightEdge(arrangeForLayout(piece, 'tall'))).toBeLessThan(1);
});

it.each([
  ['fits', 0.5, 0.03],
  ['is too wide', 0.5, 0.3],
  ['runs off the bottom', 0.97, 0.03],
])('keeps the shape of a group that %s, with its copies', (_, y, spread) => {
  const held = [-1, 1].map((side) => ({ ...seal(0.45 + side * spread, y + 0.04 * side, 0.08), parent: 'inner' }));
  const piece = tall([
    { id: 'outer', gesture: 'group', params: { rotation: 5, pivotX: 0.1, repeat: 'row', copies: 2, stepX: 0.06 } },
    { id: 'inner', gesture: 'group', parent: 'outer', params: { x: 0.52, size: 0.9, pivotY: 0.2 } },
    ...held,
  ]);
  const arranged = arrangeForLayout(piece, 'tall');
  const marks = (each, view) => marksIn(sheetNodes(each, { time: 3, ...view }, ['outer'])[0]);
  const [main, narrow] = [marks(piece, framingOf(piece)), marks(arranged, framingOf(piece, 'tall'))];
  const shapeOf = (nodes) =>
    nodes.flatMap(({ pivot }) => vectorTo(nodes[0].pivot, pivot).map((far) => far / scaleOf(nodes[0].toSheet)));
  expect(shapeOf(narrow)).toEqual(shapeOf(main).map((far) => expect.closeTo(far, 1.5)));
  expect(boxes(arranged, piece)).toEqual(boxes(piece, piece));
  const [left, , right, bottom] = unionOf(narrow.map(({ bounds }) => bounds));
  expect([left > -0.5, right < 0.5, bottom > 8 / 9]).toEqual([true, true, y > 0.9]);
});
