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

it('keeps a beat in its shot when the hit is on the cut', () => {
  expect(beatOf(core.strikeOnMarker(withBeat({ gesture: 'seal' }, 2), ['a'])).start).toBe(0);
});

it('leaves alone a gesture that swells, a beat off the marker, and a cue that was moved away', () => {
  for (const beat of [{ gesture: 'mist' }, { gesture: 'seal', start: 2.1 }]) {
    const piece = withBeat(beat, 4);
    expect(core.strikeOnMarker(piece, ['a'])).toBe(piece);
  }
  const late = withBeat({ gesture: 'seal', cues: { gong: { offset: 0.4 } } }, 4);
  expect(beatOf(core.strikeOnMarker(late, ['a'])).cues.gong.offset).toBe(0.4);
});
