import { describe, expect, it } from 'vitest';
import { upcomingRequests } from '../engine/baking/upcomingRequests';
import { createPiece } from '../piece/readPiece';
import { cameraAt } from './camera';
import { frameScenes } from './frameScenes';
import { markOutline } from './markOutline';

const at = (time) => ({ time, width: 1600, height: 900 });
const seal = (id, more = {}) => ({ id, gesture: 'seal', ...more });
const idsAt = (piece, time) => frameScenes(piece, at(time)).map(({ nodes }) => nodes.map(({ beat }) => beat.id));

describe('the marks of a frame', () => {
  it('come at their start, stay, and go with their exit', () => {
    const exit = { kind: 'dissolve', after: 1, duration: 1 };
    const piece = createPiece({
      shots: [{ duration: 9, beats: [seal('late', { start: 2 }), seal('brief', { start: 1, exit })] }],
    });
    expect([0.5, 1.5, 3, 3.5].map((time) => idsAt(piece, time)[0])).toEqual([
      [],
      ['brief'],
      ['late', 'brief'],
      ['late'],
    ]);
  });

  it('slow down without turning back when a rate is keyed', () => {
    const keys = {
      drift: [
        { time: 1, value: 1 },
        { time: 3, value: 0 },
      ],
    };
    const piece = createPiece({ shots: [{ duration: 9, beats: [{ gesture: 'mist', keys }] }] });
    const travelled = [1, 2, 3, 6].map((time) => {
      const [{ nodes }] = frameScenes(piece, at(time));
      return time * nodes[0].moment.params.drift;
    });
    expect(travelled).toEqual([1, 1.81, 2, 2].map((distance) => expect.closeTo(distance, 2)));
  });

  it('are carried into a shot that keeps them, and no further', () => {
    const shots = [{ beats: [seal('a')] }, { keepMarks: true, beats: [seal('b')] }, {}].map((shot) => ({
      duration: 3,
      ...shot,
    }));
    expect([4, 7].map((time) => idsAt(createPiece({ shots }), time))).toEqual([[['a', 'b']], [[]]]);
  });

  it('come from both shots at the heart of a transition', () => {
    const piece = createPiece({ shots: [{ duration: 4 }, { duration: 4, transition: { kind: 'mist', duration: 2 } }] });
    const shown = (time) =>
      frameScenes(piece, at(time)).map(({ shotIndex, transition, opacity }) => [shotIndex, transition?.phase, opacity]);
    expect(shown(2.9)).toEqual([[0, undefined, 1]]);
    expect(shown(3.5)).toEqual([[0, -0.5, 1]]);
    expect(shown(4)).toEqual([
      [0, 0, 1],
      [1, 0, 0.5],
    ]);
    expect(shown(4.5)).toEqual([[1, 0.5, 1]]);
  });

  it("are baked ahead, into the next shot, but not once they are the playhead's past", async () => {
    const piece = createPiece({
      shots: [
        { duration: 9, beats: [seal('a')] },
        { duration: 9, paper: 'kozo', beats: [seal('b')] },
      ],
    });
    const messages = await Promise.all(upcomingRequests(piece, at(8)).map(({ message }) => message('full')));
    expect(messages).toMatchObject([
      { paper: 'raw' },
      { paper: 'kozo' },
      { gesture: 'seal', input: { paper: 'kozo' } },
    ]);
  });
});

describe('the camera', () => {
  const pieceWith = (params) =>
    createPiece({
      shots: [
        { duration: 10, camera: { params }, beats: [seal('a', { start: 4, params: { x: 0.75, y: 0.5, size: 0.2 } })] },
      ],
    });
  const cameraOf = (params, time) => cameraAt(pieceWith(params), pieceWith(params).shots[0], time, at(time));

  it('pushes and drifts by what it is told', () => {
    expect([0, 10].map((time) => cameraOf({ push: 0.08 }, time).zoom)).toEqual([1, 1.08]);
    expect(cameraOf({ driftX: 0.01 }, 10).x).toBeCloseTo((0.1 * 16) / 9);
  });

  it('waits for the beat that it follows, then leans toward it', () => {
    expect(cameraOf({ follow: 'a', lean: 0.5 }, 2).x).toBe(0);
    expect(cameraOf({ follow: 'a', lean: 0.5 }, 9).x).toBeCloseTo((0.5 * 0.25 * 16) / 9);
  });

  it('carries outlines with it', () => {
    const [topLeft] = markOutline(pieceWith({ zoom: 2, x: 0.75 }), 'a', at(5));
    expect(topLeft[0]).toBeCloseTo(0.5 - (0.2 * 9) / 16);
    expect(topLeft[1]).toBeCloseTo(0.3);
  });
});

it('gives a shot the very same moments when an earlier one grows by whole frames', () => {
  const later = {
    duration: 9,
    transition: { kind: 'dissolve' },
    camera: { params: { push: 0.03 } },
    beats: [seal('a', { start: 0.3 })],
  };
  const moments = (first, frames) => {
    const piece = createPiece({ shots: [{ duration: first }, later] });
    return Array.from({ length: 270 }, (_, frame) => {
      const { camera, nodes, transition } = frameScenes(piece, at((frames + frame) / 30)).at(-1);
      return [camera, transition?.phase, nodes.map(({ age }) => age)];
    });
  };
  expect(moments(22.1, 663)).toEqual(moments(21.1, 633));
});

it('lays a copy of a shot on the same stretch of paper as its original', () => {
  const piece = createPiece({
    shots: [{ id: 'a' }, { id: 'b' }, { id: 'c', seedId: 'a' }].map((shot) => ({ duration: 1, ...shot })),
  });
  const [original, other, copy] = [0.5, 1.5, 2.5].map((time) => frameScenes(piece, at(time))[0].plan.sheetSeed);
  expect([other === original, copy === original]).toEqual([false, true]);
});

it('fades slowly onto a new texture, and quickly onto the same paper', () => {
  const shown = (texture) => {
    const shots = [{ duration: 4 }, { duration: 4, texture, transition: { kind: 'dissolve', duration: 2 } }];
    return frameScenes(createPiece({ resources: { textures: { silk: { kind: 'weave' } } }, shots }), at(3.6)).length;
  };
  expect([shown(undefined), shown({ name: 'silk' })]).toEqual([1, 2]);
});

it('keeps the ink of each shot hidden on the far side of a slow fade', () => {
  const onSilk = { duration: 4, texture: { name: 'silk' }, transition: { kind: 'dissolve', duration: 2 } };
  const piece = createPiece({ resources: { textures: { silk: { kind: 'weave' } } }, shots: [{ duration: 4 }, onSilk] });
  const phases = (time) => frameScenes(piece, at(time)).map(({ transition }) => transition.phase);
  expect(phases(3.75)).toEqual([-0.25, 0]);
  expect(phases(4.25)).toEqual([0, 0.25]);
});
