import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as core from '../../..';
import * as puppet from '../../../entries/puppets';

/** An L, so that no turn or flip leaves it alike. */
function bent(width, height) {
  const rgba = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) rgba.fill(255, 4 * y * width, 4 * (y * width + (y < height / 2 ? width : 20)));
  return { width, height, rgba };
}
const pictures = { body: bent(60, 60), arm: bent(120, 40), hand: bent(30, 20) };
const part = (id, x, y, parent?) => ({ id, x, y, parent, states: [{ id, source: id }] });
const pairs = (...flat) => flat.flatMap((first, at) => (at % 2 ? [] : [[first, flat[at + 1]]]));
const RIG = puppet.rigSchema.parse({
  width: 300,
  height: 200,
  parts: [part('body', 0, 0), part('arm', 100, 50), part('hand', 220, 50, 'arm')],
  bones: [
    { id: 'upper', from: [105, 60], to: [160, 60], part: 'arm' },
    { id: 'lower', from: [160, 60], to: [215, 60], part: 'arm', parent: 'upper' },
  ],
  tails: [{ id: 'line', parts: ['arm'], line: pairs(105, 60, 160, 58, 215, 60) }],
  brushes: [{ id: 'soft', parts: ['arm'], dabs: [{ at: [150, 60], radii: [50, 15], turn: 20 }] }],
});
const artworkOf = (rig) => ({ cuts: puppet.cutOf(rig), pictures });
const oriented = (rig, changes, id = 'arm') => puppet.orientPart(rig, id, changes, artworkOf(rig));
const near = (numbers, digits = 3) => [...numbers].map((value) => expect.closeTo(value, digits));
const mapOf = (rig) =>
  core.compose(puppet.partToDrawing(rig.parts[1]), core.invert(puppet.partToDrawing(RIG.parts[1])));
const forAny = (check, numRuns) => {
  const turn = fc.integer({ min: -179, max: 180 });
  const orientation = fc.record({ turn, scale: fc.constantFrom(0.4, 1, 2.5), flipped: fc.boolean() });
  fc.assert(fc.property(orientation, check), { seed: 16, numRuns });
};

it('turns, scales and flips a part about the middle of its box, with those under it', () => {
  const rig = oriented(RIG, { turn: 90, scale: 2, flipped: true });
  expect(rig.parts[0]).toBe(RIG.parts[0]);
  expect(rig.parts.slice(1)).toMatchObject([
    { x: 215, y: 220, turn: 90, scale: 2, flipped: true },
    { x: 215, y: -20, turn: 90, scale: 2, flipped: true },
  ]);
  expect(rig.bones[0].from).toEqual([195, 210]);
  expect(
    [
      [200, 100],
      [150, 100],
      [150, 200],
      [200, -40],
    ].map((at) => puppet.partsAt(artworkOf(rig), at)),
  ).toEqual([['arm'], [], ['arm'], ['hand']]);
});

it('comes back to where it was, and then stores none of them', () => {
  forAny((changes) => {
    const back = oriented(oriented(RIG, changes), { turn: 0, scale: 1, flipped: false });
    expect(back.parts.flatMap(({ x, y }) => [x, y])).toEqual(near(RIG.parts.flatMap(({ x, y }) => [x, y])));
    expect(puppet.cutOf(back).filter((cut) => 'toDrawing' in cut)).toEqual([]);
    expect(Object.keys(back.parts[2]).sort()).toEqual(Object.keys(RIG.parts[2]).sort());
  }, 30);
  expect(oriented(RIG, { turn: 360, scale: 1, flipped: false })).toBe(RIG);
});

it('gives meshes that cover the ink, hold the pivots, and pass the audit', () => {
  forAny((changes) => {
    const rig = oriented(RIG, changes);
    const cut = puppet.cutOf(rig)[1];
    const meshes = [puppet.fitMesh(cut, pictures), puppet.gridMesh(cut, pictures, 50)];
    for (const mesh of meshes) expect(puppet.measureMesh(mesh, cut, pictures).coverage).toBe(1);
    const vertices = pairs(...meshes[0].points);
    expect(Math.min(...vertices.map((at) => puppet.apart(at, rig.bones[1].from)))).toBeLessThan(0.01);
    const audit = puppet.auditBeat({ rig, meshes, beat: { duration: 1, curve: 'drift' }, fps: 1, seconds: 1 });
    expect([audit.flips, (audit.stretch?.figure ?? 0) < 0.01]).toEqual([[], true]);
  }, 8);
});

it('keeps the weights of its brushes and bones, and the bend of its tail', () => {
  const mesh = puppet.fitMesh(puppet.cutOf(RIG)[1], pictures);
  const before = puppet.bindMesh(RIG, mesh);
  const posed = (rig, on, side) => {
    const values = { 'lower.turn': 30 * side, 'line.bend4': 25 * side };
    return puppet.poseMeshes(rig, [on], { ...puppet.REST_POSE, values })[0];
  };
  forAny((changes) => {
    const rig = oriented(RIG, changes);
    const placed = puppet.placeMesh(mesh, mapOf(rig));
    expect([...puppet.bindMesh(rig, placed).brushes[0].weights]).toEqual(near(before.brushes[0].weights));
    const expected = puppet.placeMesh({ ...mesh, points: posed(RIG, mesh, 1) }, mapOf(rig));
    expect([...posed(rig, placed, changes.flipped ? -1 : 1)]).toEqual(near(expected.points, 0));
  }, 8);
});

it('is cropped to its ink as that now lies, in whole pixels', () => {
  const rig = oriented({ ...RIG, parts: [RIG.parts[0]], bones: [], tails: [], brushes: [] }, { turn: 45 }, 'body');
  const box = puppet.inkBounds(puppet.cutOf(rig), pictures);
  const reach = (steps) => 30 + steps * Math.SQRT1_2;
  expect(box).toEqual(near([reach(-60), reach(-60), reach(60), reach(30)]));
  expect(puppet.cropDrawing(rig, box)).toMatchObject({ width: 86, height: 65, parts: [{ turn: 45 }] });
});

it('gives a redrawn picture the same turn, in register', () => {
  const rig = oriented(RIG, { turn: 70, scale: 1.5, flipped: true });
  const longer = {
    name: '',
    source: 'long',
    width: 130,
    height: 40,
    canvas: { x: 90, y: 50, width: 300, height: 200 },
  };
  const { states, ...rest } = puppet.replacePicture(rig, 'arm', 'arm', longer, pictures.arm).parts[1];
  expect(states).toMatchObject([{ source: 'long', x: -10, y: 0 }]);
  expect(rig.parts[1]).toMatchObject(rest);
});

it('takes in another part about the middle of that', () => {
  const folded = puppet.foldPart(oriented(RIG, { turn: 90, flipped: true }), 'arm', 'body', pictures);
  const cut = puppet.cutOf(folded)[0];
  expect(puppet.inkBounds([{ ...cut, states: cut.states.slice(1) }], pictures)).toEqual(near([0, 0, 60, 60]));
});

it('scales no further than the parts under it can', () => {
  const rig = oriented(oriented(RIG, { scale: 10 }, 'hand'), { scale: 40 });
  expect(rig.parts.map(({ scale }) => scale)).toEqual([undefined, 5, 50]);
});
