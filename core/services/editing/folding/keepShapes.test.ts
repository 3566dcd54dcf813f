import { describe, expect, it } from 'vitest';
import * as core from '../../..';
import { frameScenes } from '../../../scene/frameScenes';

const TALL = { width: 1080, height: 1920 };
const WIDE = { width: 1920, height: 1080 };
const seal = (id, x, y, parent, more = {}) => ({ id, gesture: 'seal', parent, params: { x, y, ...more } });
const BEATS = [
  seal('a', 0.2, 0.3, 'g', { route: 'M0 0L0.1 0.2' }),
  seal('b', 0.4, 0.7, 'row'),
  seal('c', 0.3, 0.5, 'arch'),
  { id: 'row', gesture: 'group', parent: 'g', params: { repeat: 'row', copies: 3, stepY: 0.05 } },
  { id: 'arch', gesture: 'group', parent: 'g', params: { repeat: 'path', copies: 3 } },
  { id: 'g', gesture: 'group', params: { rotation: 20, pivotX: -0.2, x: 0.55 } },
];
const film = (beats, more = {}) => core.createPiece({ shots: [{ duration: 10, beats }], ...more });

/** Where each mark and each copy lies from the first, on the sheet. */
function shapeOf(piece, layout?) {
  const [scene] = frameScenes(piece, { ...core.framingOf(piece, layout), time: 9 });
  const places = scene.nodes.map(({ toSheet }) => toSheet);
  return places.flatMap((place) => place.map((value, at) => value - (at < 4 ? 0 : places[0][at])));
}
const near = (shape) => shape.map((value) => expect.closeTo(value, 2));

describe('a group keeps its shape', () => {
  const wide = film(BEATS);
  const shape = near(shapeOf(wide));

  it('when it is pasted into other frames, alone or with its shot', () => {
    expect(shape).toHaveLength(7 * 6);
    const other = film([], { ...TALL, layouts: { wide: WIDE, square: { width: 900, height: 900 } } });
    const text = JSON.stringify(core.copyItems(wide, ['g']));
    const pasted = core.pasteClipping(other, core.readClipping(text).value, 0);
    const withShot = core.pasteClipping(other, core.copyItems(wide, [wide.shots[0].id]), 0);
    for (const piece of [pasted, { ...withShot, shots: withShot.shots.slice(1) }])
      for (const layout of [undefined, 'wide', 'square']) expect(shapeOf(piece, layout)).toEqual(shape);
  });

  it('when the frame or a layout is resized, and no other frame changes', () => {
    const laidOut = film(BEATS.with(1, { ...BEATS[1], layouts: { own: { x: 0.9 } } }), { layouts: { own: TALL } });
    const own = near(shapeOf(laidOut, 'own'));
    for (const resized of [core.updatePiece(laidOut, TALL), core.setLayout(laidOut, 'own', WIDE)]) {
      const piece = core.withShapesKept(laidOut, resized);
      expect([shapeOf(piece), shapeOf(piece, 'own')]).toEqual([shape, own]);
    }
    const smaller = core.updatePiece(wide, { width: 960, height: 540 });
    expect(core.withShapesKept(wide, smaller)).toBe(smaller);
  });

  it.each([undefined, 'tall'])('in every frame, when it is painted in the layout %s', (layout) => {
    const paint = (piece, at) => {
      const samples = [0, 1, 2, 3].map((i) => ({ x: (at - 1) / 4 + i / 30, y: at / 5 - i / 20, seconds: i / 4 }));
      const view = { ...core.framingOf(piece, layout), time: 0 };
      const first = piece.shots[0].beats[0]?.id;
      return core.paintInto(piece, view, { samples, brush: { width: 0.3 }, tolerance: 0.002 }, first);
    };
    const piece = [0, 1, 2].reduce(paint, film([], { layouts: { tall: TALL } }));
    const alone = [0, 1, 2].reduce(paint, film([], { ...TALL, layouts: { tall: TALL } }));
    for (const each of [undefined, 'tall']) {
      expect(shapeOf(piece, each)).toEqual(near(shapeOf(alone)));
      const [group] = core.sheetNodes(piece, { ...core.framingOf(piece, each), time: 9 }, ['group']);
      expect(group.pivot).toEqual(near(core.centreOf(group.bounds)));
    }
  });
});
