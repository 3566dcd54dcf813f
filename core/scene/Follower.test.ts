import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as core from '..';
import { inEnglish } from '../basics/i18n/english';
import { loudnessOfSamples } from '../engine/sound/tracks/measureLoudness';
import { SAMPLE_RATE } from '../engine/sound/units';
import { brokenReferences } from '../piece/brokenReferences';
import { excerptOf, extentOf } from '../services/excerpt';
import { neededFields } from '../services/preflight/neededFields';
import { stillOf } from '../services/storyboard/stills';
import { frameScenes } from './frameScenes';

/** Six seconds of silence, but for a short burst at each of `times`. */
function clicks(times: number[], levels = times.map(() => 0.5)) {
  const samples = new Float32Array(6 * SAMPLE_RATE);
  for (const [index, time] of times.entries())
    for (let i = 0; i < 96; i++) samples[Math.round(time * SAMPLE_RATE) + i] = levels[index] * Math.sin(i);
  return loudnessOfSamples([samples]);
}

const CLICKS = [1, 2.51, 4.29];
const heard = clicks(CLICKS);
const sources = new core.Sources(null, () => heard);
const FRAME = { width: 160, height: 90, sources };
const follow = (amount = 0.2, more = {}) => ({ track: 'song', amount, ...more });
const seal = (more = {}) => ({
  id: 'a',
  gesture: 'seal',
  duration: 0.2,
  params: { size: 0.3 },
  follows: { size: follow() },
  ...more,
});

async function pieceOf(beats = [seal()], track = {}, before = []) {
  const tracks = [{ id: 'song', source: 'song.wav', ...track }];
  const piece = core.createPiece({ tracks, shots: [...before, { duration: 9, beats }] });
  await core.gatherPiece(piece, FRAME);
  return piece;
}
const nodeAt = (piece, time, frame = FRAME) => frameScenes(piece, { ...frame, time })[0].nodes[0];
const sizes = (piece) => Array.from({ length: 270 }, (_, frame) => nodeAt(piece, frame / 30)?.facts.params.size ?? 0.3);
const peaks = (piece) => sizes(piece).flatMap((size, frame, all) => (size > 0.4 && size > all[frame - 1] ? frame : []));

describe('loudness', () => {
  it('is measured against the loud parts, whatever their level and despite one crash', async () => {
    const times = Array.from({ length: 12 }, (_, index) => 0.1 + index / 2);
    const levels = times.map((_, index) => (index === 3 ? 1 : index === 5 ? 0.05 : 0.1));
    const steps = await clicks(times, levels);
    expect([0, 3, 5].map((index) => Math.round(steps[20 + 100 * index] / 25.5))).toEqual([10, 10, 5]);
    expect(Math.max(...(await clicks([1], [0.0001])))).toBeLessThan(10);
    expect(Math.max(...(await clicks([1], [NaN])))).toBe(0);
  });
});

describe('a value that follows a track', () => {
  it('peaks on the frame of each click, and falls back within its release', async () => {
    const piece = await pieceOf([seal()], { muted: true });
    expect(peaks(piece)).toEqual([30, 75, 129]);
    const fall = sizes(piece).slice(29, 40);
    expect([fall[0], fall[1], fall[10]]).toEqual([0.3, 0.5, 0.3]);
    for (let frame = 2; frame < 9; frame++) expect(fall[frame]).toBeLessThan(fall[frame - 1]);
  });

  it('stays in time as the beat, the shots and the track are retimed', async () => {
    const piece = await pieceOf([seal()], {}, [{ id: 'first', duration: 0.1 }]);
    expect(peaks(piece)).toEqual([30, 75, 129]);
    const frames = fc.integer({ min: 1, max: 20 });
    fc.assert(
      fc.property(frames, frames, frames, frames, (shot, beat, start, trim) => {
        const changes = { start: (40 + start) / 30, trim: trim / 30, duration: 3 };
        const moved = core.updateTrack(core.updateShot(piece, 'first', { duration: shot / 30 }), 'song', changes);
        for (const each of [moved, core.updateBeat(moved, 'a', { start: beat / 30 })])
          expect(peaks(each)).toEqual([30, 75].map((frame) => frame + 40 + start - trim));
      }),
      { seed: 3, numRuns: 8 },
    );
  });

  it('keeps within its range, and is added to its keys', async () => {
    const keys = { strength: [0, 2].map((time) => ({ time, value: time / 2 })) };
    const piece = await pieceOf([seal({ keys, follows: { strength: follow(0.25), size: follow(-9) } })]);
    expect(nodeAt(piece, 1).facts.params).toMatchObject({ size: 0.001, strength: expect.closeTo(0.75) });
  });

  it('unsettles its mark, or the marks of its group, until the track is over', async () => {
    const grouped = [
      { id: 'g', gesture: 'group', follows: { strength: follow() } },
      seal({ parent: 'g', follows: undefined }),
    ];
    for (const piece of [await pieceOf(), await pieceOf(grouped)])
      expect([5.9, 6.2, 6.4].map((time) => nodeAt(piece, time).isSettled)).toEqual([false, false, true]);
  });

  it('hurries a rate along, and never turns it back', async () => {
    const { plan } = nodeAt(await pieceOf([seal({ follows: { swayPace: follow(4) } })]), 0);
    const phases = Array.from({ length: 180 }, (_, frame) => (plan.meanOf('swayPace', frame / 30) * frame) / 30);
    for (let frame = 1; frame < 180; frame++) expect(phases[frame]).toBeGreaterThan(phases[frame - 1]);
    expect(phases[150]).toBeCloseTo(0.3 * 5 + 3 * 4 * (0.25 / 3 + 1 / 30), 0);
  });

  it('moves the channel of a puppet', async () => {
    const puppets = { fish: { width: 99, height: 99, parts: [], bones: [{ id: 'jaw', from: [0, 0], to: [9, 0] }] } };
    const beats = [{ gesture: 'puppet', params: { puppet: 'fish' }, follows: { 'jaw.turn': follow(20) } }];
    const piece = core.createPiece({ ...(await pieceOf()), resources: { puppets }, shots: [{ duration: 9, beats }] });
    const turnAt = (time) => nodeAt(piece, time).facts.gathered.poseOf(nodeAt(piece, time).facts).values['jaw.turn'];
    expect([0.5, 1].map(turnAt)).toEqual([0, 20]);
    expect([...brokenReferences(piece, inEnglish)]).toEqual([]);
  });

  it('is the same in an excerpt and in a still, and makes a picture need the file', async () => {
    const piece = await pieceOf([seal()], { name: 'SECRET', start: 1, muted: true }, [{ duration: 1.5 }]);
    const excerpt = excerptOf(piece, FRAME, extentOf(piece, FRAME, 2, 3));
    const framing = { ...excerpt.framing, sources };
    await core.gatherPiece(excerpt.piece, framing);
    expect(nodeAt(excerpt.piece, 2, framing).facts.params.size).toBe(0.5);
    expect(JSON.stringify(excerpt.piece)).not.toMatch(/SECRET|song/);
    expect([...excerpt.files.values()]).toEqual(['song.wav']);
    const still = stillOf(piece, 1, 0.5);
    expect(nodeAt(still.piece, still.time).facts.params.size).toBe(0.5);
    const needs = (to) => neededFields(piece, { picture: { from: 0, to } }).has('tracks,0,source');
    expect([1, 2].map(needs)).toEqual([false, true]);
  });
});

describe('what a beat follows', () => {
  const followsOf = (piece) => piece.shots[0].beats.map(({ follows }) => follows?.size.track);

  it('goes with its track, and is pasted with it or not at all', async () => {
    const piece = await pieceOf();
    expect(core.deleteItems(piece, ['song']).shots[0].beats[0]).not.toHaveProperty('follows');
    const [alone, both] = [['a'], ['a', 'song']].map((ids) => core.copyItems(piece, ids));
    expect(followsOf(core.pasteClipping(piece, alone, 1))).toEqual(['song', 'song']);
    expect(followsOf(core.pasteClipping(core.createPiece(), alone, 1))).toEqual([undefined]);
    const doubled = core.pasteClipping(piece, both, 1);
    expect(followsOf(doubled)).toEqual(doubled.tracks.map(({ id }) => id));
  });

  it('is set only for a live number and a track of the piece', async () => {
    const piece = await pieceOf([seal({ follows: undefined })]);
    expect(core.setFollow(piece, 'a', 'pigment')).toBe(piece);
    expect(core.setFollow(piece, 'a', 'size', { track: 'gone' })).toBe(piece);
    const set = core.setFollow(piece, 'a', 'size', { release: 99 });
    expect(set.shots[0].beats[0].follows).toEqual({ size: { track: 'song', amount: 0.148, release: 5 } });
    expect(core.stopFollowing(set, 'a', 'size')).toEqual(piece);
  });

  it('is reported where it names no track or no live number', async () => {
    const piece = await pieceOf([
      seal({ follows: { size: follow(1, { track: 'sung' }), rotatoin: follow(), pigment: follow() } }),
    ]);
    expect([...brokenReferences(piece, inEnglish)].map(({ message }) => message)).toEqual([
      'no track has the id "sung"',
      expect.stringContaining('did you mean "rotation"?'),
      'only a live number of this beat can follow a track',
    ]);
    expect(nodeAt(piece, 1).facts.params).toMatchObject({ size: 0.3, pigment: 'accent' });
  });
});
