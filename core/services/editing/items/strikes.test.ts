import { expect, it } from 'vitest';
import * as core from '../../..';
import { critique } from '../../critique';

const withBeat = (beat, hit, fields) =>
  core.createPiece({
    shots: [{ duration: 2 }, { duration: 9, beats: [{ id: 'a', start: hit - 2, ...beat }] }],
    markers: [{ time: hit }],
    ...fields,
  });
const beatOf = (piece) => piece.shots[1].beats[0];

it.each([12, 24, 29.97, 60])('strikes in the frame of a hit and sounds on it, at %d fps', (fps) => {
  for (const gesture of ['seal', 'blot', 'drop', 'bloom']) {
    for (const hit of [4.01, 4.031, 4.079]) {
      const piece = core.strikeOnMarker(withBeat({ gesture }, hit, { fps }), ['a']);
      const strikes = 2 + beatOf(piece).start + core.strikeSeconds(piece, beatOf(piece));
      expect(strikes).toBeCloseTo(core.frameTime(core.frameAt(hit + 0.002, fps), fps), 5);
      expect(core.pieceCues(piece)[0].start).toBeCloseTo(hit, 5);
      expect(critique(piece, { frames: [] }, String)).toEqual([]);
    }
  }
});

it.each([2, 2.01, 2.045])('strikes in the frame of a hit at %d s, by a cut, from within its shot', (hit) => {
  for (const gesture of ['seal', 'blot', 'drop', 'bloom', 'stroke', 'wash', 'reveal']) {
    const piece = core.strikeOnMarker(withBeat({ gesture }, hit, { fps: 24 }), ['a']);
    const strikes = 2 + beatOf(piece).start + core.strikeSeconds(piece, beatOf(piece));
    expect(strikes).toBeCloseTo(core.frameTime(core.frameAt(hit + 0.002, 24), 24), 5);
    expect(core.readPiece(core.writePiece(piece))).toMatchObject({ ok: true, warnings: [] });
    expect(critique(piece, { frames: [] }, String).filter(({ rule }) => rule === 'cue-sync')).toEqual([]);
  }
});

it('leaves a beat that is under way at its cut in its shot as it is moved, rippled or changed', () => {
  const piece = core.strikeOnMarker(withBeat({ gesture: 'drop' }, 2), ['a']);
  expect(beatOf(piece).start).toBe(-0.5);
  expect(core.pieceCues(piece)[0].start).toBeCloseTo(2, 5);
  for (const move of [core.moveItems, core.rippleMove]) expect(beatOf(move(piece, ['a'], 0.1)).start).toBe(-0.4);
  expect(beatOf(core.updateBeat(piece, 'a', { name: 'Rain' }))).toMatchObject({ name: 'Rain', start: -0.5 });
  expect(core.moveItems(piece, ['a'], -1).shots[0].beats[0].start).toBe(0.5);
});

it('leaves alone a gesture that swells, a beat off the marker, and a cue that was moved away', () => {
  for (const beat of [{ gesture: 'mist' }, { gesture: 'seal', start: 2.1 }]) {
    const piece = withBeat(beat, 4);
    expect(core.strikeOnMarker(piece, ['a'])).toBe(piece);
  }
  const late = withBeat({ gesture: 'seal', cues: { gong: { offset: 0.4 } } }, 4);
  expect(beatOf(core.strikeOnMarker(late, ['a'])).cues.gong.offset).toBe(0.4);
});

it.each([2, 5])('sounds the gong of a slow seal on a hit at %d s, and not as it first touches', (hit) => {
  const piece = core.strikeOnMarker(withBeat({ gesture: 'seal', duration: 4 }, hit), ['a']);
  expect(core.pieceCues(piece)[0].start).toBeCloseTo(hit, 5);
});
