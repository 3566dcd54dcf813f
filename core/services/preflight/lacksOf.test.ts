import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createPiece, formatPath, readPiece, sourceUses, translator, writePiece } from '../..';
import { Family } from '../../piece/family';
import { frameScenes } from '../../scene/frameScenes';
import { metBy } from '../../scene/pools';
import { lacksOf, moveField, scopeOf, setField, withoutUnusable } from '.';
import { anyComposition } from './anyComposition';

const t = translator('en');
/** As if every file were gone. */
const allGone = (piece) =>
  sourceUses(piece).map((use) => ({ severity: 'error', use, path: use.path, message: use.source }));
const lacks = (piece, output) => lacksOf(piece, [scopeOf(piece, { format: 'mp4', ...output })], allGone(piece), t);
const said = (piece, output = {}) => lacks(piece, output).map(({ message }) => message);
const where = (piece, output = {}) => lacks(piece, output).map(({ path }) => formatPath(path));
const withBeats = (beats, more = {}) => createPiece({ fps: 10, shots: [{ duration: 8, beats }], ...more });
const reveal = (params, more = {}) => ({ gesture: 'reveal', duration: 1, params, ...more });
const TALL = { layouts: { tall: { width: 90, height: 160 } } };
/** The marks whose water has reached a node. */
const metOf = (node) => metBy(node.placed, node.placed.start + node.age).map((placed) => node.beside(placed));

it('asks of each format only what it holds', () => {
  const piece = withBeats([reveal({ source: 'logo.png' })], { tracks: [{ source: 'song.wav' }] });
  expect(said(piece)).toEqual(['song.wav', 'logo.png']);
  for (const output of [{ format: 'wav' }, { only: 'sound' }, { isAssembled: true }, { pass: 'paper' }]) {
    expect(said(piece, output)).toEqual(['song.wav']);
  }
  for (const output of [{ format: 'gif' }, { format: 'png' }, { only: 'picture' }]) {
    expect(said(piece, output)).toEqual(['logo.png']);
  }
});

it("needs a stroke's drawing for its sound, and for a camera that follows it unseen", () => {
  const beat = { id: 'a', gesture: 'stroke', start: 4, params: { source: 'lines.svg' } };
  const following = (follow) =>
    createPiece({ shots: [{ duration: 8, camera: { params: { follow } }, beats: [beat] }] });
  expect(said(following(''), { format: 'wav' })).toEqual(['lines.svg']);
  expect(['', 'a'].map((id) => said(following(id), { format: 'png', time: 3.9 }))).toEqual([[], ['lines.svg']]);
});

it('needs nothing that is muted, hidden, overruled or only traced', () => {
  const part = (id, more = {}) => ({ id, states: [{ id, source: `${id}.png` }], ...more });
  const beats = [
    reveal({ source: 'muted.png', sorce: 1 }, { muted: true }),
    reveal({ source: 'late.png' }, { start: 9 }),
    reveal({ source: 'wide.png', text: 'Tea', fontFile: 'unused.ttf' }, { layouts: { tall: { source: 'tall.png' } } }),
    { gesture: 'puppet', params: { puppet: 'Fish' } },
  ];
  const piece = withBeats(beats, {
    ...TALL,
    resources: { puppets: { Fish: { width: 9, height: 9, parts: [part('fin', { hidden: true }), part('body')] } } },
    tracks: [{ source: 'muted.wav', muted: true }],
    reference: { source: 'traced.png' },
  });
  expect(said(piece)).toEqual(['wide.png', 'body.png']);
  expect(said(piece, { layout: 'tall' })).toEqual(['tall.png', 'body.png']);
  expect(withoutUnusable(piece, allGone(piece).slice(-2)).shots[0].beats.map(({ muted }) => !!muted)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

it('needs the pictures that a frame draws, and none of a shot that it does not show', () => {
  const tenths = (min, max) => fc.integer({ min, max }).map((count) => count / 10);
  const beat = fc.record({
    start: tenths(0, 25),
    exit: fc.constantFrom('stay', { kind: 'dissolve', after: 0, duration: 0.3 }),
  });
  const shot = fc.record({
    duration: tenths(5, 30),
    keepMarks: fc.boolean(),
    transition: fc.constantFrom('cut', 'mist'),
    beats: fc.array(beat, { maxLength: 2 }),
  });
  const property = fc.property(fc.array(shot, { minLength: 1, maxLength: 3 }), tenths(0, 90), (shots, time) => {
    const named = shots.map((each, index) => ({
      ...each,
      beats: each.beats.map((more, at) => reveal({ source: `${index}-${at}` }, more)),
    }));
    const piece = createPiece({ shots: named });
    const nodes = frameScenes(piece, { time, width: 16, height: 9 }).flatMap((scene) => scene.nodes);
    const marks = nodes.flatMap((node) => [node, ...metOf(node)]);
    const drawn = new Set(marks.map(({ beat }) => beat.params.source));
    const needed = said(piece, { format: 'png', time });
    expect(needed).toEqual(expect.arrayContaining([...drawn]));
    const isPlain = shots.every(
      ({ transition, beats }) => transition === 'cut' && beats.every(({ exit }) => exit === 'stay'),
    );
    if (isPlain) expect(new Set(needed)).toEqual(drawn);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it('names a texture, a puppet and a beat to follow that are not there, and a value that was set aside', () => {
  const beats = [
    { gesture: 'texture', params: { texture: 'Oak' } },
    { gesture: 'puppet', params: { puppet: 'Carp', amplitude: 'much' } },
  ];
  const camera = { layouts: { tall: { follow: 'ghost' } } };
  const saved = writePiece(
    createPiece({ ...TALL, version: 1, shots: [{ duration: 4, texture: 'Silk', camera, beats }] }),
  );
  const piece = readPiece(saved).value;
  const holding = (...names) => names.map((name) => expect.stringContaining(name));
  expect(said(piece, { layout: 'tall' })).toEqual(holding('"Silk"', '"Oak"', '"Carp"', '"ghost"', 'params.amplitude'));
  expect(said(piece)).toHaveLength(4);
  expect(said(piece, { format: 'wav' })).toEqual(holding('"Oak"'));
});

it('stops for a stem that solo has silenced, in the mix or alone, and for a muted one only alone', () => {
  const withMix = (mix) => withBeats([{ gesture: 'seal' }], { mix, cues: [{ voice: 'wind' }] });
  const soloed = withMix({ textures: { solo: true } });
  const silent = ['the stem "Melody" is silent, because "Sound textures" is on solo'];
  expect(said(soloed)).toEqual(silent);
  expect(said(soloed, { format: 'wav', stem: 'melody' })).toEqual(silent);
  expect(said(soloed, { format: 'wav', stem: 'textures' })).toEqual([]);
  expect(said(soloed, { format: 'gif' })).toEqual([]);
  expect(said(setField(soloed, lacks(soloed, {})[0].path))).toEqual([]);
  const muted = withMix({ melody: { muted: true } });
  expect(said(muted)).toEqual([]);
  expect(said(muted, { format: 'wav', stem: 'melody' })).toEqual(['the stem "Melody" is muted']);
});

it.each([
  [{ durration: 3 }, 'duration'],
  [{ strat: 1 }, 'start'],
  [{ Muted: true }, 'muted'],
  [{ params: { font_file: '' } }, 'params.fontFile'],
  [{ params: { szie: 0.3 } }, 'params.size'],
  [{ text: 'Tea' }, 'params.text'],
  [{ params: { duration: 3 } }, 'duration'],
  [{ gesture: 'puppet', params: { puppet: 'Fish', duration: 3 } }, 'duration'],
  [{ gesture: 'puppet', params: { puppet: 'Fish', 'neck.trun': 3 } }, 'params.neck.turn'],
  [{ layouts: { tal: { x: 0.2 } } }, 'layouts.tall'],
  [{ gesture: 'seal', cues: { gnog: { muted: true } } }, 'cues.gong'],
])('stops for the misspelt or misplaced key in %j, and can mend it', (fields, meant) => {
  const Fish = { width: 9, height: 9, bones: [{ id: 'neck', from: [0, 0], to: [5, 5] }] };
  const piece = withBeats([{ gesture: 'reveal', ...fields }], { ...TALL, resources: { puppets: { Fish } } });
  const found = lacks(piece, { format: 'wav' });
  expect(found.map((lack) => formatPath(lack.meant))).toEqual([`shots[0].beats[0].${meant}`]);
  const mended = moveField(piece, found[0].path, found[0].meant);
  const valueAt = (root, path) => path.reduce((holder, step) => holder[step], root);
  expect(valueAt(mended, found[0].meant)).toEqual(valueAt(piece, found[0].path));
  expect(where(mended)).toEqual([]);
});

it('lets the author keep keys of their own', () => {
  const own = { _duration: 3, $comment: '', '//': '', author: 'Li', z: 1, client: { id: 1 }, layouts: { poster: {} } };
  expect(where(withBeats([reveal({}, own)], { ...TALL, license: 'CC0' }))).toEqual([]);
});

it('needs the file of every mark and matte that a frame draws or measures, and of nothing muted', () => {
  const marksIn = (node) => [
    node,
    ...metOf(node),
    ...lineOf(node).flatMap(({ matte }) => matte?.flatMap(marksIn) ?? []),
  ];
  const lineOf = (node) =>
    node.parent && node.placed !== node.placed.matteRoot ? [node, ...lineOf(node.parent)] : [node];
  const boxed = ({ children }) => children.flatMap((child) => (child.isLeftOut ? [] : [child, ...boxed(child)]));
  const check = (piece, layout, frame) => {
    const time = frame / 10;
    const nodes = frameScenes(piece, { time, layout, width: 16, height: 9 }).flatMap((scene) => scene.nodes);
    const leaving = nodes.flatMap(lineOf).filter(({ gone }) => gone);
    const read = [...nodes.flatMap(marksIn), ...leaving.flatMap(({ placed }) => boxed(placed))];
    const needed = said(piece, { format: 'png', time, layout });
    expect(needed).toEqual(expect.arrayContaining(read.flatMap(({ plan }) => plan.beat.params.source ?? [])));
    for (const shot of piece.shots.filter(({ camera }) => !camera.params.follow)) {
      const muted = shot.beats.filter((beat) => Family.of(shot).inherits(beat, 'muted'));
      expect(muted.filter(({ params }) => needed.includes(params.source))).toEqual([]);
    }
  };
  fc.assert(fc.property(anyComposition, fc.constantFrom(undefined, 'tall'), fc.nat(79), check), {
    seed: 16,
    numRuns: 40,
  });
});

it("stops for a missing group or matte, and for a matte's file, only where they show", () => {
  const at = (beats, time) => where(withBeats(beats), { format: 'png', time });
  const orphans = [reveal({}, { start: 2, parent: 'ghost' }), reveal({}, { start: 4, matte: 'ghost' })];
  expect([1, 3, 5].map((time) => at(orphans, time).join())).toEqual([
    '',
    'shots[0].beats[0].parent',
    'shots[0].beats[0].parent,shots[0].beats[1].matte',
  ]);
  const masked = (more = {}) => [
    reveal({ source: 'mask.png' }, { id: 'm' }),
    reveal({}, { start: 2, matte: 'm', ...more }),
  ];
  expect([at(masked(), 1), at(masked(), 3), at(masked({ muted: true }), 3)]).toEqual([
    [],
    ['shots[0].beats[0].params.source'],
    [],
  ]);
  const followed = [reveal({}, { id: 'a', muted: true, parent: 'ghost' })];
  const following = createPiece({ shots: [{ duration: 4, camera: { params: { follow: 'a' } }, beats: followed }] });
  expect(where(following)).toEqual(['shots[0].beats[0].parent']);
});

it('needs nothing of a muted group for its sound, and minds no misspelling in it', () => {
  const stroke = { gesture: 'stroke', parent: 'g', strat: 1, params: { source: 'lines.svg' } };
  const lacking = (muted) => said(withBeats([{ id: 'g', gesture: 'group', muted }, stroke]), { format: 'wav' });
  expect([false, true].map((muted) => lacking(muted).length)).toEqual([2, 0]);
});

it('stops for a pigment that the palette lacks, only where it is drawn', () => {
  const keys = (value) => ({ pigment: [{ time: 0, value }] });
  const beats = [
    reveal({ pigment: 'acent' }, { start: 4 }),
    reveal({ pigment: 'overruled' }, { keys: keys('keyed'), layoutKeys: { tall: keys('tall') } }),
    reveal({ pigment: 'muted' }, { muted: true }),
  ];
  const piece = withBeats(beats, TALL);
  expect(where(piece)).toEqual(['shots[0].beats[0].params.pigment', 'shots[0].beats[1].keys.pigment[0].value']);
  expect(where(piece, { format: 'png', time: 1, layout: 'tall' })).toEqual([
    'shots[0].beats[1].layoutKeys.tall.pigment[0].value',
  ]);
  expect(where(piece, { format: 'wav' })).toEqual([]);
  expect(lacks(piece, {})[0].meantValue).toBe('accent');
});
