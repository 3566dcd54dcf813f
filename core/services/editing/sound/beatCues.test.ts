import { expect, it } from 'vitest';
import * as core from '../../..';
import { planScore } from '../../../engine/sound/score/planScore';

const piece = core.createPiece({
  shots: [{ duration: 4 }, { duration: 8, beats: [{ id: 'a', gesture: 'stroke', start: 2 }] }],
});
const { params: specs } = core.VOICES.brush;
const brush = (from) => core.findCue(from, 'a/brush');
const stored = (from) => from.shots[1].beats[0].cues;
const change = (from, edit) => core.updateCue(from, 'a/brush', edit);

it('lists a beat’s cues in the time of the piece, with their owner', () => {
  const cues = core.pieceCues(piece);
  expect(cues.map(({ voice }) => voice)).toEqual(['breath', 'brush']);
  expect(cues[1]).toMatchObject({
    start: 6,
    owner: { kind: 'beat', shotId: piece.shots[1].id, beatId: 'a', cueName: 'brush' },
  });
});

it('keeps a moved cue at its new distance as the beat moves', () => {
  const moved = core.moveCue(piece, 'a/brush', 6.25);
  expect(brush(core.moveItems(moved, ['a'], -5)).start).toBe(1.25);
  expect(core.moveCue(moved, 'a/brush', 6)).toEqual(piece);
});

it('stores only what differs from the gesture, so the rest goes on following it', () => {
  const quieter = change(piece, (cue) => core.setParam(cue, specs, 'level', -6));
  expect(stored(quieter)).toEqual({ brush: { offset: 0, muted: false, detached: false, params: { level: -6 } } });
  expect(brush(core.updateBeat(quieter, 'a', { duration: 5 }))).toMatchObject({ length: 5, params: { level: -6 } });
  expect(change(quieter, (cue) => core.resetParam(cue, 'level'))).toEqual(piece);
  expect(core.readPiece(core.writePiece(quieter))).toEqual({ ok: true, value: quieter, warnings: [] });
});

it.each(core.GESTURES.map(({ name }) => name))('stores nothing of a %s’s cue but what an edit changes', (gesture) => {
  const beats = [{ id: 'a', gesture, start: 1, duration: 200 / 1.3, params: { x: 1 / 3 } }];
  const before = core.createPiece({ shots: [{ duration: 9, beats }] });
  for (const { id, name, voice, start } of core.pieceCues(before)) {
    const storedBy = (edit) => core.updateCue(before, id, edit).shots[0].beats[0].cues[name];
    const quieter = storedBy((cue) => core.setParam(cue, core.VOICES[voice].params, 'level', -7));
    expect(quieter).toEqual({ offset: 0, muted: false, detached: false, params: { level: -7 } });
    for (const edit of [{ muted: true }, { start: start + 1 }]) expect(storedBy(edit).params).toEqual({});
  }
});

it('keeps a value that the user set, though the gesture has come to agree with it', () => {
  const beats = [{ id: 'a', gesture: 'seal', params: { x: 0.5 }, cues: { gong: { params: { pan: 0 } } } }];
  const muted = core.muteCue(core.createPiece({ shots: [{ duration: 9, beats }] }), 'a/gong', true);
  expect(muted.shots[0].beats[0].cues.gong.params).toEqual({ pan: 0 });
});

it('lets a plain value, or new keys, replace the gesture’s keys', () => {
  const panAt = (from, time) => core.resolveParams(specs, brush(from), time).pan;
  expect(panAt(piece, 0.2)).not.toBe(panAt(piece, 1));
  const fixed = change(piece, (cue) => core.setParam(core.resetParam(cue, 'pan'), specs, 'pan', 0.5));
  expect([panAt(fixed, 0.2), panAt(fixed, 1)]).toEqual([0.5, 0.5]);
  const keyed = change(piece, (cue) => core.setParam(cue, specs, 'pan', -1, 1));
  expect(panAt(keyed, 1)).toBe(-1);
  expect(Object.keys(stored(keyed).brush.keys)).toEqual(['pan']);
});

it('detaches a cue that sounds the same and no longer follows its beat', async () => {
  const detached = core.detachCue(piece, 'a/brush');
  expect(await planScore(detached, [])).toEqual(await planScore(piece, []));
  expect(core.pieceCues(core.removeBeat(detached, 'a'))).toMatchObject([{ start: 6, owner: { kind: 'free' } }]);
});

it('leaves a muted or removed cue out of the score until the beat is reset', async () => {
  for (const silenced of [core.muteCue(piece, 'a/brush', true), core.removeCue(piece, 'a/brush')]) {
    expect((await planScore(silenced, [])).cues).toHaveLength(1);
    expect(core.resetBeatCues(silenced, 'a')).toEqual(piece);
  }
});
