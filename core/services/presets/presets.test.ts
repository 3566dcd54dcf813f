import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  applyPreset,
  captureBeat,
  captureSound,
  createPiece,
  GESTURES,
  pieceCues,
  PRESETS,
  readPiece,
  readPreset,
  streamSeed,
  writePiece,
  writePreset,
} from '../..';

const files = readdirSync('assets/presets', { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.json'),
);

describe('the built-in presets', () => {
  it.each(files)('%s reads without a warning', (name) => {
    expect(readPreset(readFileSync(`assets/presets/${name}`))).toMatchObject({ ok: true, warnings: [] });
  });

  it('are all listed, with one for every gesture at least', () => {
    expect(PRESETS).toHaveLength(files.length);
    const gestures = PRESETS.flatMap((preset) => (preset.kind === 'beat' ? preset.beat.gesture : []));
    expect(new Set(gestures)).toEqual(new Set(GESTURES.map(({ name }) => name)));
  });

  it('are copied into the piece, which then stands alone', () => {
    const palette = { paper: '#fff' };
    const piece = createPiece({
      palette,
      shots: [{ duration: 2 }, { duration: 5, beats: [{ id: 'a', gesture: 'seal' }] }],
    });
    for (const preset of PRESETS) {
      const changed = applyPreset(piece, preset, { time: 3, beatId: 'a' });
      const shot = changed.shots[1];
      if (preset.kind === 'beat') expect(shot.beats[1]).toMatchObject({ start: 1, params: preset.beat.params });
      if (preset.kind === 'palette') expect(changed.palette).toEqual(preset.palette);
      if (preset.kind === 'paper') expect(shot.paper).toBe(preset.paper);
      if (preset.kind === 'texture') expect(changed.resources.textures[shot.texture.name]).toEqual(preset.texture);
      if (preset.kind === 'curve') expect(shot.beats[0].curve).toEqual(preset.curve);
      expect(readPiece(writePiece(changed))).toEqual({ ok: true, value: changed, warnings: [] });
    }
  });
});

it('names the wrong field of a broken preset', () => {
  const reading = readPreset('{ "version": 1, "kind": "paper", "name": "Mine", "paper": "kozzo" }');
  expect(reading).toMatchObject({
    ok: false,
    errors: [{ path: ['paper'], message: expect.stringContaining('"kozo"?') }],
  });
});

describe('a preset made from a piece', () => {
  const throughFile = (content) => readPreset(writePreset({ version: 1, name: 'Mine', note: '', ...content }));

  it.each(GESTURES.map(({ name }) => name))('gives back a %s, and each of its sounds', (gesture) => {
    const fields = { gesture, seed: 4, duration: 1.5, curve: 'drift', params: { size: 0.3 } };
    const piece = createPiece({
      shots: [{ duration: 9, beats: [{ ...fields, name: 'Old', start: 2, muted: false }] }],
    });
    const reading = throughFile(captureBeat(piece.shots[0].beats[0]));
    expect(reading.warnings).toEqual([]);
    expect(applyPreset(createPiece(), reading.value, { time: 1 }).shots[0].beats).toMatchObject([
      { ...fields, name: 'Mine', start: 1 },
    ]);
    for (const cue of pieceCues(piece)) {
      const [placed] = pieceCues(applyPreset(createPiece(), throughFile(captureSound(cue)).value, { time: 3 }));
      expect(placed).toMatchObject({ voice: cue.voice, start: 3, length: expect.closeTo(cue.length), name: 'Mine' });
      expect(Object.keys(placed.params)).toEqual(expect.arrayContaining(Object.keys(cue.params)));
    }
  });

  it('keeps the variation of a beat that has no seed', () => {
    const piece = createPiece({ shots: [{ duration: 1, beats: [{ id: 'mine', gesture: 'stroke' }] }] });
    const [beat] = piece.shots[0].beats;
    const other = applyPreset(createPiece(), throughFile(captureBeat(beat)).value, { time: 0 });
    expect(streamSeed(other, other.shots[0].beats[0])).toBe(streamSeed(piece, beat));
    const twice = applyPreset(piece, throughFile(captureBeat(beat)).value, { time: 0 });
    expect(streamSeed(twice, twice.shots[0].beats[1])).toBe(streamSeed(piece, beat));
  });

  it('keeps the take of a sound that has no seed', () => {
    const piece = createPiece({ shots: [{ duration: 1 }], cues: [{ id: 'mine', voice: 'flute' }] });
    const twice = applyPreset(piece, throughFile(captureSound(pieceCues(piece)[0])).value, { time: 0.5 });
    const [original, copy] = pieceCues(twice);
    expect(streamSeed(twice, copy)).toBe(streamSeed(piece, original));
  });

  it('names no file', () => {
    const beats = [{ gesture: 'reveal', params: { source: 'logo.svg', fontFile: 'a.ttf', bleed: 0.2 } }];
    expect(captureBeat(createPiece({ shots: [{ duration: 1, beats }] }).shots[0].beats[0]).beat.params).toEqual({
      bleed: 0.2,
    });
  });
});

it('never throws at a damaged preset, and can apply whatever it accepts', () => {
  const texts = files.map((name) => readFileSync(`assets/presets/${name}`, 'utf8'));
  const damage = fc.tuple(fc.constantFrom(...texts), fc.nat(400), fc.nat(6), fc.json({ maxDepth: 1 }));
  const property = fc.property(damage, ([text, at, removed, inserted]) => {
    const reading = readPreset(text.slice(0, at) + inserted + text.slice(at + removed));
    if (!reading.ok) expect(reading.errors[0].message).not.toBe('');
    else expect(readPiece(writePiece(applyPreset(createPiece(), reading.value, { time: 0 }))).ok).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
