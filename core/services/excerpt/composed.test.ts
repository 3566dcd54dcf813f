import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPiece, pieceDuration } from '../..';
import { layersOf } from '../../engine/painting/layers';
import { withGrid } from '../../engine/painting/sheetGrid';
import { anyComposition } from '../preflight/anyComposition';
import { blankOf } from '../../scene/blank';
import { frameScenes } from '../../scene/frameScenes';
import { metBy } from '../../scene/pools';
import { excerptOf, extentOf, parkedBeats } from '.';

const SIZE = { width: 160, height: 90 };

function carried(piece, view, from, to, parked?) {
  const excerpt = excerptOf(piece, view, extentOf(piece, view, from, to, parked));
  return { ...excerpt, piece: JSON.parse(JSON.stringify(excerpt.piece)) };
}

/** The marks whose water has reached a node. */
const metOf = (node) => metBy(node.placed, node.placed.start + node.age).map((placed) => node.beside(placed));
const wordsIn = ({ piece }) => JSON.stringify(piece).match(/word \w+/g) ?? [];

/** All that the painter draws a frame from, without what draws nothing: marks outside the frame, or wholly masked. */
function painted(piece, view, isParked) {
  const mark = ({ moment: { params, ...moment }, gesture }) => [gesture.name, { ...params, source: '' }, moment];
  const described = (layer) => {
    const { kind, node, contents, matte, isSettled } = layer;
    if (kind === 'mark') return isParked(node) ? [] : [[isSettled, ...[node, ...metOf(node)].map(mark)]];
    const [inner, mask] = [contents, matte].map((layers) => layers.flatMap(described));
    if (!inner.length || (kind === 'matte' && !node.beat.matteInverted && !mask.length)) return [];
    // Where a cel is parted, by how many of its marks have settled.
    const settled = kind === 'carry' && contents.map((each) => each.isSettled);
    const held = kind === 'carry' && contents[0].marks[0].outlook.held.toSheet;
    const box = kind === 'exit' && node.bounds;
    return [{ kind, inner, mask, settled, held, box, toSheet: node.toSheet, gone: node.gone, seed: node.placed.seed }];
  };
  return frameScenes(piece, view)
    .map((scene) => withGrid(piece, scene, view))
    .map((scene) => JSON.stringify([scene.camera, scene.grid, layersOf(scene).flatMap(described)]));
}

it('draws what a piece of groups, mattes and repeats does, and has only the words that it draws', () => {
  const share = fc.integer({ min: 0, max: 40 }).map((count) => count / 40);
  const check = (piece, layout, shares, parkedAt) => {
    const [from, time, to] = shares.sort().map((each) => each * pieceDuration(piece));
    const view = { ...SIZE, layout };
    const marks = piece.shots.flatMap(({ beats }) => beats).filter(({ gesture }) => gesture !== 'group');
    const parked = marks.filter((_, at) => parkedAt.includes(at));
    const ids = new Map(parked.map(({ id }) => [id, {}]));
    const excerpt = carried(piece, view, from, to, ids);
    // A parked mark is carried whole if it wets another, so it is told by its strength, which is its own.
    const isParked = ({ beat }) => parked.some(({ params }) => params.strength === beat.params.strength);
    for (const at of [from, time, to]) {
      const drawn = painted(
        excerpt.piece,
        { ...excerpt.framing, time: at },
        (node) => isParked(node) || blankOf(node.beat),
      );
      expect(drawn).toEqual(painted(piece, { ...view, time: at }, isParked));
    }
    expect(JSON.stringify(excerpt.piece)).not.toContain('SECRET');
    // Clear of the very moments at which marks go, where an extent errs on the side of the frames.
    const between = time + 0.013;
    const oneFrame = painted(piece, { ...view, time: between }, isParked).join();
    for (const word of wordsIn(carried(piece, view, between, between, ids))) expect(oneFrame).toContain(word);
  };
  const inputs = [
    anyComposition,
    fc.constantFrom(undefined, 'tall'),
    fc.tuple(share, share, share),
    fc.array(fc.nat(12), { maxLength: 3 }),
  ] as const;
  fc.assert(fc.property(...inputs, check), { seed: 16, numRuns: 40 });
});

describe('a mark outside the frame', () => {
  const bakery = {
    async bake({ gesture, message }) {
      return { baked: gesture.bake?.((await message('coarse')).input), bytes: 0 };
    },
  };
  const blot = (id, params, more = {}) => ({
    id,
    gesture: 'blot',
    duration: 1,
    params: { size: 0.2, ...params },
    ...more,
  });
  const parkedIn = async (beats, more = {}, seconds = 4) => {
    const piece = createPiece({ shots: [{ duration: 4, beats, ...more }] });
    const times = Array.from({ length: 10 * seconds }, (_, frame) => frame / 10);
    return [...(await parkedBeats(piece, SIZE, times, bakery)).keys()].join(' ');
  };

  it('is parked, unless its spatter or its exit carries ink in', async () => {
    const exit = { kind: 'disperse', after: 0, duration: 1 };
    const beats = [
      blot('in', {}),
      blot('far', { y: 1.4 }, { seed: 1 }),
      blot('spatters', { y: 1.13, spatter: 1 }, { seed: 1 }),
      blot('leaves', { y: 1.4 }, { seed: 1, exit }),
    ];
    expect(await parkedIn(beats)).toBe('far');
  });

  it('is not parked if it can drip into the frame', async () => {
    const above = [blot('above', { y: -0.4 }, { seed: 1 })];
    const tilted = (direction) => parkedIn(above, { wet: { tilt: 1, direction } });
    expect([await tilted(0), await tilted(180)]).toEqual(['', 'above']);
  });

  it('is carried whole once it has met one that shows, though it has left, and not before it begins', () => {
    const word = (text, more) => ({ id: text, gesture: 'reveal', duration: 1, params: { text }, ...more });
    const exit = { kind: 'dissolve', after: 0, duration: 0.5 };
    const beats = [word('word gone', { exit }), word('word shown', { start: 1 }), word('word late', { start: 3 })];
    const piece = createPiece({ shots: [{ duration: 4, beats }] });
    expect(wordsIn(carried(piece, SIZE, 2, 2.5, new Map([['word gone', {}]])))).toEqual(['word gone', 'word shown']);
  });

  it('is not parked once its group, a copy, the camera or its depth brings it in', async () => {
    const far = (more = {}, params = {}) => blot('far', { x: 2, ...params }, { seed: 1, ...more });
    const inGroup = (fields) => [far({ parent: 'g' }), { id: 'g', gesture: 'group', ...fields }];
    const slides = { keys: { x: [2, 4].map((time) => ({ time, value: 0.5 - 0.7 * (time - 2) })) } };
    expect([await parkedIn(inGroup(slides), {}, 2), await parkedIn(inGroup(slides))]).toEqual(['far', '']);
    expect(await parkedIn(inGroup({ params: { repeat: 'row', copies: 2, stepX: -1.4 } }))).toBe('');
    const camera = { params: { x: 2 } };
    expect([await parkedIn([far()], { camera }), await parkedIn([far({}, { depth: 3 })], { camera })]).toEqual([
      '',
      'far',
    ]);
  });
});
