import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { translator } from '../../../basics/i18n/translator';
import { transformPoint } from '../../../basics/math/affine';
import { keyedValue } from '../../../basics/time/keys';
import * as puppet from '../../../entries/puppets';
import { createPiece } from '../../../piece/readPiece';
import { critique } from '../../../services/critique';
import { poseLine, restLine } from './centreLine';

const SEEDED = { seed: 8, numRuns: 60 };
const PARTS = [{ id: 'part', states: [{ id: 'plain', source: 'a' }] }];

function artwork(width, height, isInk = () => true) {
  const rgba = Uint8Array.from(
    { length: 4 * width * height },
    (_, at) => 255 * Number(isInk((at >> 2) % width, Math.floor(at / 4 / width))),
  );
  const [pictures, cuts] = [
    { a: { width, height, rgba } },
    puppet.cutOf(rigOf({ width, height, screenPixels: Math.max(width, height) })),
  ];
  return { pictures, cuts, mesh: puppet.fitMesh(cuts[0], pictures) };
}

const rigOf = (fields) => puppet.rigSchema.parse({ width: 400, height: 60, parts: PARTS, ...fields });
const poseOf = (values, amplitude = 1) => ({ values, states: {}, amplitude });
const STRIP = artwork(400, 60);
const posed = (rig, pose, mesh = STRIP.mesh) => puppet.poseMeshes(rig, [mesh], pose)[0];
const furthest = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const BRUSH = { id: 'soft', dabs: [{ at: [300, 30], radii: [100, 50], hardness: 0.5, weight: 0.8 }] };
const TAIL = {
  id: 'tail',
  line: [
    [20, 30],
    [400, 30],
  ],
};
const CURVED = {
  id: 'tail',
  line: [
    [20, 40],
    [150, 15],
    [280, 45],
    [400, 25],
  ],
};
const ARM = [
  { id: 'upper', from: [10, 30], to: [200, 36] },
  { id: 'lower', from: [200, 36], to: [390, 30], parent: 'upper' },
];
const LIMB = [ARM[0], { ...ARM[1], reaches: true }];
const bendsOf = (angles) => Object.fromEntries(angles.map((angle, joint) => [`tail.bend${joint + 1}`, angle]));

it('leaves the rest pose as it is, whatever the rig', () => {
  const rig = rigOf({ bones: LIMB, brushes: [BRUSH], tails: [CURVED] });
  expect(furthest(posed(rig, puppet.REST_POSE), STRIP.mesh.points)).toBeLessThan(1e-3);
});

describe('soft brushes', () => {
  it('have a flat top, a smoothstep edge and a pinned root', () => {
    const [brush] = rigOf({ brushes: [BRUSH] }).brushes;
    const weights = (of, ...points) => [...puppet.brushWeights(of, points.flat())].map((weight) => +weight.toFixed(3));
    expect(weights(brush, [300, 30], [349, 30], [375, 30], [300, 67.5], [387.5, 30], [400, 30])).toEqual([
      0.8, 0.8, 0.4, 0.4, 0.125, 0,
    ]);
    const rooted = { ...brush, root: { from: [280, 0], to: [320, 0] } };
    expect(weights(rooted, [270, 30], [300, 30], [330, 30])).toEqual([0, 0.4, 0.8]);
  });

  it('add up, before the bones, and alone follow the amplitude', () => {
    const dot = { ...STRIP.mesh, points: Float32Array.of(300, 30) };
    const rig = rigOf({
      brushes: [BRUSH, { ...BRUSH, id: 'other' }],
      bones: [{ id: 'bone', from: [300, 30], to: [0, 0] }],
    });
    const moved = posed(rig, poseOf({ 'soft.x': 10, 'other.x': 5, 'bone.turn': 90 }, 2), dot);
    expect(apart(moved, [300, 54])).toBeLessThan(1e-4);
    const [tailed, bends] = [rigOf({ tails: [TAIL] }), bendsOf([20, 40, 10, 0])];
    expect(posed(tailed, poseOf(bends, 0))).toEqual(posed(tailed, poseOf(bends, 3)));
  });
});

describe('bones', () => {
  it('reach any place within their length, and point at one beyond it', () => {
    const rig = rigOf({ bones: LIMB });
    const check = (x, y) => {
      const { map } = puppet
        .poseBones(rig, poseOf(puppet.aimBone(rig, puppet.REST_POSE, rig.bones[1], [x, y])))
        .get('lower');
      const beyond = Math.max(0, apart([x, y], [10, 30]) - 2 * Math.hypot(190, 6));
      expect(apart(transformPoint(map, [390, 30]), [x, y])).toBeCloseTo(beyond, 4);
    };
    fc.assert(fc.property(fc.integer({ min: -500, max: 500 }), fc.integer({ min: -500, max: 500 }), check), SEEDED);
  });

  it('bend a limb by a right angle without a flip', () => {
    expect(puppet.flippedTriangles(STRIP.mesh, posed(rigOf({ bones: ARM }), poseOf({ 'lower.turn': 90 })))).toEqual([]);
  });

  it('do not pull the leg beside their own', () => {
    const { mesh } = artwork(70, 300, (x, y) => y < 30 || Math.abs(x - 35) > 5);
    const rig = rigOf({ bones: [15, 55].map((x) => ({ id: `leg${x}`, from: [x, 20], to: [x, 290] })) });
    const moved = posed(rig, poseOf({ 'leg15.x': -20 }), mesh);
    const shifts = (isOn) =>
      [...mesh.points.keys()]
        .filter((at) => at % 2 === 0 && mesh.points[at + 1] > 200 && isOn(mesh.points[at]))
        .map((at) => Math.round(mesh.points[at] - moved[at]));
    expect([new Set(shifts((x) => x < 35)), new Set(shifts((x) => x > 35))]).toEqual([new Set([20]), new Set([0])]);
  });
});

describe('a tail', () => {
  const angles = (most) => fc.array(fc.integer({ min: -most, max: most }), { minLength: 4, maxLength: 4 });

  it('keeps its length, however far it is wound', () => {
    const [tail] = rigOf({ tails: [CURVED] }).tails;
    const lengthOf = (points) =>
      points.reduce(
        (sum, x, at) => (at > 1 && at % 2 === 0 ? sum + apart([x, points[at + 1]], points.slice(at - 2)) : sum),
        0,
      );
    const check = (bends) =>
      void expect(lengthOf(poseLine(tail, poseOf(bendsOf(bends))).points)).toBeCloseTo(
        lengthOf(restLine(tail).points),
        6,
      );
    fc.assert(fc.property(angles(720), check), SEEDED);
  });

  it('narrows in a tight bend, and so does not fold', () => {
    const check = (line, turns) => {
      const bends = turns.map((_, joint) => turns.slice(0, joint + 1).reduce((a, b) => a + b));
      expect(puppet.flippedTriangles(STRIP.mesh, posed(rigOf({ tails: [line] }), poseOf(bendsOf(bends))))).toEqual([]);
    };
    fc.assert(fc.property(fc.constantFrom(TAIL, CURVED), angles(110), check), { ...SEEDED, numRuns: 200 });
  });
});

it('brings each kind of grip to the pointer', () => {
  const rig = rigOf({ bones: [ARM[0]], brushes: [BRUSH], tails: [TAIL] });
  const pose = poseOf({ 'upper.turn': 40, 'tail.bend2': 30 }, 0.5);
  const then = (values) => ({ ...pose, values: { ...pose.values, ...values } });
  const pulled = then(puppet.pullBrush(rig, pose, rig.brushes[0], [210, 250]));
  expect(apart(puppet.posedBrushGrip(rig, pulled, rig.brushes[0]), [210, 250])).toBeLessThan(0.01);
  const shifted = then(puppet.shiftBone(rig, pose, rig.bones[0], [-5, 70]));
  expect(apart(transformPoint(puppet.poseBones(rig, shifted).get('upper').map, [10, 30]), [-5, 70])).toBeLessThan(1e-9);
  const { joints } = puppet.posedTail(rig, then(puppet.curlTail(rig, pose, rig.tails[0], 4, [300, -40])), rig.tails[0]);
  const heading = ([x, y]) => Math.atan2(y - joints[0][1], x - joints[0][0]);
  expect(heading(joints[4])).toBeCloseTo(heading([300, -40]), 2);
});

describe('motion', () => {
  const audit = (rig, beat) =>
    puppet.auditBeat({
      rig,
      meshes: [STRIP.mesh],
      beat: { duration: 2, curve: 'drift', ...beat },
      fps: 30,
      seconds: 3,
    });

  it('is keyed from the rest pose by one drag, and a cycle keeps its ends together', () => {
    const rig = rigOf({ bones: ARM });
    const keyed = puppet.keyPose(rig, { duration: 9 }, 1, { 'lower.turn': 30 });
    expect(keyed.keys['lower.turn']).toEqual([
      { time: 0, value: 0 },
      { time: 1, value: 30 },
    ]);
    const cycle = puppet.keyPose(rig, { ...keyed, params: { 'lower.repeats': true } }, 3, { 'lower.turn': 7 });
    expect(cycle.keys['lower.turn'].map(({ value }) => value)).toEqual([7, 7]);
    expect(puppet.clearMotion(cycle)).toEqual({ duration: 9, params: {} });
  });

  it('never overshoots its keys in any component', () => {
    const check = (values: number[]) => {
      const keys = values.map((value, index) => ({ time: index ** 1.5, value }));
      for (let time = 0; time < keys.at(-1).time; time += 0.07) {
        const next = keys.findIndex((key) => key.time > time);
        expect((keyedValue(keys, time) - values[next - 1]) * (keyedValue(keys, time) - values[next])).toBeLessThan(
          1e-9,
        );
      }
    };
    fc.assert(fc.property(fc.array(fc.integer({ min: -90, max: 90 }), { minLength: 2, maxLength: 5 }), check), SEEDED);
  });

  it.each([{}, { bones: ARM }, { brushes: [BRUSH], tails: [CURVED] }])(
    'sways in one step, with no flip: %#',
    (fields) => {
      const rig = puppet.withSomethingToSway(rigOf(fields), STRIP, 'Sway');
      const beat = puppet.swayed(rig, { duration: 20 });
      const at = (time) => posed(rig, puppet.poseAt(rig, beat, time));
      expect(furthest(at(1), at(2.5))).toBeGreaterThan(8);
      expect(furthest(at(1), at(4))).toBeLessThan(1e-3);
      expect(furthest(at(21.5), at(30))).toBe(0);
      expect(audit(rig, beat).flips).toEqual([]);
    },
  );

  it('is audited every quarter frame, so a flip between two frames is found and remarked on', () => {
    const rig = rigOf({ brushes: [BRUSH] });
    const keys = {
      'soft.x': [
        [1, 0],
        [1 + 1 / 60, 120],
        [1 + 1 / 30, 0],
      ].map(([time, value]) => ({ time, value })),
    };
    const found = audit(rig, { keys });
    expect(found).toMatchObject({ instants: 360, flipped: { time: expect.closeTo(1 + 1 / 60), part: 'part' } });
    expect(found.flips).toEqual([[expect.closeTo(1 + 1 / 120), expect.closeTo(1 + 1 / 30)]]);
    const beats = [{ id: 'it', gesture: 'puppet', start: 1, params: { puppet: 'strip' }, keys }];
    const piece = createPiece({ resources: { puppets: { strip: rig } }, shots: [{ duration: 9, beats }] });
    const remarks = critique(piece, { frames: [], audits: { it: found } }, translator('en'));
    expect(remarks.filter(({ id }) => id.startsWith('puppet')).map(({ id, time }) => [id, time])).toEqual([
      ['puppet-flips:it', 2.017],
      ['puppet-stretch:it', 2.017],
    ]);
  });

  it('measures stretch against the rest length, and finds none in a rigid turn', () => {
    const turned = audit(rigOf({ bones: [ARM[0]] }), {
      params: { 'upper.turn': 70, mirrored: true, carriage: 'bends' },
    });
    expect([turned.flips, turned.stretch.figure < 1e-3]).toEqual([[], true]);
    // A smoothstep is steepest at its middle, at 1.5 times its mean slope.
    const ramp = { id: 'soft', dabs: [{ at: [200, 30], radii: [900, 900] }], root: { from: [0, 0], to: [400, 0] } };
    expect(audit(rigOf({ brushes: [ramp] }), { params: { 'soft.x': -80 } }).stretch.figure).toBeCloseTo(0.3, 2);
  });
});
