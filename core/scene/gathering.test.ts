import { describe, expect, it } from 'vitest';
import { createPiece, gatherPiece, pieceCues, setResource, sheetNodes, Sources } from '..';
import { mixRequest } from '../engine/baking/mixRequest';
import { markRequest } from '../engine/baking/requests';
import { frameScenes } from './frameScenes';

/** Level, and from right to left. */
const LINES = [
  [
    [10, 3],
    [0, 3],
  ],
];
const sourcesOf = () =>
  new Sources(
    async () => new Uint8Array(),
    async () => LINES,
  );
const drawing = (id, more = {}) => ({
  id,
  gesture: 'stroke',
  curve: 'drift',
  duration: 4,
  params: { source: `${id}.svg`, x: 0.5, y: 0.5 },
  ...more,
});
const viewOf = (sources, time = 0) => ({ width: 1600, height: 900, time, sources });

describe('a stroke that brushes an SVG', () => {
  const camera = { params: { follow: 'a', lean: 1 } };
  const piece = createPiece({ shots: [{ duration: 6, camera, beats: [drawing('a')] }] });

  it('has the box of its drawing, and leads the camera along it', async () => {
    const sources = sourcesOf();
    await gatherPiece(piece, viewOf(sources));
    const [left, top, right, bottom] = sheetNodes(piece, viewOf(sources))[0].box;
    expect((right - left) / (bottom - top)).toBeGreaterThan(10);
    const [middle, end] = [2, 6].map((time) => frameScenes(piece, viewOf(sources, time))[0].camera);
    expect([middle.y, end.y, end.x]).toEqual([0, 0, -0.31].map((place) => expect.closeTo(place, 3)));
  });

  it('is heard to travel as the drawing does', async () => {
    const sources = sourcesOf();
    await gatherPiece(piece, viewOf(sources));
    const { pan } = pieceCues(piece, sources).find(({ voice }) => voice === 'brush').keys;
    expect([pan[0].value > 0.1, pan.at(-1).value < -0.1]).toEqual([true, true]);
  });

  it('says that it waits, until its file has been read', async () => {
    const view = viewOf(sourcesOf(), 1);
    const { pending } = frameScenes(piece, view)[0].plan;
    expect(pending).toHaveLength(1);
    await pending[0];
    expect(frameScenes(piece, view)[0].plan.pending).toEqual([]);
  });
});

describe('signatures and the keys of bakes', () => {
  async function changed([piece, sources], [other, otherSources]) {
    const keysOf = async (each, view) => {
      await gatherPiece(each, view);
      return frameScenes(each, view)[0].nodes.map(({ signature, plan }) => [signature, markRequest(plan).key]);
    };
    const [before, after] = [await keysOf(piece, viewOf(sources, 9)), await keysOf(other, viewOf(otherSources, 9))];
    return after.map((keys, node) => keys.map((key, at) => key !== before[node][at]));
  }

  it('change with a file for its own beat, and for the wet sheet that it lies on', async () => {
    const beats = [drawing('a'), drawing('wet', { start: 1 }), drawing('dry', { start: 8.9 })];
    const [piece, sources] = [createPiece({ shots: [{ duration: 10, beats }] }), sourcesOf()];
    await gatherPiece(piece, viewOf(sources));
    const reread = Object.assign(sources.rereading(['a.svg']), { make: sources.make });
    expect(await changed([piece, sources], [piece, reread])).toEqual([
      [true, true],
      [false, false],
      [false, false],
    ]);
    const [before, after] = [sources, reread].map(
      (each) => mixRequest(frameScenes(piece, viewOf(each, 9))[0].nodes[1].pool).key,
    );
    expect(after).not.toBe(before);
  });

  it('change with a resource for the beats that use it', async () => {
    const textures = { a: { kind: 'weave' }, b: { kind: 'wood' } };
    const beats = ['a', 'b'].map((texture) => ({ gesture: 'texture', params: { texture } }));
    const [piece, sources] = [createPiece({ resources: { textures }, shots: [{ duration: 10, beats }] }), sourcesOf()];
    const edited = setResource(piece, 'textures', 'b', { ...piece.resources.textures.b, seed: 2 });
    expect(await changed([piece, sources], [edited, sources])).toEqual([
      [false, false],
      [true, true],
    ]);
  });
});
