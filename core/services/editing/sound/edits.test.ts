import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../../..';

const { createPiece, pieceCues, readPiece, writePiece } = core;
const blank = () => createPiece({ shots: [{ duration: 30 }] });
const times = (piece) => piece.markers.map(({ time }) => time);

function expectSaveable(piece) {
  expect(readPiece(writePiece(piece))).toEqual({ ok: true, value: piece, warnings: [] });
}

describe('the stored format', () => {
  it('fills in a track that has only a source and a start', () => {
    const { tracks, mix } = createPiece({ tracks: [{ source: 'song.wav', start: 0 }] });
    expect(tracks[0]).toMatchObject({ id: 'track', trim: 0, duration: 0, gain: 0, duck: 0, muted: false });
    expect(mix.master).toMatchObject({ normalize: true, loudness: -18 });
  });

  it('names the field of a wrong value, and guesses at a misspelt name', () => {
    const read = (fields) => readPiece(JSON.stringify({ version: 1, shots: [{ duration: 5 }], ...fields }));
    expect(read({ cues: [{ voice: 'gonk' }] }).errors[0].message).toContain('did you mean "gong"');
    expect(read({ cues: [{ voice: 'gong', params: { pan: 3 } }] }).errors[0].path.join()).toBe('cues,0,params,pan');
    expect(read({ cues: [{ voice: 'gong', keys: { note: [{ time: 0, value: 40 }] } }] }).ok).toBe(false);
    expect(read({ mix: { reverb: { decai: 3 } } }).warnings[0].message).toContain('"decay"');
  });
});

describe('free cues', () => {
  it('are added, moved, changed, muted and removed', () => {
    let piece = core.addCue(blank(), { voice: 'flute', start: 4, params: { note: 500, vibrato: 1 } });
    piece = core.muteCue(core.moveCue(piece, 'flute', 2.5), 'flute', true);
    expect(pieceCues(piece)).toMatchObject([{ start: 2.5, length: 3, muted: true, params: { note: 120 } }]);
    piece = core.updateCue(piece, 'flute', { voice: 'pluck' });
    expect(piece.cues[0].params).toEqual({ note: 120 });
    expectSaveable(piece);
    expect(core.removeCue(piece, 'flute').cues).toEqual([]);
  });

  it('record nothing for an empty or impossible edit', () => {
    const piece = core.addCue(blank(), { voice: 'gong', start: 1 });
    expect(core.moveCue(piece, 'gong', 1)).toBe(piece);
    expect(core.moveCue(piece, 'gong', NaN)).toBe(piece);
    expect(core.updateCue(piece, 'gong', (cue) => cue)).toBe(piece);
    expect(core.removeCue(piece, 'nobody')).toBe(piece);
    expect(core.detachCue(piece, 'gong')).toBe(piece);
  });
});

describe('tracks', () => {
  const piece = core.addTrack(blank(), { source: 'a.wav', start: 5 });

  it('keep their sound in place as either end is trimmed', () => {
    const trimmed = core.trimTrack(core.trimTrack(piece, 'track', 'end', 12, 10), 'track', 'start', 7, 10);
    expect(trimmed.tracks[0]).toMatchObject({ start: 7, trim: 2, duration: 5 });
    expect(core.trimTrack(trimmed, 'track', 'start', 0, 10).tracks[0]).toMatchObject({
      start: 5,
      trim: 0,
      duration: 7,
    });
    expect(core.trackSeconds(core.trimTrack(trimmed, 'track', 'end', 99, 10).tracks[0], 10)).toBe(8);
  });

  it('get markers only for the onsets that they play', () => {
    const trimmed = core.updateTrack(core.addMarker(piece, 6), 'track', { trim: 1, duration: 3 });
    const onsets = [0.5, 1.5, 3.5, 4.5].map((time) => ({ time }));
    const marked = core.markOnsets(trimmed, 'track', onsets);
    expect(times(marked)).toEqual([6, 5.5, 7.5]);
    expect(core.markOnsets(marked, 'track', onsets)).toBe(marked);
    expect(times(core.markOnsets(piece, 'track', [{ time: 100 }]))).toEqual([105]);
  });

  const mark = (from, id, ...found) =>
    core.markOnsets(
      from,
      id,
      found.map((time) => ({ time })),
    );
  const two = core.addTrack(piece, { source: 'b.wav', start: 5 });

  it('each keep their own markers, wherever they have moved', () => {
    const both = mark(mark(two, 'track', 1, 2), 'track-2', 2, 3);
    expect(times(both)).toEqual([6, 7, 7, 8]);
    expectSaveable(both);
    expect(times(mark(core.updateTrack(both, 'track', { start: 10 }), 'track', 1))).toEqual([7, 8, 11]);
  });

  it('keep a marker that was named, or that may be another track’s', () => {
    const marked = mark(piece, 'track', 1, 2, 3);
    const named = core.updateMarker(marked, marked.markers[1].id, { name: 'Chorus' });
    expect([times(mark(named, 'track', 1)), times(mark(named, 'track', 2))]).toEqual([[7, 6], [7]]);
    const { markers } = createPiece({ markers: [6, 7].map((time) => ({ time, kind: 'onset' })) });
    expect(times(mark({ ...two, markers }, 'track-2', 2, 3))).toEqual([6, 7, 8]);
    expect(times(mark({ ...piece, markers }, 'track', 2, 3))).toEqual([7, 8]);
  });
});

it('lays a tempo grid in place of the last, and keeps tapped markers', () => {
  const piece = core.layTempoGrid(core.layTempoGrid(core.addMarker(blank(), 3), { tempo: 200 }), {
    tempo: 30,
    from: 1,
    every: 4,
  });
  expect(times(piece)).toEqual([3, 1, 9, 17, 25]);
  expect(times(core.clearMarkers(piece, 'grid'))).toEqual([3]);
});

it('remembers the tempo of a grid, and guesses it for markers stored without one', () => {
  const grid = { tempo: 90, from: 0.5, every: 4 };
  const piece = core.layTempoGrid(blank(), grid);
  expectSaveable(piece);
  expect(core.layTempoGrid(piece, grid)).toBe(piece);
  for (const later of [piece, core.clearMarkers(piece), { ...piece, tempoGrid: undefined }]) {
    expect(core.tempoGridOf(later)).toEqual(grid);
  }
  expect(core.tempoGridOf(core.layTempoGrid(piece, { tempo: 41, every: 32 }))).toEqual({
    tempo: 41,
    from: 0,
    every: 32,
  });
  const moved = core.moveItems(
    piece,
    piece.markers.map(({ id }) => id),
    -0.25,
  );
  expect(core.tempoGridOf(moved)).toEqual({ ...grid, from: 0.25 });
});

it('changes one section of the mix, within its ranges', () => {
  const piece = blank();
  expect(core.updateMix(piece, 'reverb', { decay: 99 }).mix).toEqual({
    ...piece.mix,
    reverb: { ...piece.mix.reverb, decay: 10 },
  });
  expect(core.updateMix(piece, 'melody', { muted: false })).toBe(piece);
});

it('suggests a sparse, seeded line in open intervals that comes home to D', () => {
  const piece = createPiece({ shots: [{ duration: 60 }], cues: [{ voice: 'gong', start: 20 }] });
  const melodies = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const suggested = core.suggestNotes(piece, seed);
    const notes = suggested.cues.slice(1);
    expect(suggested).toEqual(core.suggestNotes(piece, seed));
    expectSaveable(suggested);
    expect(notes.length).toBeGreaterThan(5);
    expect(notes.length).toBeLessThan(20);
    expect(notes.at(-1).params.note % 12).toBe(2);
    expect(notes.filter(({ start }) => Math.abs(start - 20) < 1.7)).toEqual([]);
    for (const [index, { params }] of notes.slice(1).entries()) {
      expect([5, 7, 14]).toContain(Math.abs(params.note - notes[index].params.note));
    }
    melodies.add(JSON.stringify(notes));
  }
  expect(melodies.size).toBe(40);
});

it('leaves a piece that saves and opens as it is, after any edits', () => {
  const number = fc.oneof(fc.double({ min: -50, max: 50 }), fc.constantFrom(NaN, Infinity, -1e9));
  const voice = fc.constantFrom(...Object.keys(core.VOICES));
  const first = (list) => list[0]?.id ?? '';
  const edits = [
    (piece, a, b, voice) => core.addCue(piece, { voice, start: a, params: { length: b } }),
    (piece, a, b, voice) => core.updateCue(piece, first(piece.cues), { voice, start: a, params: { length: b } }),
    (piece, a, b) => core.addTrack(piece, { source: 'a.wav', start: a, gain: b }),
    (piece, a, b) => core.trimTrack(piece, first(piece.tracks), b > 0 ? 'start' : 'end', a, 20),
    (piece, a) => core.addMarker(piece, a),
    (piece, a) => core.updateMarker(piece, first(piece.markers), { time: a }),
    (piece, a, b) => core.layTempoGrid(piece, { tempo: a, from: b }),
    (piece, a) => core.updateMix(piece, 'master', { loudness: a }),
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), number, number, voice), { maxLength: 12 });
  fc.assert(
    fc.property(steps, (list) => {
      const piece = list.reduce((edited, [edit, ...values]) => edit(edited, ...values), blank());
      expectSaveable(JSON.parse(writePiece(piece)));
    }),
    { seed: 4 },
  );
});
