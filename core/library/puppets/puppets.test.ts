import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../..';
import { freshRigId, rigSchema } from '../../entries/puppets';
import { captureBeat } from '../../services/presets';
import { stillKey } from '../../services/storyboard';

const state = (id) => ({ id, source: `${id}.png` });
const RIG = rigSchema.parse({
  width: 400,
  height: 200,
  parts: [{ id: 'face', states: [state('calm'), state('glad')] }],
  bones: [{ id: 'neck', from: [0, 0], to: [50, 0] }],
  brushes: [{ id: 'fin' }],
});
const key = (time, value) => ({ time, value });
const KEYS = { 'neck.turn': [key(0, 0), key(1, 30)], 'face.state': [key(0, 'calm'), key(1, 'glad')] };
const BEAT = { id: 'swim', gesture: 'puppet', params: { puppet: 'Fish', x: 0.3, 'fin.x': 90 }, keys: KEYS };

const fileOf = (beat, puppets = { Fish: RIG }) =>
  JSON.stringify({ version: 1, resources: puppets ? { puppets } : undefined, shots: [{ duration: 4, beats: [beat] }] });
const said = ({ errors, warnings }) => (errors ?? warnings).map((problem) => core.formatProblem('a', problem));
const beatOf = (piece) => piece.shots[0].beats[0];
const PIECE = core.readPiece(fileOf(BEAT)).value;

describe("reading a puppet's beat", () => {
  it('takes channels as parameters, and puts their keys in order', () => {
    const reading = core.readPiece(fileOf({ ...BEAT, keys: { ...KEYS, 'neck.turn': KEYS['neck.turn'].toReversed() } }));
    expect(said(reading)).toEqual([]);
    expect(beatOf(reading.value)).toMatchObject(BEAT);
  });

  it.each([
    [{ keys: { 'neck.turn': 5 } }, false, 'keys.neck.turn: expected a list, found 5'],
    [{ keys: { 'face.state': [key(0, 'gled')] } }, false, 'did you mean "glad"?'],
    [{ params: { puppet: 'Fish', x: 'left' } }, false, 'params.x: expected a number'],
    [{ keys: { 'neck.trun': [] } }, true, 'unknown key, kept but unused; did you mean "neck.turn"?'],
    [{ params: { puppet: 'Carp' }, keys: {} }, true, 'resources.puppets has none named "Carp"'],
  ])('names what is wrong with %j', (fields, opens, message) => {
    const reading = core.readPiece(fileOf({ ...BEAT, ...fields }));
    expect([reading.ok, said(reading)]).toEqual([opens, [expect.stringContaining(message)]]);
  });

  it('opens whatever a release without the gesture stored in one, and keeps it through a save', () => {
    const names = fc.constantFrom('x', 'size', 'path', 'puppet', 'rig', 'amplitude', 'a.turn');
    const held = fc.dictionary(names, fc.jsonValue({ maxDepth: 2, stringUnit: 'grapheme-ascii' }), { maxKeys: 3 });
    const beats = fc.record({ params: held, keys: held, layouts: fc.dictionary(fc.constant('tall'), held) });
    const check = (fields) => {
      const file = fileOf({ gesture: 'puppet', ...fields }, null);
      const [stored, first] = [beatOf(JSON.parse(file)), core.readPiece(file)];
      const saved = beatOf(core.readPiece(core.writePiece(first.value)).value);
      for (const field of ['params', 'keys']) {
        for (const [name, value] of Object.entries(stored[field])) {
          expect(name in saved[field] ? saved[field][name] : saved.setAside[`${field}.${name}`]).toEqual(value);
        }
      }
      expect(core.lastKeyTime(saved)).toBeGreaterThanOrEqual(0);
    };
    fc.assert(fc.property(beats, check), { seed: 8, numRuns: 150 });
  });
});

describe("editing a piece's puppets", () => {
  const reopened = (piece) => said(core.readPiece(core.writePiece(piece)));

  it('drops the values and keys of controls and states that are gone, and holds the rest in range', () => {
    const parts = [{ ...RIG.parts[0], states: [RIG.parts[0].states[0], { ...RIG.parts[0].states[1], id: 'sad' }] }];
    const edited = core.updateResource(PIECE, 'puppets', 'Fish', (rig) => ({
      ...rig,
      width: 2,
      height: 1,
      bones: [],
      parts,
    }));
    expect(beatOf(edited).keys).toEqual({ 'face.state': [key(0, 'calm')] });
    expect(beatOf(edited).params).toEqual({ ...BEAT.params, 'fin.x': 40 });
    expect(reopened(edited)).toEqual([]);
  });

  it('leaves its beats untouched by a change that keeps its controls', () => {
    expect(core.updateResource(PIECE, 'puppets', 'Fish', (rig) => ({ ...rig, detail: 2 })).shots).toBe(PIECE.shots);
  });

  it('takes its beats along when renamed, and leaves them bare when removed', () => {
    const renamed = core.renameResource(PIECE, 'puppets', 'Fish', '鱼');
    expect(core.beatsUsing(renamed, 'puppets', '鱼')).toMatchObject([{ id: 'swim', keys: KEYS }]);
    const removed = core.removeResource(renamed, 'puppets', '鱼');
    expect([removed.resources, beatOf(removed).params, beatOf(removed).keys]).toEqual([
      undefined,
      { x: 0.3 },
      undefined,
    ]);
  });

  it("keeps the channels that a beat's new puppet has too", () => {
    const two = core.setResource(PIECE, 'puppets', 'Eel', { ...RIG, parts: [], brushes: [] });
    const recast = core.updateBeat(two, 'swim', ({ params }) => ({ params: { ...params, puppet: 'Eel' } }));
    expect(beatOf(recast).keys).toEqual({ 'neck.turn': KEYS['neck.turn'] });
    expect(reopened(recast)).toEqual([]);
  });

  it('adds none past the limit', () => {
    const names = Array.from({ length: core.resourceKind('puppets').limit + 1 }, (_, index) => `P${index}`);
    const full = names.reduce((piece, name) => core.setResource(piece, 'puppets', name, RIG), core.createPiece());
    expect(Object.keys(core.resourcesOf(full, 'puppets'))).toEqual(names.slice(0, -1));
  });

  it('gives any name a free and valid id', () => {
    const check = (names) => {
      const add = (rig, name) => ({ ...rig, brushes: [...rig.brushes, { id: freshRigId(rig, name) }] });
      expect(rigSchema.safeParse([...names, ...names].reduce(add, RIG)).error).toBeUndefined();
    };
    fc.assert(fc.property(fc.array(fc.string({ unit: 'grapheme', maxLength: 120, size: 'max' })), check), { seed: 8 });
  });
});

describe('a puppet beyond its piece', () => {
  const clipping = core.readClipping(JSON.stringify(core.copyItems(PIECE, ['swim']))).value;

  it('is shared by a copy of its beat in the same piece', () => {
    const pasted = core.pasteClipping(PIECE, clipping, 1);
    expect([pasted.resources, core.beatsUsing(pasted, 'puppets', 'Fish').length]).toEqual([PIECE.resources, 2]);
  });

  it('travels with its pictures, and spares another of its name', () => {
    expect(core.clippingSources(clipping).map(({ source }) => source)).toEqual(['calm.png', 'glad.png']);
    const other = core.setResource(core.createPiece(), 'puppets', 'Fish', { ...RIG, bones: [] });
    const pasted = core.pasteClipping(other, core.relinkClipping(clipping, new Map([['calm.png', 'calm-2.png']])), 0);
    expect(beatOf(pasted)).toMatchObject({ params: { puppet: 'Fish 2' }, keys: KEYS });
    expect(core.resourceNamed(pasted, 'puppets', 'Fish').bones).toEqual([]);
    expect(core.resourceNamed(pasted, 'puppets', 'Fish 2').parts[0].states[0].source).toBe('calm-2.png');
  });

  it('is refused from the clipboard with a wrong key', () => {
    const beats = [{ ...clipping.beats[0], keys: { 'neck.turn': [key(0, 'far')] } }];
    expect(core.readClipping(JSON.stringify({ ...clipping, beats })).ok).toBe(false);
  });

  it('stays out of a preset', () => {
    const { params, keys } = captureBeat(beatOf(PIECE), PIECE).beat;
    expect([params, keys]).toEqual([{ x: 0.3 }, undefined]);
  });

  it('dates a still when its rig changes', () => {
    const edited = core.updateResource(PIECE, 'puppets', 'Fish', (rig) => ({ ...rig, width: 300 }));
    expect(stillKey({ piece: edited, time: 1 })).not.toBe(stillKey({ piece: PIECE, time: 1 }));
  });
});
