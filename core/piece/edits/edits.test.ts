import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../..';

const { createPiece, findBeat, LIMITS, pieceDuration, readPiece, writePiece } = core;
const NAMES = core.GESTURES.map(({ name }) => name);

const twoShots = () =>
  createPiece({
    shots: [
      {
        id: 'one',
        duration: 8,
        camera: { params: { follow: 'a' } },
        beats: [
          { id: 'a', gesture: 'stroke', start: 1, duration: 2 },
          { id: 'b', gesture: 'seal', start: 5, duration: 0.5 },
        ],
      },
      { id: 'two', duration: 4 },
    ],
  });

const number = fc.oneof(fc.double({ min: -2, max: 12 }), fc.double({ min: -3000, max: 3000 }), fc.double());
const anything = fc.oneof(number, fc.string(), fc.boolean(), fc.constantFrom('accent', 'draw', '#FED', 'kozo'));
const pick = (list, index) => list[index % list.length];
const onBeat = (edit) => (piece, index, a, b) => {
  const beat = pick(
    piece.shots.flatMap(({ beats }) => beats),
    index,
  );
  return beat ? edit(piece, beat, a, b, index) : piece;
};
const onParam = (edit) =>
  onBeat((piece, beat, a, b, index) => {
    const specs = core.findGesture(beat.gesture)?.params ?? core.COMMON_PARAMS;
    const name = pick(Object.keys(specs), index >> 4);
    return core.updateBeat(piece, beat.id, (now) => ({ keys: undefined, ...edit(now, specs, name, a, b) }));
  });
const shotId = (piece, index) => pick(piece.shots, index).id;

const EDITS = {
  addBeat: (p, i, a) => core.addBeat(p, shotId(p, i), { gesture: pick(NAMES, i), start: a }),
  timeBeat: onBeat((p, { id }, a, _, i) => core.updateBeat(p, id, { [pick(['start', 'duration'], i)]: a })),
  setBeat: onBeat((p, { id }, _, b, i) => core.updateBeat(p, id, { [pick(['name', 'seed', 'curve'], i)]: b })),
  trimBeat: onBeat((p, { id }, a, _, i) => core.trimBeat(p, id, pick(['start', 'end'], i), a)),
  removeBeat: onBeat((p, { id }) => core.removeBeat(p, id)),
  restackBeats: onBeat((p, { id }, a) => core.restackBeats(p, [id], a)),
  setParam: onParam((beat, specs, name, a, b) => core.setParam(beat, specs, name, b, a)),
  toggleKey: onParam((beat, specs, name, a) => core.toggleKey(beat, specs, name, a)),
  resetParam: onParam((beat, _, name) => core.resetParam(beat, name)),
  moveKeys: onParam((beat, _, name, a) => core.moveKeys(beat, beat.keys?.[name]?.[0].time ?? 0, a)),
  moveBeatToShot: onBeat((p, { id }, _a, _b, i) => core.moveBeatToShot(p, id, shotId(p, i >> 4))),
  moveShot: (p, i, a) => core.moveShot(p, shotId(p, i), a),
  addShot: (p, i) => core.addShot(p, i % 4),
  resizeShot: (p, i, a) => core.updateShot(p, shotId(p, i), { duration: a }),
  setShot: (p, i, _, b) => core.updateShot(p, shotId(p, i), { [pick(['name', 'paper', 'keepMarks'], i)]: b }),
  sizePiece: (p, i, a) => core.updatePiece(p, { [pick(['width', 'height', 'fps', 'seed'], i)]: a }),
  setPiece: (p, i, _, b) => core.updatePiece(p, { [pick(['title', 'paper'], i)]: b }),
  setColour: (p, i, _, b) => core.setColour(p, pick(Object.keys(core.PALETTE_ROLES), i), b),
};

describe('any sequence of edits', () => {
  it('leaves a piece that is within the limits and survives a save, and never alters the one before', () => {
    const step = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(), number, anything);
    const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      let piece = twoShots();
      for (const [name, ...values] of steps) {
        const [before, text] = [piece, writePiece(piece)];
        piece = EDITS[name](piece, ...values);
        expect(writePiece(before)).toBe(text);
      }
      expect(pieceDuration(piece)).toBeLessThanOrEqual(LIMITS.seconds + 1e-6);
      const reading = readPiece(writePiece(piece));
      expect(reading.errors).toBeUndefined();
      expect(reading.value).toEqual(JSON.parse(writePiece(piece)));
      expect(reading.warnings.filter(({ message }) => /repeated|unknown key|no beat/.test(message))).toEqual([]);
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });
});

describe('beats', () => {
  it('gives the same piece for an edit that changes nothing', () => {
    const piece = twoShots();
    expect(core.moveItems(piece, ['a'], 0)).toBe(piece);
    expect(core.updateBeat(piece, 'a', (beat) => core.setParam(beat, core.COMMON_PARAMS, 'rotation', 0))).toBe(piece);
    expect(core.updateBeat(piece, 'a', { curve: 'wobble' })).toBe(piece);
    expect(core.restackBeats(piece, ['b'], 1)).toBe(piece);
    expect(core.setColour(piece, 'ink', '#14120F')).toBe(piece);
  });

  it('moves into another shot, and the camera stops following it', () => {
    const piece = core.moveBeatToShot(twoShots(), 'a', 'two', 1.5);
    expect(findBeat(piece, 'a')).toMatchObject({ index: 1, beat: { start: 1.5 } });
    expect(piece.shots[0].camera.params).toEqual({});
  });

  it('trims one end and leaves the other', () => {
    expect(findBeat(core.trimBeat(twoShots(), 'a', 'start', -4), 'a').beat).toMatchObject({ start: 0, duration: 3 });
    expect(findBeat(core.trimBeat(twoShots(), 'a', 'end', 4.5), 'a').beat).toMatchObject({ start: 1, duration: 3.5 });
    expect(findBeat(core.trimBeat(twoShots(), 'a', 'start', 7), 'a').beat).toMatchObject({
      start: 2.99,
      duration: 0.01,
    });
  });

  it('adds none past the limit', () => {
    const beats = Array.from({ length: LIMITS.beats }, (_, index) => ({ id: `b${index}`, gesture: 'seal' }));
    const full = createPiece({ shots: [{ id: 'one', duration: 8, beats }] });
    expect(core.duplicateItems(full, ['b0'])).toBe(full);
    expect(core.duplicateItems(full, ['one'])).toBe(full);
  });
});

describe('shots', () => {
  it("points a copy's camera at the copy's own beat", () => {
    const [original, copy] = core.duplicateItems(twoShots(), ['one']).shots;
    expect(original.camera.params.follow).toBe('a');
    expect(copy.beats[0].id).not.toBe('a');
    expect(copy.camera.params.follow).toBe(copy.beats[0].id);
  });

  it('takes the place asked for', () => {
    expect(core.moveShot(twoShots(), 'one', 1).shots.map(({ id }) => id)).toEqual(['two', 'one']);
  });

  it('stops at the longest piece, and keeps the last shot', () => {
    const longest = core.updateShot(twoShots(), 'one', { duration: 1e9 });
    expect(pieceDuration(longest)).toBe(LIMITS.seconds);
    expect(core.addShot(longest)).toBe(longest);
    expect(core.deleteItems(longest, ['one', 'two']).shots).toHaveLength(1);
  });
});

describe('keys', () => {
  const specs = core.COMMON_PARAMS;

  it('sets a key once a parameter has one, and leaves the value behind with the last', () => {
    const keyed = core.setParam(core.toggleKey({ params: { x: 0.2 } }, specs, 'x', 1), specs, 'x', 0.8, 3);
    expect(keyed.keys.x).toEqual([
      { time: 1, value: 0.2 },
      { time: 3, value: 0.8 },
    ]);
    expect(core.toggleKey(core.toggleKey(keyed, specs, 'x', 1), specs, 'x', 3)).toEqual({ params: { x: 0.8 } });
  });

  it('brings a moving mark to a place with its motion, and takes away the keys at one time', () => {
    const holder = { keys: { x: [1, 2].map((time) => ({ time, value: time / 4 })), size: [{ time: 1, value: 1 }] } };
    const dropped = core.shiftParamsTo(holder, specs, { x: 0.75, y: 0.1 }, 2);
    expect(dropped).toMatchObject({
      params: { y: 0.1 },
      keys: { x: [{ value: 0.5 }, { value: 0.75 }], size: holder.keys.size },
    });
    expect(core.shiftParamsTo(holder, specs, { x: undefined }, 2)).toBe(holder);
    expect(core.removeKeys(holder, specs, 1)).toEqual({ params: { size: 1 }, keys: { x: [holder.keys.x[1]] } });
  });

  it('keeps keys in order as they move', () => {
    const holder = {
      keys: {
        x: [
          { time: 1, value: 0, ease: 'hold' },
          { time: 2, value: 1 },
        ],
      },
    };
    expect(core.moveKeys(holder, 1, 5).keys.x).toEqual([
      { time: 2, value: 1 },
      { time: 5, value: 0, ease: 'hold' },
    ]);
  });
});

it('relinks every use of a file', () => {
  const piece = createPiece({ tracks: [{ source: 'a.wav' }, { source: 'b.wav' }, { source: 'a.wav' }] });
  expect(core.relinkSource(piece, 'a.wav', 'c.wav').tracks.map(({ source }) => source)).toEqual([
    'c.wav',
    'b.wav',
    'c.wav',
  ]);
});
