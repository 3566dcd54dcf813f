import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { createPiece, pieceDuration, readPiece, Sources } from '../..';
import { markRequest } from '../../engine/baking/requests';
import { withGrid } from '../../engine/painting/sheetGrid';
import { findGesture } from '../../library/gestures/registry';
import { paintOf } from '../../materials/pigment/paints';
import { frameScenes } from '../../scene/frameScenes';
import { metBy } from '../../scene/pools';
import { gatherPiece } from '../../scene/shotPlan';
import { excerptOf, extentOf, packedSources, packGathered } from '.';

const SIZE = { width: 160, height: 90 };
const NOTED = { aside: 'SECRET aside' };
const key = (time, value) => ({ time, value, ease: { bezier: [0.2, 0, 0.8, 1], ...NOTED }, ...NOTED });
const named = (name) => ({ id: `SECRET-${name}`, name: `SECRET ${name}`, ...NOTED });
const beat = (name, gesture, fields) => ({ ...named(name), notes: 'SECRET note', gesture, ...fields });
const state = (name) => ({ ...named(name), source: `../SECRET/${name}.png` });

const rig = {
  ...{ width: 100, height: 80, ...NOTED },
  parts: [
    { ...named('body'), turn: 20, scale: 0.5, flipped: true, states: [state('open'), state('shut')] },
    { ...named('sketch'), hidden: true, states: [state('rough'), state('rougher')] },
  ],
  bones: [{ ...named('neck'), from: [10, 10], to: [50, 50], part: 'SECRET-body' }],
  brushes: [{ ...named('hair'), parts: ['SECRET-body'], dabs: [{ at: [9, 9], radii: [5, 5], ...NOTED }] }],
  tails: [{ ...named('tail'), line: [0, 50].map((at) => [at, at]) }],
};
const PIECE = createPiece({
  ...{ $schema: '/home/SECRET/schema.json', brief: 'SECRET brief', thesis: 'SECRET thesis', ...NOTED },
  palette: {
    ...NOTED,
    pigments: { SECRET: '#3f7d4e', 'SECRET white': { colour: '#fff', opaque: true, ...NOTED }, 'SECRET spare': '#001' },
  },
  layouts: { SECRET: SIZE, 'SECRET other': SIZE },
  reference: { source: 'SECRET.jpg' },
  dismissedRemarks: ['SECRET remark'],
  deliveries: [{ name: 'SECRET set' }],
  markers: [{ time: 1, name: 'SECRET marker' }],
  tracks: [{ source: 'SECRET.wav' }],
  cues: [{ voice: 'gong', name: 'SECRET cue' }],
  ending: { kind: 'dissolve', duration: 3, ...NOTED },
  resources: {
    textures: { SECRET: { kind: 'weave', params: NOTED, ...NOTED }, 'SECRET spare': { kind: 'wood' } },
    puppets: { SECRET: rig, 'SECRET spare': rig },
  },
  shots: [
    { ...named('one'), duration: 1.1, beats: [beat('early', 'reveal', { params: { text: 'Early' } })] },
    {
      ...named('two'),
      duration: 4,
      texture: { name: 'SECRET', ...NOTED },
      wet: { seconds: 6, tilt: 0.5, ...NOTED },
      transition: { kind: 'mist', duration: 1, ...NOTED },
      camera: { params: { follow: 'SECRET-guide', push: 0.1, ...NOTED }, ...NOTED },
      beats: [
        beat('hills', 'ridges', {
          start: 3,
          params: { pigment: 'SECRET white' },
          layouts: { SECRET: { pigment: 'SECRET lost' } },
        }),
        beat('wet', 'blot', { duration: 0.5, exit: { kind: 'dissolve', after: 0, duration: 0.1, ...NOTED } }),
        beat('logo', 'reveal', {
          start: 0.3,
          params: { source: 'SECRET.svg', text: 'SECRET words', font: 'SECRET Sans', ...NOTED },
          layouts: { SECRET: { source: 'SECRET-tall.svg', x: 0.3 }, 'SECRET other': { source: 'other.svg' } },
          keys: { pigment: [key(0, 'SECRET'), key(1, 'accent')], y: [key(0, 0.2), key(1, 0.6)], ...NOTED },
        }),
        beat('guide', 'stroke', { muted: true, params: { source: 'guide.svg' } }),
        beat('muted', 'reveal', { muted: true, params: { text: 'SECRET price', fontFile: 'muted.ttf' } }),
        beat('late', 'reveal', { start: 5, params: { text: 'SECRET ending' } }),
      ],
    },
    {
      ...named('three'),
      duration: 2,
      keepMarks: true,
      texture: 'SECRET',
      transition: { kind: 'dissolve', duration: 2 },
      beats: [
        beat('fish', 'puppet', {
          params: { puppet: 'SECRET', 'SECRET-neck.repeats': true, 'SECRET-sketch.state': 'SECRET-rough' },
          layouts: { SECRET: { 'SECRET-hair.x': 4 }, 'SECRET other': { size: 4 } },
          keys: { 'SECRET-neck.turn': [key(0, 0), key(0.5, 30)], 'SECRET-body.state': [key(1, 'SECRET-shut')] },
        }),
      ],
    },
    { duration: 2, transition: 'flood', beats: [beat('last', 'reveal', { params: { text: 'Last' } })] },
  ],
});
const EXAMPLES = readdirSync('assets/examples')
  .filter((name) => name.endsWith('.moyun'))
  .map((name) => readPiece(readFileSync(`assets/examples/${name}`)).value);

function carried(piece, view, from, to) {
  const excerpt = excerptOf(piece, view, extentOf(piece, view, from, to));
  return { ...excerpt, piece: JSON.parse(JSON.stringify(excerpt.piece)) };
}

/** The marks whose water has reached a node. */
const metOf = (node) => metBy(node.placed, node.placed.start + node.age).map((placed) => node.beside(placed));

/** All that goes into drawing a frame, without the names. */
function drawing(piece, view, files?) {
  const plain = (value) => JSON.stringify(value, (name, inner) => (name === 'aside' ? undefined : inner));
  const mark = (node) => {
    const { params, gathered, ...moment } = node.moment;
    const pose = gathered?.poseOf?.(node.facts);
    const { source, font, fontFile, puppet, texture, text, pigment, secondPigment, ...values } = params;
    const paints = [pigment, secondPigment].map((name) => [paintOf(piece.palette, name), name === 'own']);
    const cut = (gathered?.rig && node.plan.gathering.baked.inputs)?.map(({ states, scale, pivots, toDrawing }) => [
      ...[scale, pivots, toDrawing],
      states.map(({ source, x, y }) => [files?.get(source) ?? source, x, y]),
    ]);
    const moved = Object.values(pose?.values ?? {}).filter(Boolean);
    const lettering = text && [text, files?.get(fontFile) ?? (fontFile || font)];
    const content = source ? (files?.get(source) ?? source) : lettering;
    return [
      node.placed.start,
      node.gesture.name,
      node.plan.paper,
      gathered?.rig ? undefined : gathered,
      values,
      paints,
      node.pool && [node.placed.wet.wetSeconds, node.placed.wet.tilt, node.placed.wet.begins],
      moment,
      content,
      cut,
      moved,
      Object.values(pose?.states ?? {})[0],
    ];
  };
  return frameScenes(piece, view)
    .map((scene) => withGrid(piece, scene, view))
    .map(({ plan, camera, grid, transition, opacity, nodes }) =>
      plain([
        ...[plan.paper, plan.paperTexture, plan.sheetSeed, plan.needsTint, camera, grid, transition, opacity],
        nodes.map((node) => [node.gone, ...[node, ...metOf(node)].map(mark)]),
      ]),
    );
}

it('draws what the piece does, in any range, layout and pass', () => {
  const share = fc.integer({ min: 0, max: 182 }).map((count) => count / 182);
  const check = (piece, layoutAt, pass, shares) => {
    const [from, time, to] = shares.sort().map((each) => each * pieceDuration(piece));
    const view = { ...SIZE, layout: Object.keys(piece.layouts ?? {})[layoutAt], pass };
    const excerpt = carried(piece, view, from, to);
    for (const at of [from, time, to]) {
      const drawn = drawing(excerpt.piece, { ...excerpt.framing, pass, time: at }, excerpt.files);
      expect(drawn).toEqual(drawing(piece, { ...view, time: at }));
    }
    expect(JSON.stringify(excerpt.piece)).not.toContain('SECRET');
  };
  const pieces = fc.oneof(fc.constant(PIECE), fc.constantFrom(...EXAMPLES));
  const passes = fc.constantFrom(undefined, 'matte', 'paper');
  fc.assert(fc.property(pieces, fc.nat(2), passes, fc.tuple(share, share, share), check), { seed: 14, numRuns: 100 });
});

it('takes no file, words or resource that its frames do not show', () => {
  const contents = (view, from, to) => {
    const { piece, files } = carried(PIECE, { ...SIZE, ...view }, from, to);
    const words = piece.shots.flatMap(({ beats }) => beats.flatMap(({ params }) => params.text ?? []));
    return [...words, ...files.values(), ...Object.values(piece.resources).flatMap(Object.keys)].join(' ');
  };
  // The camera follows the lines of guide.svg, though they do not show.
  expect(contents({}, 0, 9.1)).toBe(
    'Early Last SECRET.svg guide.svg ../SECRET/open.png ../SECRET/shut.png texture-1 puppet-1',
  );
  expect(contents({}, 0, 0.7)).toBe('Early');
  expect(contents({ layout: 'SECRET' }, 1.5, 4)).toBe('SECRET-tall.svg guide.svg texture-1');
  expect(contents({}, 7.5, 9.1)).toBe('Last');
  expect(contents({ pass: 'paper' }, 0, 9.1)).toBe('guide.svg texture-1');
});

it('packs what a gesture gathers, and gives it back exactly', async () => {
  const piece = createPiece({ shots: [{ duration: 1, beats: [{ gesture: 'seal', params: { source: 'a.png' } }] }] });
  const excerpt = carried(piece, SIZE, 0, 1);
  const gathered = { rgba: Uint8Array.of(9, 250, 3, 0, 7, 1, 255).subarray(1), deep: [Float32Array.of(0.1, -2), NaN] };
  const gather = vi.spyOn(findGesture('seal'), 'gather').mockImplementation(({ source }, ask) => ({
    live: ask.file(source, 'start', async (sources) => (await sources.bytes(source)).name[0]),
    baked: { files: [source], load: (sources) => sources.bytes(source) },
  }));
  const packs = await packGathered(excerpt, new Sources(async (name) => ({ name, ...gathered })));
  const view = { ...excerpt.framing, time: 1, sources: packedSources((name) => packs.get(name)) };
  await gatherPiece(excerpt.piece, view);
  const [node] = frameScenes(excerpt.piece, view)[0].nodes;
  gather.mockRestore();
  expect(node.facts.gathered).toBe('a');
  expect((await markRequest(node.plan).message('full')).input.gathered).toEqual({ name: 'a.png', ...gathered });
});
