import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  addGroup,
  applyPreset,
  captureBeat,
  captureGroup,
  captureSound,
  createPiece,
  centreOf,
  GESTURES,
  pieceCues,
  PRESETS,
  readPiece,
  readPreset,
  SceneNode,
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
      shots: [{ duration: 2 }, { duration: 9, beats: [{ id: 'a', gesture: 'seal' }] }],
    });
    for (const preset of PRESETS) {
      const changed = applyPreset(piece, preset, { time: 3, beatId: 'a' });
      const shot = changed.shots[1];
      if (preset.kind === 'beat') expect(shot.beats[1]).toMatchObject({ start: 1, params: preset.beat.params });
      if (preset.kind === 'group') expect(shot.beats).toHaveLength(1 + preset.beats.length);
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

describe('a group as a preset', () => {
  const { texture } = PRESETS.find(({ kind }) => kind === 'texture');
  const piece = createPiece({
    resources: { textures: { used: texture, unused: texture } },
    shots: [
      {
        duration: 9,
        beats: [
          { id: 'a', gesture: 'seal', parent: 'g', matte: 'b', start: 2, params: { x: 0.2, size: 0.1 } },
          { id: 'b', gesture: 'reveal', parent: 'g', start: 3, params: { x: 0.4, size: 0.1, source: 'logo.svg' } },
          { id: 'c', gesture: 'texture', parent: 'g', matte: 'out', start: 2, params: { texture: 'used' } },
          { id: 'g', gesture: 'group', name: 'Old', params: { rotation: 20, pivotX: -0.2 } },
          { id: 'out', gesture: 'blot' },
        ],
      },
    ],
  });
  const fileOf = (content) => writePreset({ version: 1, name: 'Mine', note: '', ...content });
  const saved = () => readPreset(fileOf(captureGroup(piece, 'g'))).value;

  it('keeps its beats, their looks, their mattes among themselves and their resources, but no file', () => {
    expect(Object.keys(saved().resources.textures)).toEqual(['used']);
    expect(fileOf(saved())).not.toMatch(/logo\.svg|"out"/);
    const twice = applyPreset(piece, saved(), { time: 1 });
    const [a, b, c, g] = twice.shots[0].beats.slice(5);
    expect([a, b, g]).toMatchObject([
      { parent: g.id, matte: b.id, start: 1 },
      { start: 2 },
      { name: 'Mine', start: 1 },
    ]);
    expect(streamSeed(twice, c)).toBe(streamSeed(piece, piece.shots[0].beats[2]));
    expect(applyPreset(createPiece(), saved(), { time: 0 }).resources.textures).toEqual({ used: texture });
  });

  it('lands where it is dropped, and keeps its shape in frames of other shapes', () => {
    const preset = PRESETS.find(({ id }) => id === 'group/plum-branch');
    const boundsIn = (layout, width, height) => {
      const blank = createPiece({ width: 1000, height: 1000, layouts: { other: { width, height } } });
      const added = addGroup(blank, blank.shots[0].id, preset, { params: { x: 0.75, y: 0.25 } });
      const [shot] = added.shots;
      const group = shot.beats.at(-1);
      return SceneNode.of(added, shot, group, { width, height, layout }, group.duration).bounds;
    };
    const all = [boundsIn(undefined, 1000, 1000), boundsIn('other', 2000, 1000), boundsIn('other', 1000, 2000)];
    const near = (values) => values.map((value) => expect.closeTo(value, 3));
    expect(all.map(centreOf)).toEqual([near([0.25, -0.25]), near([0.5, -0.25]), near([0.25, -0.5])]);
    const sides = all.map(([left, top, right, bottom]) => [right - left, bottom - top]);
    expect(sides).toEqual(sides.map(() => near(sides[0])));
  });

  it('is refused with a cycle, or with no one group round it', () => {
    const errorOf = (beats) => readPreset(fileOf({ kind: 'group', beats })).errors[0];
    expect(errorOf([{ id: 'g', gesture: 'group', parent: 'g' }])).toMatchObject({ path: ['beats', 0, 'parent'] });
    expect(errorOf([{ gesture: 'seal' }]).message).toContain('one group');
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
