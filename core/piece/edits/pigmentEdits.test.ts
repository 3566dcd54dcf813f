import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '../..';
import { pigmentUses } from '../pigmentUses';

const NAMES = ['Leaf', 'Leaf 2', '花青', '7', 'a.b'];
const key = (value, time) => ({ time, value });
const anyPigment = fc.constantFrom('#3f7d4e', '#1d4466', { colour: '#3f7d4e', opaque: true });

/** Each names its pigments in parameters, keys and layouts. */
const anyPiece = fc.dictionary(fc.constantFrom(...NAMES), anyPigment, { minKeys: 1 }).chain((pigments) => {
  const name = fc.constantFrom('ink', 'water', ...Object.keys(pigments));
  const beat = fc.array(name, { minLength: 6, maxLength: 6 }).map(([a, b, c, d, e, f]) => ({
    ...{ gesture: 'stroke', parent: 'all', params: { pigment: a, secondPigment: b } },
    ...{ keys: { secondPigment: [c, d].map(key) }, layouts: { tall: { pigment: e } } },
    layoutKeys: { wide: { pigment: [f].map(key) } },
  }));
  return fc.array(beat, { minLength: 1, maxLength: 3 }).map((beats) =>
    core.createPiece({
      palette: { pigments },
      layouts: { tall: { width: 90, height: 160 }, wide: { width: 320, height: 90 } },
      shots: [{ duration: 8, beats: [...beats, { id: 'all', gesture: 'group' }] }],
    }),
  );
});

/** What each mark is painted with, whatever that is called. */
const paints = ({ palette, shots }, layouts = [undefined, 'tall', 'wide']) =>
  shots[0].beats
    .filter((beat) => !core.isGroup(beat))
    .map((beat) =>
      layouts.flatMap((layout) =>
        [0, 1].flatMap((time) => {
          const { pigment, secondPigment } = core.resolveParams(core.gestureOf(beat).params, beat, time, layout);
          return [pigment, secondPigment].map((name) => core.pigmentNamed(palette, String(name)) ?? name);
        }),
      ),
    );
const namesIn = ({ shots }) => shots[0].beats.flatMap(pigmentUses).map(({ name }) => name);
const expectSound = (piece) =>
  expect(core.readPiece(core.writePiece(piece))).toEqual({ ok: true, value: piece, warnings: [] });
const holds = (property) => fc.assert(property, { seed: 17, numRuns: 30 });
const anyName = fc.constantFrom(...NAMES, 'ink', 'none', '__proto__', 'constructor', '', ' ', 'x'.repeat(101));

describe('editing pigments', () => {
  it('renames one without changing any mark, or else refuses', () => {
    holds(
      fc.property(anyPiece, anyName, (piece, to) => {
        const [from] = Object.keys(piece.palette.pigments);
        const renamed = core.renamePigment(piece, from, to);
        expect(renamed !== piece).toBe(NAMES.includes(to) && !Object.hasOwn(piece.palette.pigments, to));
        expect(paints(renamed)).toEqual(paints(piece));
        expectSound(renamed);
      }),
    );
  });

  it('removes one, and leaves its marks in ink and the others as they were', () => {
    holds(
      fc.property(anyPiece, (piece) => {
        const [name] = Object.keys(piece.palette.pigments);
        const removed = core.removePigment(piece, name);
        expect(namesIn(removed)).toEqual(namesIn(piece).filter((other) => other !== name));
        expectSound(removed);
      }),
    );
    const beats = [{ gesture: 'wash', params: { pigment: 'Leaf', secondPigment: 'Leaf' } }];
    const piece = core.createPiece({ palette: { pigments: { Leaf: '#0f0' } }, shots: [{ duration: 1, beats }] });
    const { palette, shots } = core.removePigment(piece, 'Leaf');
    expect([palette, shots[0].beats[0].params]).toEqual([
      core.createPiece().palette,
      { pigment: 'ink', secondPigment: 'none' },
    ]);
  });

  it('adds or changes one without touching a shot, and only as a file could hold it', () => {
    holds(
      fc.property(anyPiece, anyName, fc.constantFrom('#ABC', 'green'), fc.boolean(), (piece, name, colour, opaque) => {
        const changed = core.setPigment(piece, name, { colour, opaque });
        if (!NAMES.includes(name) || colour === 'green') expect(changed).toBe(piece);
        else expect(changed.palette.pigments[name]).toEqual(opaque ? { colour: '#aabbcc', opaque } : '#aabbcc');
        expect(changed.shots).toBe(piece.shots);
        expectSound(changed);
      }),
    );
  });

  it('gives own colours only to a gesture that has them', () => {
    const owning = (gesture) => core.setParam({ params: {} }, core.gestureOf({ gesture }).params, 'pigment', 'own');
    expect(['stroke', 'reveal'].map(owning)).toEqual([{ params: {} }, { params: { pigment: 'own' } }]);
  });
});

describe('pigments go with their marks', () => {
  const throughFile = (content) =>
    core.readPreset(core.writePreset({ version: 1, name: 'Mine', note: '', ...content })).value;
  const copied = (piece) => core.readClipping(JSON.stringify(core.copyItems(piece, ['all']))).value;
  const ways = {
    clipboard: (from, into) => core.pasteClipping(into, copied(from), 0),
    'group preset': (from, into) => core.applyPreset(into, throughFile(core.captureGroup(from, 'all')), { time: 0 }),
    'beat presets': (from, into) =>
      from.shots[0].beats
        .filter((beat) => !core.isGroup(beat))
        .reduce((piece, beat) => core.applyPreset(piece, throughFile(core.captureBeat(beat, from)), { time: 0 }), into),
  };

  it.each(Object.entries(ways))('by the %s, and recolour nothing where names clash', (way, carry) => {
    const layouts = way === 'clipboard' ? undefined : [undefined];
    holds(
      fc.property(anyPiece, anyPiece, (from, into) => {
        const joined = carry(from, into);
        expect(paints(joined, layouts)).toEqual([...paints(into, layouts), ...paints(from, layouts)]);
        expect(joined.palette.pigments).toMatchObject(into.palette.pigments);
        expect(carry(from, joined).palette).toEqual(joined.palette);
        expect(carry(from, from).palette).toBe(from.palette);
        expectSound(joined);
      }),
    );
  });

  it.each(Object.entries(ways))('by the %s, which adds nothing to a piece whose palette is full', (_, carry) => {
    const names = Array.from({ length: core.LIMITS.pigments }, (_, index) => [`P${index}`, '#000']);
    const full = core.createPiece({ palette: { pigments: Object.fromEntries(names) } });
    const beats = [
      { gesture: 'blot', parent: 'all', params: { pigment: 'Leaf' } },
      { id: 'all', gesture: 'group' },
    ];
    const from = core.createPiece({ palette: { pigments: { Leaf: '#0f0' } }, shots: [{ duration: 4, beats }] });
    expect(carry(from, full)).toBe(full);
  });

  it('under any new palette', () => {
    const palettes = core.PRESETS.filter(({ kind }) => kind === 'palette');
    holds(
      fc.property(anyPiece, fc.constantFrom(...palettes), (piece, preset) => {
        const derived = core.updatePiece(piece, { palette: core.derivePalette(piece.palette) });
        const applied = core.applyPreset(piece, preset, { time: 0 });
        for (const changed of [derived, applied, core.updatePiece(piece, { palette: undefined })])
          expect(paints(changed)).toEqual(paints(piece));
        expect(derived.palette.pigments).toEqual(piece.palette.pigments);
        expect(applied.palette).toMatchObject(preset.palette);
      }),
    );
  });
});
