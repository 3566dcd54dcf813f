import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resourceKind } from '../../piece/declarations';
import { freeResourceName, removeResource, renameResource, setResource } from '../../piece/edits/resourceEdits';
import { createPiece, readPiece } from '../../piece/readPiece';
import { resourceNamed, resourcesOf, resourceUses } from '../../piece/resources';
import { writePiece } from '../../piece/writePiece';
import { copyItems } from '../../services/editing/items/clipping';
import { pasteClipping } from '../../services/editing/items/pasteClipping';
import { applyPreset } from '../../services/presets/applyPreset';
import { captureBeat } from '../../services/presets/capturePreset';
import { createTexture } from './settings';
import { paperShot, setShotTexture } from './textureEdits';

const [SILK, OAK] = ['weave', 'wood'].map((kind) => createTexture({ kind }));
const BEAT = { id: 'b', gesture: 'texture', params: { texture: 'Silk' }, layouts: { tall: { texture: 'Oak' } } };
const piece = createPiece({
  resources: { textures: { Silk: { kind: 'weave' }, Oak: { kind: 'wood' } } },
  shots: [{ id: 'a', duration: 5, texture: 'Silk', beats: [BEAT] }],
});
const usedNames = (of) => resourceUses(of, 'textures').map(({ name }) => name);

describe('reading', () => {
  it('fills in a texture named alone', () => {
    expect(piece.shots[0].texture).toEqual({ name: 'Silk', size: 1, rotation: 0, x: 0.5, y: 0.5, colour: 1 });
    expect(resourceNamed(piece, 'textures', 'Silk')).toEqual(SILK);
  });

  it('warns of a name that the table lacks, even one that every object has', () => {
    expect(readPiece('{ "version": 1, "shots": [{ "duration": 1, "texture": "toString" }] }')).toMatchObject({
      ok: true,
      warnings: [{ path: ['shots', 0, 'texture', 'name'], message: expect.stringContaining('"toString"') }],
    });
  });

  it('names a wrong setting, and keeps resources of other kinds', () => {
    const wrong = { textures: { a: { kind: 'weave', params: { density: 1e6 } } } };
    expect(() => createPiece({ resources: wrong })).toThrow('resources.textures.a.params.density');
    const withRigs = setResource(createPiece({ resources: { rigs: { hero: 1 } } }), 'textures', 'Oak', OAK);
    expect(removeResource(withRigs, 'textures', 'Oak').resources).toEqual({ rigs: { hero: 1 } });
  });
});

describe('edits', () => {
  it('change nothing when given the same, a wrong value or a name that is taken', () => {
    expect(setResource(piece, 'textures', 'Silk', SILK)).toBe(piece);
    expect(setResource(piece, 'textures', 'Silk', { ...SILK, palette: [] })).toBe(piece);
    expect(renameResource(piece, 'textures', 'Silk', 'Oak')).toBe(piece);
    expect(setShotTexture(piece, 'a', { size: -1 })).toBe(piece);
  });

  it('take shots, beats and layouts along', () => {
    expect(usedNames(renameResource(piece, 'textures', 'Silk', '绢'))).toEqual(['绢', '绢', 'Oak']);
    const [shot] = removeResource(piece, 'textures', 'Silk').shots;
    expect([shot.texture, shot.beats[0].params]).toEqual([undefined, {}]);
  });

  it('stop at the limit', () => {
    const textures = Object.fromEntries(
      Array.from({ length: resourceKind('textures').limit }, (_, i) => [`t${i}`, SILK]),
    );
    const full = createPiece({ resources: { textures } });
    expect(paperShot(full, full.shots[0].id, 'Oak', OAK)).toBe(full);
  });

  it('leave a piece that reads back the same, whatever the names', () => {
    const name = fc.oneof(fc.constantFrom('Silk', 'Oak', '__proto__', 'constructor', '7', ' '), fc.string());
    const step = fc.tuple(fc.nat(3), name, name);
    const property = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
      const result = steps.reduce(
        (now, [kind, a, b]) =>
          [
            setResource(now, 'textures', freeResourceName(now, 'textures', a), OAK),
            renameResource(now, 'textures', a, b),
            removeResource(now, 'textures', a),
            paperShot(now, 'a', a, { ...SILK, seed: b.length }),
          ][kind],
        piece,
      );
      expect(readPiece(writePiece(result))).toEqual({ ok: true, value: result, warnings: [] });
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  });
});

describe('a texture travels', () => {
  const other = createPiece({ resources: { textures: { Silk: { kind: 'crackle' }, Plank: { kind: 'wood' } } } });

  it('with a pasted shot, sparing a namesake and sharing a twin', () => {
    const pasted = pasteClipping(other, copyItems(piece, ['a']), 0);
    expect(usedNames(pasted)).toEqual(['Silk 2', 'Silk 2', 'Plank']);
    expect(resourcesOf(pasted, 'textures')).toEqual({ ...resourcesOf(other, 'textures'), 'Silk 2': SILK });
  });

  it('with the preset of a beat', () => {
    const applied = applyPreset(other, captureBeat(piece.shots[0].beats[0], piece), { time: 0 });
    expect(resourceNamed(applied, 'textures', applied.shots[0].beats[0].params.texture)).toEqual(SILK);
  });
});
