import { describe, expect, it } from 'vitest';
import * as core from '../../..';
import * as puppet from '../../../entries/puppets';
import { carry } from '../beat/carry';
import { encodePng, readDrawing } from '../import';

const filled = (width, height) => ({ width, height, rgba: new Uint8Array(4 * width * height).fill(255) });
const part = (id, x, y = 0) => ({ id, x, y, states: [{ id, source: id }] });
const pairs = (...flat) => flat.flatMap((first, at) => (at % 2 ? [] : [[first, flat[at + 1]]]));
const pictures = { body: filled(100, 60), tail: filled(60, 20), tip: filled(30, 20) };
const RIG = puppet.rigSchema.parse({
  width: 400,
  height: 200,
  parts: [part('body', 0), part('tail', 100), part('tip', 160)],
  bones: [{ id: 'root', from: [10, 40], to: [70, 40] }],
  tails: [{ id: 'line', parts: ['tail', 'tip'], line: pairs(100, 10, 190, 10) }],
  brushes: [{ id: 'soft', parts: ['tail', 'tip'], dabs: [120, 175].map((x) => ({ at: [x, 10], radii: [9, 9] })) }],
});
const moved = (rig, id, by) => puppet.movePart(rig, id, by, { cuts: puppet.cutOf(rig), pictures });

describe('moving parts', () => {
  it('one by one takes along what bends them all', () => {
    const { tails, brushes, bones } = moved(moved(RIG, 'tail', [5, 80]), 'tip', [5, 80]);
    expect([tails[0].line[0], tails[0].line.at(-1)]).toEqual(pairs(105, 90, 195, 90));
    expect(tails[0].line.filter(([, y]) => y !== 90)).toEqual([]);
    expect(brushes[0].dabs.map(({ at }) => at)).toEqual(pairs(125, 90, 180, 90));
    expect(bones).toEqual(RIG.bones);
  });

  it.each([[['tail', 'tip']], [[]]])('takes the stretch of a tail that lies on the part, for the parts %j', (parts) => {
    const rig = { ...RIG, tails: [{ ...RIG.tails[0], parts }] };
    const heights = (line, from, to) => new Set(line.filter(([x]) => x >= from && x < to).map(([, y]) => y));
    const { line } = moved(rig, 'tip', [0, 80]).tails[0];
    expect([heights(line, 110, 160), heights(line, 160, 185)]).toEqual([new Set([10]), new Set([90])]);
    expect(moved(rig, 'tail', [0, 80]).tails[0].line.at(-1)).toEqual([190, 10]);
    expect(moved(rig, 'body', [0, 80]).tails).toEqual(rig.tails);
    let nudged = rig;
    for (let step = 0; step < 40; step++) nudged = moved(nudged, 'tip', [0, 2]);
    expect(nudged.tails[0].line).toEqual(line);
  });

  it('takes the first bone with the part that it was drawn on, and not with one that passes over it', () => {
    expect(moved(RIG, 'body', [0, 50]).bones[0].from).toEqual([10, 90]);
    expect(moved(moved(RIG, 'tail', [-90, 30]), 'tail', [0, 100]).bones).toEqual(RIG.bones);
  });
});

it.each([{}, { carriage: 'bends', mirrored: true, path: pairs(0, 0, 1, 0.5, 2, 0) }])(
  'cropping moves nothing on the stage: %#',
  (params) => {
    const beats = [{ gesture: 'puppet', params: { puppet: 'It', 'root.turn': 20, ...params } }];
    const piece = core.createPiece({ resources: { puppets: { It: RIG } }, shots: [{ duration: 9, beats }] });
    const shown = (of) => {
      const facts = core.BeatPlan.alone(of, of.shots[0].beats[0]).factsAt(1);
      const meshes = puppet.cutOf(facts.gathered.rig).map((cut) => puppet.fitMesh(cut, pictures));
      const posed = puppet.poseMeshes(facts.gathered.rig, meshes, facts.gathered.poseOf(facts));
      carry(posed, puppet.rigToFigure(facts.gathered.rig), facts.params, 0.4);
      return { params: facts.params, points: posed.flatMap((points) => [...points]) };
    };
    const cropped = core.updateResource(piece, 'puppets', 'It', (rig) => puppet.cropDrawing(rig, [-10, -5, 190, 60]));
    const before = shown(piece);
    expect(cropped.resources.puppets.It).toMatchObject({ width: 200, height: 65 });
    expect(shown(cropped)).toEqual({ ...before, points: before.points.map((at) => expect.closeTo(at, 4)) });
  },
);

describe('a redrawn picture', () => {
  /** A file with ink in a box of its canvas. */
  const file = (name, [width, height], [left, top, right, bottom]) => {
    const rgba = new Uint8Array(4 * width * height);
    for (let y = top; y < bottom; y++) rgba.fill(255, 4 * (y * width + left), 4 * (y * width + right));
    return { name, bytes: encodePng({ width, height, rgba }) };
  };
  const stored = (...files) =>
    puppet.withPictures(readDrawing(files), (patch, at) => ({ ...patch, source: files[at].name }));
  const corner = ({ x, y, states }, state = 0) => [x + states[state].x, y + states[state].y];
  const OLD = { width: 20, height: 10 };

  it.each([
    ['the canvas of the others', [100, 80]],
    ['a canvas of its own', [70, 50]],
  ])('on %s lands where its part has been moved and cropped to', (_, canvas) => {
    const drawn = puppet.drawingToRig(
      stored(file('arm.png', canvas, [40, 30, 60, 40]), file('body.png', [100, 80], [0, 0, 30, 70])),
    );
    const rig = puppet.cropDrawing(puppet.movePart(drawn, 'arm', [33, 21]), [3, 4, 99, 70]);
    const [x, y] = corner(rig.parts[0]);
    const longer = puppet.picturesOf(stored(file('long.png', canvas, [25, 28, 60, 40])));
    const [replaced] = puppet.replacePicture(rig, 'arm', 'arm', longer[0], OLD).parts;
    expect([corner(replaced), replaced.states]).toMatchObject([[x - 15, y - 2], [{ id: 'arm', source: 'long.png' }]]);
    expect(corner(puppet.addRedrawn(rig, 'arm', longer, OLD).parts[0], 1)).toEqual([x - 15, y - 2]);
  });

  it('lands in place on a part with no record of its canvas, or else about its middle', () => {
    const [redrawn] = puppet.picturesOf(stored(file('new.png', [400, 200], [150, 0, 190, 20])));
    const landing = (rig) => corner(puppet.replacePicture(rig, 'tip', 'tip', redrawn, pictures.tip).parts[2]);
    expect(landing(moved(RIG, 'tip', [70, 90]))).toEqual([220, 90]);
    expect(landing({ ...RIG, parts: RIG.parts.with(2, { ...RIG.parts[2], x: 300, y: 90 }) })).toEqual([295, 90]);
  });

  it('joins a cropped puppet in place as a new part', () => {
    const hat = stored(file('hat.png', [400, 200], [20, 10, 40, 20]));
    expect(corner(puppet.addDrawing(puppet.cropDrawing(RIG, [5, 2, 190, 60]), hat).parts[3])).toEqual([15, 8]);
  });
});

it('meshes a puppet more finely for a beat that shows it large, up to the size of its pictures', () => {
  const fittedFor = (beat) => {
    const beats = [{ gesture: 'puppet', ...beat, params: { puppet: 'It', ...beat.params } }];
    const puppets = { It: { ...RIG, width: 4000 } };
    const piece = core.createPiece({ resources: { puppets }, shots: [{ duration: 9, beats }] });
    return core.BeatPlan.alone(piece, piece.shots[0].beats[0]).gathering.live.rig.screenPixels;
  };
  const growing = { keys: { size: [0.2, 2.6].map((value, time) => ({ time, value })) } };
  expect([{}, { params: { size: 1.3 } }, growing, { params: { size: 20 } }].map(fittedFor)).toEqual([
    720, 1440, 2880, 4000,
  ]);
});
