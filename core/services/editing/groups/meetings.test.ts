// Where groups and mattes meet the other edits.
import { describe, expect, it } from 'vitest';
import * as core from '../../..';
import { frameScenes } from '../../../scene/frameScenes';

const TALL = { width: 1080, height: 1920 };
const mark = (id, more = {}) => ({ id, gesture: 'blot', start: 1, duration: 1, ...more });
const group = (more = {}) => ({ id: 'g', gesture: 'group', ...more });
const keys = (...pairs) => pairs.map(([time, value]) => ({ time, value }));
const pair = (x, apart = 0.2, more = {}) => [
  mark('a', { parent: 'g', params: { x, y: 0.5 - apart / 2, size: 0.1 } }),
  mark('b', { parent: 'g', params: { x: x + 0.1, y: 0.5 + apart / 2, size: 0.1 } }),
  group({ start: 1, ...more }),
];
const film = (beats, shot = {}, more = {}) => core.createPiece({ shots: [{ duration: 10, beats, ...shot }], ...more });
const beatOf = (piece, id) => core.findBeat(piece, id).beat;
const sceneOf = (piece, layout?) => frameScenes(piece, { ...core.framingOf(piece, layout), time: 9 })[0];
const near = (values) => values.map((value) => expect.closeTo(value, 2));
const withTall = (piece) => core.arrangeForLayout(core.setLayout(piece, 'tall', TALL), 'tall');

describe('in a frame of other proportions', () => {
  /** How far apart its two marks come to rest, and the share of the frame's width at which their middle does. */
  function restOf(piece, layout?) {
    const { nodes, camera } = sceneOf(piece, layout);
    const [a, b] = nodes.map(({ pivot }) => pivot);
    return [...core.vectorTo(a, b), 0.5 + (a[0] + b[0]) / 2 / (camera.view[2] - camera.view[0])];
  }

  it.each([
    ['slides in', pair(0.45, 0.2, { keys: { x: keys([0, 1.5], [3, 0.5]) } })],
    ['travels a route', pair(0.45, 0.2, { params: { route: 'M-0.4 0L0 0', routeSeconds: 5 } })],
    ['spans the frame', pair(0.45, 0.98)],
    ['lies on the next sheet', pair(1.45)],
    ['lies far along a scroll', pair(8.5)],
  ])('a group that %s keeps its shape and its place', (_, beats) => {
    const piece = film(beats);
    const wanted = near(restOf(piece));
    expect(restOf(core.withShapesKept(piece, core.updatePiece(piece, TALL)))).toEqual(wanted);
    expect(restOf(withTall(piece), 'tall')).toEqual(wanted);
  });

  it('a group that was pasted with a layout of its own is not corrected twice', () => {
    const source = withTall(film(pair(0.45)));
    const pasted = core.pasteClipping(film([]), core.copyItems(source, ['g']), 1);
    expect(restOf(withTall(pasted), 'tall')).toEqual(near(restOf(source)));
  });
});

it.each([1, -0.5])('a camera keeps hold of a mark at a depth of %s', (depth) => {
  const camera = { params: { follow: 'g', lean: 1, zoom: 1.5 } };
  const scene = sceneOf(film(pair(2, 0, { params: { depth } }), { camera }));
  const [a, b] = scene.nodes.map(({ pivot }) => pivot[0]);
  expect((a + b) / 2).toBeCloseTo(scene.camera.x, 1);
});

it('deals the beats of a group only onto the markers of their shot', () => {
  const seals = ['a', 'b', 'c'].map((id) => mark(id, { gesture: 'seal', parent: 'g', start: 0.5 }));
  const shots = [{ duration: 4, beats: [...seals, group()] }, { duration: 4 }];
  const piece = core.createPiece({ shots, markers: [1, 3, 5].map((time) => ({ time })) });
  expect(core.dealings(piece, ['a', 'b', 'c'])).toMatchObject([{ hit: 1 }, { hit: 3 }]);
  expect(beatOf(core.dealOntoMarkers(piece, ['a', 'b', 'c']), 'c')).toEqual(beatOf(piece, 'c'));
});

describe('painting on', () => {
  const samples = [0, 1, 2, 3, 4].map((at) => ({ x: at / 9, y: 0, seconds: at / 4 }));
  const strokesOf = (piece) => piece.shots[0].beats.filter(({ gesture }) => gesture === 'stroke');
  const paint = (piece) =>
    core.paintInto(
      piece,
      { ...core.framingOf(piece), time: 1 },
      { samples, brush: { width: 0.3 }, tolerance: 0.002 },
      strokesOf(piece)[0]?.id,
    );

  it('keeps the pace of the hand after a stroke is deleted or moved', () => {
    const three = paint(paint(paint(film([]))));
    const [, second, third] = strokesOf(three).map(({ id }) => id);
    for (const edited of [core.removeBeat(three, second), core.moveItems(core.removeBeat(three, third), [second], 0.5)])
      expect(strokesOf(paint(edited)).map(({ duration }) => duration)).toEqual(near([1, 1, 1]));
  });

  it('adds to a stroke that is a matte, and leaves with it', () => {
    const one = paint(film([mark('logo')]));
    const [{ id, exit }] = strokesOf(one);
    const leaving = core.updateBeat(core.setMatte(one, 'logo', id), id, { exit: { ...exit, kind: 'dissolve' } });
    const two = paint(leaving);
    expect(sceneOf(core.moveItems(two, ['group'], 6)).nodes.map(({ beat }) => beat.id)).toEqual(['logo']);
    expect([beatOf(two, 'logo').matte, beatOf(two, 'group').exit.kind]).toEqual(['group', 'dissolve']);
    expect(beatOf(two, id).exit.kind).toBe('stay');
  });
});

it('says what ungrouping costs a camera that follows, and a repeated matte', () => {
  const followed = film(pair(2), { camera: { layouts: { tall: { follow: 'g' } } } }, { layouts: { tall: TALL } });
  expect(core.ungroupingLosses(followed, ['g'])).toEqual(['isFollowed']);
  const beats = [mark('logo', { matte: 'g' }), mark('a', { parent: 'g' }), group({ params: { repeat: 'scatter' } })];
  expect(core.ungroupingLosses(film(beats), ['g'])).toContain('isMatte');
  expect(beatOf(core.ungroup(film(beats), ['g']), 'logo').matte).toBeUndefined();
});

it('duplicates a beat without retiming the group that holds its matte', () => {
  const piece = film([...pair(0.4), mark('logo', { matte: 'a', duration: 3 })]);
  const doubled = core.duplicateItems(piece, ['logo']);
  expect(doubled.shots[0].beats).toHaveLength(6);
  expect(beatOf(doubled, 'g')).toEqual(beatOf(piece, 'g'));
});

it('ripples the keys of a group with the beats in it', () => {
  const beats = [mark('a', { parent: 'g' }), mark('b', { parent: 'g', start: 3 })];
  const piece = film([...beats, group({ start: 1, keys: { strength: keys([1, 1], [3, 1], [4, 0]) } })]);
  const timesOf = (edited) => beatOf(edited, 'g').keys.strength.map(({ time }) => time);
  expect(timesOf(core.rippleMove(piece, ['b'], 3))).toEqual([1, 6, 7]);
  expect(timesOf(core.rippleTrim(piece, 'b', 'end', 6))).toEqual([1, 3, 6]);
});

it('lengthens a shot that beats are spread beyond', () => {
  const piece = film(['a', 'b', 'c', 'd'].map((id) => mark(id, { duration: 4 })));
  expect(core.sequenceBeats(piece, ['a', 'b', 'c', 'd']).shots[0].duration).toBe(17);
  expect(core.sequenceBeats(piece, ['a', 'b', 'c']).shots[0].duration).toBe(10);
});

it('leaves a mark where the camera shows it as it joins a deep group', () => {
  const camera = { params: { x: 2.5, zoom: 1.3 } };
  const piece = film([...pair(1, 0, { params: { depth: 1 } }), mark('c', { params: { x: 2.5 } })], { camera });
  const placeOf = (each) => sceneOf(each).nodes.find(({ beat }) => beat.id === 'c').toSheet;
  const joined = core.placeBeats(piece, ['c'], { parent: 'g' });
  expect([beatOf(joined, 'c').parent, placeOf(joined)]).toEqual(['g', near(placeOf(piece))]);
});

it('hears a stroke cross the frame the way that its flip or its group takes it', () => {
  const sweepOf = (own, held?) => {
    const stroke = mark('a', { gesture: 'stroke', parent: held && 'g', params: { path: 'M0 0L9 0', size: 1, ...own } });
    const { keys } = core.findCue(film([stroke, group({ params: held })]), 'a/brush');
    return Math.sign(keys.pan.at(-1).value - keys.pan[0].value);
  };
  const sweeps = [sweepOf({}), sweepOf({ flip: 'across' }), sweepOf({ flip: 'down' })];
  expect(sweeps).toEqual([1, -1, 1]);
  expect([sweepOf({}, { rotation: 170 }), sweepOf({ flip: 'across' }, { flip: 'across' })]).toEqual([-1, 1]);
});
