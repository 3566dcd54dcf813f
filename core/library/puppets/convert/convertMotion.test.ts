import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../../..';
import { fitChannels } from '../rig/fitChannels';
import * as puppet from '../../../entries/puppets';

/** Points all over a strip 400 by 40. */
const MESH = {
  ...puppet.emptyMesh('part'),
  points: Float32Array.from({ length: 2 * 63 }, (_, at) =>
    at % 2 ? 10 + 20 * ((at >> 1) % 3) : 20 * Math.floor(at / 6),
  ),
};
const PARTS = [{ id: 'part', states: [{ id: 'plain', source: 'a.png' }] }];
const pairs = (...flat) => flat.flatMap((first, at) => (at % 2 ? [] : [[first, flat[at + 1]]]));
const keysOf = (...flat) => pairs(...flat).map(([time, value]) => ({ time, value }));

function pieceOf(fields, beat) {
  const puppets = { It: { width: 400, height: 60, parts: PARTS, ...fields } };
  const beats = [{ gesture: 'puppet', duration: 7, ...beat, params: { puppet: 'It', ...beat.params } }];
  return core.createPiece({ resources: { puppets }, shots: [{ duration: 10, beats }] });
}
const beatOf = (piece) => piece.shots[0].beats[0];
const swayed = (piece) =>
  core.updateBeat(piece, beatOf(piece).id, (beat) => puppet.swayed(piece.resources.puppets.It, beat));

/** In pixels, the furthest that any vertex strays in any frame, also after the beat has ended. */
function strayed(before, after, layout?) {
  expect(core.readPiece(core.writePiece(after))).toMatchObject({ ok: true, warnings: [] });
  let most = 0;
  for (let frame = 0; frame < 240; frame++) {
    const [a, b] = [before, after].map((piece) => {
      const rig = piece.resources.puppets.It;
      return puppet.poseMeshes(rig, [MESH], puppet.poseAt(rig, beatOf(piece), frame / 24, 1, layout))[0];
    });
    for (let at = 0; at < a.length; at += 2) most = Math.max(most, Math.hypot(a[at] - b[at], a[at + 1] - b[at + 1]));
  }
  return most;
}
const keyCount = (piece) => Math.max(...Object.values(beatOf(piece).keys).map(({ length }) => length));

describe("changing a tail's joints", () => {
  const TAILS = { tails: [{ id: 'tail', line: pairs(0, 30, 200, 20, 400, 30) }] };
  const joined = (piece, joints) =>
    core.updateResource(piece, 'puppets', 'It', (rig) => puppet.updateTail(rig, 'tail', { joints }));
  const swaying = swayed(pieceOf(TAILS, {}));

  it.each([
    [12, 1],
    [8, 1],
    [5, 1],
    [3, 2],
    [2, 4],
  ])('to %i keeps a sway within %i px, as a cycle of few keys', (joints, pixels) => {
    const changed = joined(swaying, joints);
    expect(strayed(swaying, changed)).toBeLessThan(pixels);
    expect([beatOf(changed).params['tail.repeats'], keyCount(changed) < 35]).toEqual([true, true]);
  });

  it('keeps jumps, eased keys and cycles of any lengths', () => {
    const ease = fc.constantFrom(undefined, 'hold', 'drift');
    const key = fc.record({ gap: fc.integer({ min: 2, max: 20 }), value: fc.integer({ min: -20, max: 20 }), ease });
    const check = (lists, repeats) => {
      const keys = lists.map((list, joint) => {
        let time = 0.013;
        return [`tail.bend${joint + 1}`, list.map(({ gap, ...rest }) => ({ time: (time += gap / 10), ...rest }))];
      });
      const piece = pieceOf(TAILS, { keys: Object.fromEntries(keys), params: { 'tail.repeats': repeats } });
      expect(strayed(piece, joined(piece, 12))).toBeLessThan(2);
    };
    const lists = fc.array(fc.array(key, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });
    fc.assert(fc.property(lists, fc.boolean(), check), { seed: 14, numRuns: 8 });
  });

  it("converts a layout's own keys, and drops them with their control", () => {
    const swing = (value) => ({ 'tail.bend1': [0, 1].map((time) => ({ time, value: value * time })) });
    const piece = pieceOf(TAILS, { keys: swing(20), layoutKeys: { tall: swing(-30) } });
    const changed = joined(piece, 8);
    expect(Math.max(strayed(piece, changed), strayed(piece, changed, 'tall'))).toBeLessThan(2);
    expect(Object.keys(beatOf(changed).layoutKeys.tall)).toContain('tail.bend2');
    expect(fitChannels(beatOf(changed), undefined).layoutKeys).toEqual({ tall: {} });
  });

  it("keeps a still pose, and a layout's, and gives neither any keys", () => {
    const piece = pieceOf(TAILS, { params: { 'tail.bend4': 40 }, layouts: { tall: { 'tail.bend2': -20 } } });
    const changed = joined(piece, 8);
    expect(Math.max(strayed(piece, changed), strayed(piece, changed, 'tall'))).toBeLessThan(1);
    expect(beatOf(changed).keys).toBeUndefined();
    expect(joined(pieceOf(TAILS, {}), 7).shots).toEqual(pieceOf(TAILS, {}).shots);
  });
});

describe('switching Reaches', () => {
  const bonesOf = (reaches?) => ({
    bones: [
      { id: 'hip', from: [0, 30], to: [40, 30] },
      { id: 'upper', from: [40, 30], to: [220, 36], parent: 'hip' },
      { id: 'lower', from: [220, 36], to: [400, 30], parent: 'upper', reaches },
    ],
  });
  const changed = (piece, changes) =>
    core.updateResource(piece, 'puppets', 'It', (rig) => puppet.updateBone(rig, 'lower', changes));
  const TURNS = { 'upper.turn': keysOf(0, 0, 2, 40, 5, -10), 'lower.turn': keysOf(1, 0, 3, -70, 4, 50) };
  const reaching = pieceOf(bonesOf(true), {
    keys: { 'lower.x': keysOf(0, 0, 2, -150, 4, -40), 'lower.y': keysOf(1, 0, 3, 120), 'hip.y': keysOf(0, 0, 6, 30) },
  });

  it.each([
    ['turns that bend the joint both ways', pieceOf(bonesOf(), { keys: TURNS })],
    ['a sway', swayed(pieceOf(bonesOf(), {}))],
    ['a still pose', pieceOf(bonesOf(), { params: { 'upper.turn': 20, 'lower.turn': 60 } })],
    [
      'a shift typed on the lower bone',
      pieceOf(bonesOf(), { params: { 'lower.x': -25, 'lower.y': 30, 'lower.turn': 40 } }),
    ],
    [
      'a shift keyed on the lower bone',
      pieceOf(bonesOf(), { keys: { ...TURNS, 'lower.y': keysOf(0, 0, 3, -40, 6, 25) } }),
    ],
    [
      'a cycle on a body that travels',
      pieceOf(bonesOf(), {
        params: { 'lower.repeats': true, 'upper.repeats': true },
        keys: {
          'hip.x': keysOf(0, 0, 9, 200),
          'lower.turn': keysOf(0, -20, 1, -60, 2, -20),
          'upper.y': keysOf(0, 0, 1, 9, 3, 0),
        },
      }),
    ],
  ])('on, and off again, keeps %s', (_, piece) => {
    const on = changed(piece, { reaches: true });
    expect(strayed(piece, on)).toBeLessThan(2);
    expect(strayed(piece, changed(on, { reaches: undefined }))).toBeLessThan(2);
  });

  it('off keeps where the limb reached, and leaves the keys of other bones alone', () => {
    const off = changed(reaching, { reaches: undefined });
    expect(strayed(reaching, off)).toBeLessThan(2);
    expect(Object.keys(beatOf(off).keys).sort()).toEqual(['hip.y', 'lower.turn', 'upper.turn']);
    expect(beatOf(off).keys['hip.y']).toEqual(beatOf(reaching).keys['hip.y']);
  });

  it('is also what happens to a limb whose lower bone is deleted', () => {
    const cut = core.updateResource(reaching, 'puppets', 'It', (rig) => puppet.removeControl(rig, 'lower'));
    expect(beatOf(cut).keys['upper.turn']).toEqual(
      beatOf(changed(reaching, { reaches: undefined })).keys['upper.turn'],
    );
  });
});
