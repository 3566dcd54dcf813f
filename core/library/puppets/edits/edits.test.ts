import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as puppet from '../../../entries/puppets';

const part = (id, x, parent?) => ({ id, x, parent, states: [{ id, source: 'square' }] });
const RIG = puppet.rigSchema.parse({
  width: 200,
  height: 60,
  parts: [part('body', 0), part('arm', 50), part('hand', 100, 'arm')],
});
const pictures = { square: { width: 60, height: 60, rgba: new Uint8Array(4 * 60 * 60).fill(255) } };
const artworkOf = (rig) => ({ cuts: puppet.cutOf(rig), pictures });
const DAB = { radii: [20, 20], turn: 0, weight: 1, hardness: 0.5 };

it('lays controls on the parts beneath them', () => {
  const artwork = artworkOf(RIG);
  const trunk = puppet.layBone(RIG, artwork, { name: '', from: [5, 30], to: [45, 30] });
  const { bones } = puppet.layBone(trunk, artwork, { name: '', from: [62, 30], to: [98, 30] });
  expect(bones.map(({ parent, part }) => [parent, part])).toEqual([
    [undefined, undefined],
    [bones[0].id, 'arm'],
  ]);
  const dabs = [115, 135, 155].map((x) => ({ ...DAB, at: [x, 30] }));
  expect(puppet.layBrush(RIG, artwork, { name: '', dabs }).brushes).toMatchObject([
    { parts: ['hand'], root: { from: [115, 30], to: [155, 30] } },
  ]);
});

it('moves a part with those under it and with their controls', () => {
  const boned = puppet.addBone(puppet.addBone(RIG, { from: [0, 0], to: [9, 0] }), {
    from: [100, 0],
    to: [150, 0],
    part: 'hand',
  });
  const moved = puppet.movePart(boned, 'arm', [7, 0]);
  expect([moved.parts.map(({ x }) => x), moved.bones.map(({ from }) => from[0])]).toEqual([
    [0, 57, 107],
    [0, 107],
  ]);
});

it('leaves a valid rig after any run of edits', () => {
  const edits = [
    (rig, a, b) => puppet.adoptPart(rig, a, b),
    (rig, a, b) => puppet.stackPart(rig, a, 'above', b),
    (rig, a, b) => puppet.stackPart(rig, a, 'below', b),
    (rig, a, b) => puppet.foldPart(rig, a, b),
    (rig, a, b) => puppet.removeState(rig, a, b),
    (rig, a) => puppet.groupPart(rig, a, '组.1'),
    (rig, a) => puppet.removeControl(puppet.removePart(rig, a), a),
    (rig, a, _, point) => puppet.movePart(rig, a, point),
    (rig, a, _, [x, y]) =>
      puppet.orientPart(rig, a, { turn: 3 * x, scale: 1.05 ** (y - 100), flipped: x > y }, artworkOf(rig)),
    (rig, a, _, point) => puppet.moveJoint(rig, a, 'to', point),
    (rig, a, b) => puppet.updateBone(rig, a, { parent: b, reaches: true }),
    (rig, a, b, point) =>
      puppet.layBone(rig, artworkOf(rig), { name: '', from: [30, 30], to: point, parent: a, preferred: b }),
    (rig, a, _, point) => puppet.layTail(rig, artworkOf(rig), { name: '', stroke: [[70, 30], point], preferred: a }),
    (rig, a, _, point) =>
      puppet.layBrush(rig, artworkOf(rig), {
        name: '',
        dabs: [[9, 9], point].map((at) => ({ ...DAB, at })),
        preferred: a,
      }),
  ];
  const place = fc.integer({ min: -50, max: 250 });
  const check = (steps) => {
    let rig = RIG;
    for (const [edit, a, b, ...point] of steps) {
      const ids = [...rig.parts, ...rig.bones, ...rig.brushes, ...rig.tails, { id: 'gone' }].map(({ id }) => id);
      rig = edit(rig, ids[a % ids.length], ids[b % ids.length], point);
      expect(puppet.rigSchema.parse(rig)).toEqual(rig);
    }
  };
  const step = fc.tuple(fc.constantFrom(...edits), fc.nat(), fc.nat(), place, place);
  fc.assert(fc.property(fc.array(step, { maxLength: 30, size: 'max' }), check), { seed: 8, numRuns: 80 });
});
