import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../../..';

const { createPiece, pieceItems, readPiece, writePiece } = core;
const SOUNDS = new Map([['song.wav', { seconds: 5 }]]);

const film = () =>
  createPiece({
    shots: [
      {
        id: 'one',
        duration: 8,
        camera: { params: { follow: 'a' }, keys: { zoom: [0.5, 6].map((time) => ({ time, value: 1 })) } },
        beats: [
          { id: 'a', gesture: 'stroke', start: 1, duration: 2 },
          { id: 'b', gesture: 'seal', start: 5, duration: 0.5 },
        ],
      },
      {
        id: 'two',
        duration: 6,
        beats: [{ id: 'c', gesture: 'reveal', start: 1, duration: 2, params: { source: 'a.svg' } }],
      },
    ],
    cues: [
      { id: 'early', voice: 'flute', start: 0.5, params: { length: 1 } },
      { id: 'late', voice: 'flute', start: 10, params: { length: 1 } },
    ],
    tracks: [{ id: 'song', source: 'song.wav', start: 6 }],
    markers: [{ id: 'hit', time: 7 }],
  });

const starts = (piece) => Object.fromEntries([...pieceItems(piece).values()].map(({ id, start }) => [id, start]));
const stacks = (piece) => piece.shots.map(({ beats }) => beats.map(({ id }) => id));
const cueOf = (piece, beatId) => [...pieceItems(piece).values()].find((item) => item.ownerId === beatId);
function throughText(clipping) {
  const { value, errors } = core.readClipping(JSON.stringify(clipping));
  expect(errors).toBeUndefined();
  return value;
}

describe('moving', () => {
  it('keeps distances, and puts each beat in the shot on screen', () => {
    const piece = core.moveItems(film(), ['a', 'b', 'early', 'hit'], 4);
    expect(starts(piece)).toMatchObject({ a: 5, b: 9, early: 4.5, hit: 11, late: 10 });
    expect(stacks(piece)).toEqual([['a'], ['c', 'b']]);
  });

  it('stops all when one reaches the start', () => {
    expect(starts(core.moveItems(film(), ['a', 'b'], -3))).toMatchObject({ a: 0, b: 4 });
  });

  it("moves a beat's cue once when both are selected", () => {
    const { id, start } = cueOf(film(), 'b');
    expect(starts(core.moveItems(film(), ['b', id], 1))[id]).toBeCloseTo(start + 1);
  });

  it("does not leave a muted beat's cue muted for having been moved", () => {
    const { id } = cueOf(film(), 'b');
    const moved = core.moveItems(core.flagItems(film(), ['b'], 'muted', true), [id], 0.5);
    expect(pieceItems(moved).get(id).muted).toBe(true);
    expect(pieceItems(core.flagItems(moved, ['b'], 'muted', false)).get(id).muted).toBe(false);
  });

  it('restacks several beats in their order', () => {
    const piece = createPiece({ shots: [{ duration: 4, beats: [...'wxyz'].map((id) => ({ id, gesture: 'seal' })) }] });
    expect(stacks(core.restackBeats(piece, ['w', 'x'], 1))).toEqual([[...'ywxz']]);
    expect(stacks(core.restackBeats(piece, ['w', 'z'], -1))).toEqual([[...'wxzy']]);
  });
});

it('leaves locked items alone, and the shot that holds one', () => {
  const ids = ['a', 'late', 'song'];
  const piece = core.flagItems(film(), ids, 'locked', true);
  expect(core.moveItems(piece, [...ids, cueOf(piece, 'a').id], 1)).toBe(piece);
  expect(core.deleteItems(piece, [...ids, 'one'])).toBe(piece);
  for (const id of ids) expect(core.trimItem(piece, id, 'end', 9, SOUNDS)).toBe(piece);
  expect(starts(core.rippleMove(piece, ['b'], 1))).toMatchObject({ b: 6, c: 10, late: 10, song: 6 });
  expect(core.flagItems(piece, ids, 'locked', false)).toEqual(film());
});

it("leaves a beat's keys at their times when its start is trimmed", () => {
  const keyed = core.updateBeat(film(), 'a', { keys: { x: [0, 1.5].map((time) => ({ time, value: time })) } });
  const [beat] = core.trimItem(keyed, 'a', 'start', 1.5).shots[0].beats;
  expect(beat.keys.x.map(({ time }) => beat.start + time)).toEqual([1, 2.5]);
});

it('stops the camera of each layout from following a deleted beat', () => {
  const camera = { params: { follow: 'a' }, layouts: { tall: { follow: 'b' } } };
  const without = (id) => core.deleteItems(core.updateShot(film(), 'one', { camera }), [id]).shots[0].camera;
  expect(without('a')).toEqual({ ...camera, params: {} });
  expect(without('b')).toEqual({ ...camera, layouts: { tall: { follow: '' } } });
});

describe('ripple', () => {
  it('moves all that follows a beat, but no marker', () => {
    const piece = core.rippleMove(film(), ['a'], 2);
    expect(starts(piece)).toMatchObject({ a: 3, b: 7, two: 10, c: 11, early: 0.5, late: 12, song: 8, hit: 7 });
    expect(piece.shots[0].camera.keys.zoom.map(({ time }) => time)).toEqual([0.5, 8]);
  });

  it('keeps the start of what is trimmed, whichever end is taken', () => {
    const shorter = { a: 1, b: 4.5, c: 8.5, late: 9.5 };
    expect(starts(core.rippleTrim(film(), 'a', 'end', 2.5))).toMatchObject(shorter);
    expect(starts(core.rippleTrim(film(), 'a', 'start', 1.5))).toMatchObject(shorter);
    expect(core.rippleTrim(film(), 'song', 'start', 7, SOUNDS).tracks[0]).toMatchObject({ start: 6, trim: 1 });
  });

  it('takes free sounds along with the shots', () => {
    expect(starts(core.trimItem(film(), 'one', 'end', 9))).toMatchObject({ c: 10, late: 10 });
    expect(starts(core.rippleTrim(film(), 'one', 'end', 9))).toMatchObject({ c: 10, late: 11, song: 6 });
    expect(starts(core.rippleDelete(film(), ['one']))).toMatchObject({ c: 1, late: 2 });
  });

  it('closes overlapping gaps once', () => {
    expect(starts(core.rippleDelete(film(), ['a', 'b']))).toMatchObject({ two: 5.5, late: 7.5 });
    const overlapping = core.moveItems(film(), ['b'], -3);
    expect(starts(core.rippleDelete(overlapping, ['a', 'b']))).toMatchObject({ two: 6, late: 8 });
  });

  it('lets a sound push only its own kind', () => {
    expect(starts(core.rippleMove(film(), ['early'], 1))).toMatchObject({ early: 1.5, late: 11, a: 1, song: 6 });
    expect(starts(core.rippleDelete(film(), ['early']))).toMatchObject({ late: 9, two: 8 });
  });
});

describe('the clipboard', () => {
  it('pastes into another piece with the same ids and distances, and makes room at the end', () => {
    const piece = core.pasteClipping(createPiece(), throughText(core.copyItems(film(), ['c', 'a', 'late'])), 2);
    expect(starts(piece)).toMatchObject({ a: 2, c: 10, late: 11 });
    expect(core.pieceDuration(piece)).toBe(12);
  });

  it("points a pasted shot's camera at its own beat", () => {
    const { shots } = core.pasteClipping(film(), throughText(core.copyItems(film(), ['one', 'a'])), 9);
    expect(shots.map(({ beats }) => beats.length)).toEqual([2, 1, 2]);
    expect(shots[2].beats[0].id).not.toBe('a');
    expect(shots[2].camera.params.follow).toBe(shots[2].beats[0].id);
  });

  it("points each layout's camera at the copy too", () => {
    const piece = core.updateShot(film(), 'one', { camera: { params: {}, layouts: { tall: { follow: 'b' } } } });
    const [, copy] = core.duplicateItems(piece, ['one']).shots;
    expect(copy.camera.layouts.tall.follow).toBe(copy.beats[1].id);
  });

  it.each(['a', 'one', 'late'])('gives a copy of %s, and a copy of that, the same mark and the same sound', (id) => {
    const seedsIn = (piece) =>
      new Set(
        [...piece.shots.flatMap(({ beats }) => beats), ...core.pieceCues(piece)].map((item) =>
          core.streamSeed(piece, item),
        ),
      );
    const once = core.duplicateItems(film(), [id]);
    const copyId = [...pieceItems(once).keys()].find((other) => !pieceItems(film()).has(other));
    const twice = core.pasteClipping(once, throughText(core.copyItems(once, [copyId])), 9);
    expect(pieceItems(twice).size).toBeGreaterThan(pieceItems(once).size);
    expect(seedsIn(readPiece(writePiece(twice)).value)).toEqual(seedsIn(film()));
  });

  it("frees a beat's cue that is copied alone", () => {
    const { id, cue } = cueOf(film(), 'b');
    const { cues } = core.pasteClipping(film(), throughText(core.copyItems(film(), [id])), 3);
    expect(cues[2]).toMatchObject({ voice: cue.voice, seed: cue.seed, params: cue.params, start: 3 });
  });

  it('relinks files whose names are swapped', () => {
    const swap = new Map([
      ['a.svg', 'song.wav'],
      ['song.wav', 'a.svg'],
    ]);
    const { beats, tracks } = core.relinkClipping(core.copyItems(film(), ['c', 'song']), swap);
    expect([beats[0].params.source, tracks[0].source]).toEqual(['song.wav', 'a.svg']);
  });

  it('tells other text from a broken clipping', () => {
    expect(core.readClipping('Dear client')).toBeUndefined();
    const text = JSON.stringify(core.copyItems(film(), ['a']));
    expect(core.readClipping(text.replace('"stroke"', '"strok"')).errors[0].message).toContain('did you mean "stroke"');
    expect(core.readClipping(text.slice(0, -9)).errors[0].message).toContain('not valid JSON');
  });

  it('pastes nothing that would pass a limit', () => {
    const longest = core.updateShot(film(), 'one', { duration: 1e9 });
    expect(core.pasteClipping(longest, core.copyItems(film(), ['two', 'late']), 0)).toBe(longest);
  });

  it('duplicates after the originals if their shot has room, and else on them', () => {
    const lastStarts = (ids) =>
      core
        .duplicateItems(film(), ids)
        .shots[0].beats.slice(2)
        .map(({ start }) => start);
    expect(lastStarts(['a'])).toEqual([3]);
    expect(lastStarts(['a', 'b'])).toEqual([1, 5]);
  });
});

it('leaves a piece that survives a save after any edits to any selections, and never alters the one before', () => {
  const edge = (number) => (number > 3 ? 'end' : 'start');
  const edits = [
    core.moveItems,
    core.rippleMove,
    (piece, ids) => core.deleteItems(piece, ids),
    (piece, ids) => core.rippleDelete(piece, ids, SOUNDS),
    (piece, ids) => core.duplicateItems(piece, ids, SOUNDS),
    (piece, [id], time) => core.trimItem(piece, id, edge(time), time, SOUNDS),
    (piece, [id], time) => core.rippleTrim(piece, id, edge(time), time, SOUNDS),
    (piece, ids, number) => core.flagItems(piece, ids, number > 3 ? 'muted' : 'locked', ids.length % 2 > 0),
    (piece, ids, time) => core.pasteClipping(piece, throughText(core.copyItems(piece, ids)), time),
    (piece, ids) => core.groupBeats(piece, ids),
    core.ungroup,
    (piece, [id, matte], number) => core.setMatte(piece, id, matte, number > 3),
    (piece, [parent, beforeId, ...ids], time) => core.placeBeats(piece, ids, { parent, beforeId, time }),
    (piece, [parent, ...ids]) => core.placeBeats(piece, ids, { parent }),
    core.restackBeats,
    core.stretchBeats,
    (piece, ids, gap) => core.staggerBeats(piece, ids, gap, ['start', 'stacking', 'across', 'random'][ids.length % 4]),
    core.sequenceBeats,
    core.dealOntoMarkers,
    (piece, [id, parent]) => core.updateBeat(piece, id, { parent }),
    (piece, [id], number) => core.updateBeat(piece, id, { seed: Math.round(number) }),
    (piece, [id], time) => core.rippleEdit(piece, core.updateBeat(piece, id, { duration: time }), id),
    (piece, [id], time) => core.moveBeatToShot(piece, id, piece.shots.at(-1).id, time),
    (piece, [id]) => core.removeBeat(piece, id),
  ];
  const held = [
    { id: 'leaf', gesture: 'blot', start: 2, parent: 'spray', matte: 'b', keys: { x: [{ time: 1, value: 0.2 }] } },
    { id: 'spray', gesture: 'group', parent: 'plant', params: { repeat: 'row', copies: 2, flip: 'across' } },
    { id: 'stem', gesture: 'bird', start: 0.5, duration: 1, parent: 'plant' },
    { id: 'plant', gesture: 'group', exit: 'dissolve', params: { rotation: 30, stretchX: 2, sway: 3 } },
  ];
  const [first, second] = film().shots;
  const layouts = { tall: { width: 9 * 16, height: 16 * 16 } };
  const composed = createPiece({ ...film(), layouts, shots: [{ ...first, beats: [...first.beats, ...held] }, second] });
  const number = fc.oneof(
    fc.integer({ min: -80, max: 160 }).map((tenths) => tenths / 10),
    fc.double(),
  );
  const step = fc.tuple(fc.constantFrom(...edits), fc.array(fc.nat(), { maxLength: 4 }), number);
  const property = fc.property(fc.array(step, { maxLength: 12, size: 'max' }), (steps) => {
    let piece = composed;
    for (const [edit, picks, value] of steps) {
      const beats = stacks(piece).flat();
      const [before, text, ids] = [piece, writePiece(piece), [...pieceItems(piece).keys(), ...beats, ...beats]];
      piece = edit(piece, [...new Set(picks.map((pick) => ids[pick % ids.length]))], value);
      expect(writePiece(before)).toBe(text);
      for (const shot of piece.shots) {
        expect(core.familyFault(shot)).toBeUndefined();
        expect(core.fitGroups(shot)).toBe(shot);
        expect(
          shot.beats.filter((beat) => core.isGroup(beat) && !core.Family.of(shot).childrenOf(beat).length),
        ).toEqual([]);
      }
    }
    const reading = readPiece(writePiece(piece));
    expect(reading.errors).toBeUndefined();
    expect(reading.value).toEqual(JSON.parse(writePiece(piece)));
    expect(reading.warnings.filter(({ message }) => /repeated|unknown key|no beat|no group/.test(message))).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 150 });
});
