import { expect, it } from 'vitest';
import { createPiece, nodesInReach, pickAt, sheetNodes } from '..';

const seal = (id, x, parent?, more = {}) => ({
  id,
  gesture: 'seal',
  parent,
  params: { x, y: 0.5, size: 0.08 },
  ...more,
});
const group = (id, parent?, more = {}) => ({ id, gesture: 'group', parent, ...more });
const piece = createPiece({
  width: 1000,
  height: 1000,
  shots: [
    {
      duration: 8,
      beats: [
        ...[group('plant'), group('twig', 'plant'), seal('leaf', 0.1, 'twig'), seal('stem', 0.3, 'plant')],
        ...[
          group('row', undefined, { params: { repeat: 'row', copies: 2, irregularity: 0 } }),
          seal('dot', 0.4, 'row'),
        ],
        ...[seal('logo', 0.6, undefined, { matte: 'wipe' }), seal('wipe', 0.63)],
        ...[group('locked', undefined, { locked: true }), seal('held', 0.8, 'locked')],
        ...[group('muted', undefined, { muted: true }), seal('hidden', 0.9, 'muted')],
      ],
    },
  ],
});
const nodes = sheetNodes(piece, { width: 1000, height: 1000, time: 4 });
const named = (ids) => nodes.filter(({ beat }) => ids.includes(beat.id));
const idsOf = (some) => some?.map(({ beat }) => beat.id).join(' ');

it.each([
  ['the outermost group', 0.1, [], 'plant twig leaf'],
  ['the selected group again', 0.1, ['plant'], 'plant twig leaf'],
  ['a sibling once inside', 0.1, ['stem'], 'twig leaf'],
  ['a sibling of the group that was entered', 0.3, ['leaf'], 'stem'],
  ['nothing between the marks of a group', 0.2, [], undefined],
  ['a selected group anywhere in its box', 0.2, ['plant'], 'plant'],
  ['the first copy as itself', 0.4, ['dot'], 'dot'],
  ['the group of a later copy', 0.5, ['dot'], 'row'],
  ['what shows through a matte', 0.615, [], 'logo'],
  ['no matte', 0.66, [], undefined],
  ['a selected matte first', 0.615, ['wipe'], 'wipe'],
  ['nothing in a locked group', 0.8, ['held'], undefined],
  ['nothing in a muted group', 0.9, [], undefined],
])('picks %s', (_, x, selected, wanted) => {
  expect(idsOf(pickAt(nodes, named(selected), [x - 0.5, 0])?.inward)).toBe(wanted);
});

it('offers a marquee what a click could pick', () => {
  expect(idsOf(nodesInReach(nodes, []))).toBe('plant row logo');
  expect(idsOf(nodesInReach(nodes, named(['stem'])))).toBe('twig stem row logo');
});

it('boxes a group round a deep mark where the camera shows it', () => {
  const beats = [group('far'), { gesture: 'seal', parent: 'far', params: { depth: 2 } }];
  const panned = createPiece({ shots: [{ duration: 8, beats, camera: { params: { x: 0.9, zoom: 2 } } }] });
  const [{ bounds }, mark] = sheetNodes(panned, { width: 1000, height: 1000, time: 4 });
  expect(bounds).toEqual(mark.bounds.map((edge) => expect.closeTo(edge, 6)));
});
