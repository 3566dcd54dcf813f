import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createPiece, moveCue, updateMix } from '../../..';
import { createRandom } from '../../../basics/math/random';
import { STEM_NAMES } from '../../../piece/soundSettings';
import { planScore } from '../score/planScore';
import { noteHertz, SAMPLE_RATE, toDecibels, toFrames, toGain } from '../units';
import { impulseResponse } from './impulseResponse';
import { Mixer } from './Mixer';

const signal = (seconds, at) => Float32Array.from({ length: toFrames(seconds) }, (_, i) => at(i / SAMPLE_RATE, i));
const tone = (seconds, hertz, gain, phase = 0) =>
  signal(seconds, (t) => gain * Math.sin(2 * Math.PI * hertz * t + phase));
const peakOf = (samples, from = 0, to = Infinity) =>
  samples.subarray(toFrames(from), toFrames(to)).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const differenceOf = (a, b) => peakOf(a.map((sample, i) => sample - b[i]));

/** In place of Tone: a steady sine, or for water a single sample. */
const plainVoices = async ({ voice, params }) => [
  voice === 'water' ? signal(params.length, (_, i) => (i ? 0 : 0.1)) : tone(params.length, noteHertz(params.note), 0.1),
];
const AS_IT_IS = { reverb: { amount: 0 }, master: { normalize: false, fadeOut: 0.01 } };

let lastId = 0;
async function mixOf(fields, { files = {}, stem, mixer = new Mixer(plainVoices) } = {}) {
  const piece = createPiece({ shots: [{ duration: 6 }], ...fields });
  for (const [name, samples] of Object.entries(files)) mixer.addRecording(name, [samples.slice()]);
  const plan = await planScore(
    piece,
    undefined,
    piece.tracks.map(({ source }) => source),
  );
  const id = ++lastId;
  const readings = await mixer.mix(id, plan, stem);
  const [left, right] = await mixer.read(id, 0, plan.frames);
  return { ...readings, left, right, read: (start, count) => mixer.read(id, start, count) };
}

const BUSY = {
  cues: [
    { voice: 'gong', start: -0.5, params: { length: 2, pan: -0.5 } },
    {
      voice: 'wind',
      start: 1,
      params: { length: 3 },
      keys: {
        level: [
          { time: 0, value: -20 },
          { time: 2, value: 6 },
        ],
      },
    },
    { voice: 'flute', start: 4.5 },
  ],
  tracks: [{ source: 'a', start: 2, duck: 9, fadeIn: 0.3 }],
};
const files = { a: tone(1.5, 300, 0.3) };

describe('reading', () => {
  it('gives the same samples however they are cut, and zeros outside the piece', async () => {
    const mix = await mixOf(BUSY, { files });
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: -50_000, max: 340_000 }), fc.nat(70_000), async (start, count) => {
        const [left] = await mix.read(start, count);
        expect(left.length).toBe(count);
        expect(left.every((sample, i) => sample === (mix.left[start + i] ?? 0))).toBe(true);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('gives stems that sum to the mix', async () => {
    const whole = await mixOf(BUSY, { files });
    const stems = await Promise.all(STEM_NAMES.map((stem) => mixOf(BUSY, { files, stem })));
    for (const { left } of stems) expect(peakOf(left)).toBeGreaterThan(0.01);
    const sum = whole.left.map((_, i) => stems.reduce((total, { left }) => total + left[i], 0));
    expect(differenceOf(sum, whole.left)).toBeLessThan(1e-6);
  });

  it('gives after edits what a fresh mixer gives, and renders no cue twice', async () => {
    const voices = vi.fn(plainVoices);
    const mixer = new Mixer(voices);
    let piece = createPiece({ shots: [{ duration: 6 }], ...BUSY });
    for (const edit of [
      (same) => same,
      (before) => moveCue(before, before.cues[2].id, 3.1),
      (before) => updateMix(before, 'reverb', { decay: 1 }),
      (before) => updateMix(before, 'imported', { muted: true }),
      (before) => updateMix(before, 'melody', { level: -6 }),
    ]) {
      piece = edit(piece);
      expect(differenceOf((await mixOf(piece, { files, mixer })).left, (await mixOf(piece, { files })).left)).toBe(0);
    }
    expect(voices).toHaveBeenCalledTimes(3);
  });
});

describe('cues', () => {
  it('come back from the reverb as its response, across the edges of blocks', async () => {
    const mix = { ...AS_IT_IS, reverb: {} };
    const heard = await mixOf({ cues: [{ voice: 'water', start: 0.68, params: { send: 1 } }], mix });
    for (const [ear, response] of impulseResponse(createPiece().mix.reverb).entries()) {
      const expected = new Float32Array(heard.left.length);
      expected.set(
        response.map((sample) => 0.1 * sample),
        toFrames(0.68),
      );
      expected[toFrames(0.68)] += 0.1;
      expect(differenceOf(expected, ear ? heard.right : heard.left)).toBeLessThan(1e-7);
    }
  });

  it('never jump in level, at a held key or at the start of the piece', async () => {
    const level = [
      { time: 0, value: 0, ease: 'hold' },
      { time: 1.0057, value: -80 },
    ];
    const { left } = await mixOf({ cues: [{ voice: 'gong', start: -0.503, keys: { level } }], mix: AS_IT_IS });
    expect(peakOf(left)).toBeGreaterThan(0.09);
    expect(peakOf(left, 0.52)).toBeLessThan(1e-4);
    expect(differenceOf(left, [0, ...left])).toBeLessThan(0.0015);
  });

  it('follow pan, mute and solo', async () => {
    const cues = [
      { voice: 'gong', params: { pan: -1 } },
      { voice: 'wind', params: { pan: 1 } },
    ];
    const sides = async (mix) => {
      const { left, right } = await mixOf({ cues, mix: { ...AS_IT_IS, ...mix } });
      return [left, right].map((samples) => peakOf(samples) > 1e-6);
    };
    expect(await sides({})).toEqual([true, true]);
    expect(await sides({ melody: { muted: true } })).toEqual([false, true]);
    expect(await sides({ melody: { solo: true } })).toEqual([true, false]);
  });
});

describe('tracks', () => {
  it('are placed, trimmed and faded to the sample, and skip the reverb', async () => {
    const track = { source: 'a', start: 1, trim: 0.5, duration: 2, gain: -6, fadeIn: 0.4, fadeOut: 1 };
    const { left } = await mixOf(
      { tracks: [track], mix: { ...AS_IT_IS, reverb: {} } },
      { files: { a: signal(4, (t) => t / 10) } },
    );
    const fade = (t) => Math.max(0, Math.min(1, (t - 1) / 0.4, 3 - t));
    expect(
      differenceOf(
        left,
        signal(6, (t) => (fade(t) * toGain(-6) * (t - 0.5)) / 10),
      ),
    ).toBeLessThan(1e-6);
  });

  it('duck the score while they sound, and not through their silences', async () => {
    const fields = { cues: [{ voice: 'wind' }], tracks: [{ source: 'a', start: 1, duck: 12 }], mix: AS_IT_IS };
    const a = signal(5, (t) => (t < 1 ? 0.2 * Math.sin(3000 * t) : 0));
    const { left } = await mixOf(fields, { files: { a }, stem: 'textures' });
    const levels = [0.5, 1.05, 1.8, 3.5].map(
      (time) => Math.round(toDecibels(peakOf(left, time, time + 0.1) / 0.1)) + 0,
    );
    expect(levels).toEqual([0, -12, -12, 0]);
  });

  it('survive samples that are not numbers', async () => {
    const a = tone(6, 440, 0.1).fill(NaN, 1000, 1001);
    expect((await mixOf({ tracks: [{ source: 'a' }] }, { files: { a } })).loudness).toBeCloseTo(-18, 1);
  });
});

describe('the master chain', () => {
  const mastered = (a, master) =>
    mixOf({ shots: [{ duration: 10 }], tracks: [{ source: 'a' }], mix: { master } }, { files: { a } });

  it('reads the standard’s reference tone, and a peak between samples', async () => {
    const off = { normalize: false, fadeOut: 0.01 };
    expect((await mastered(tone(10, 997, toGain(-23)), off)).loudness).toBeCloseTo(-23.04, 1);
    const between = tone(10, SAMPLE_RATE / 4, 0.25, Math.PI / 4);
    expect(peakOf(between)).toBeLessThan(0.18);
    expect(Math.abs((await mastered(between, off)).truePeak - toDecibels(0.25))).toBeLessThan(0.2);
  });

  it.each([-30, -18, -12])(
    'reaches %d LUFS under the ceiling with spiky sound, and ends in silence',
    async (loudness) => {
      const random = createRandom(3);
      const { left, truePeak, ...mix } = await mastered(
        signal(10, (t) => random(-3, 3) * (0.03 + Math.exp(-60 * (t % 0.7)))),
        { loudness },
      );
      expect(mix.loudness).toBeCloseTo(loudness, 1);
      expect(truePeak).toBeLessThan(-2.45);
      expect(toDecibels(peakOf(left))).toBeLessThanOrEqual(truePeak);
      expect(peakOf(left, 9.85)).toBe(0);
    },
  );

  it('brings bare claps to the target, and owns up to clicks that cannot get there', async () => {
    const clap = (t) => Math.exp(-900 * t) * Math.sin(9000 * t) + 0.1 * Math.exp(-30 * t) * Math.sin(5000 * t);
    const claps = await mastered(signal(10, (t) => clap(t % 0.5)));
    expect([claps.loudness, claps.shortfall]).toEqual([expect.closeTo(-18, 1), undefined]);
    const clicks = await mastered(signal(10, (t) => Math.exp(-400 * (t % 0.5)) * Math.sin(6000 * t)));
    expect(clicks.loudness).toBeLessThan(-20);
    expect(clicks.shortfall).toEqual({ target: -18, loudness: expect.closeTo(clicks.loudness, 3), cause: 'peaks' });
    for (const { left, truePeak } of [claps, clicks])
      expect(Math.max(truePeak, toDecibels(peakOf(left)))).toBeLessThan(-2.45);
  });

  it('keeps silence silent, and does not raise hiss', async () => {
    const empty = await mixOf({});
    expect([peakOf(empty.left), empty.loudness, empty.truePeak]).toEqual([0, -Infinity, -Infinity]);
    const random = createRandom(1);
    const hiss = await mastered(signal(10, () => random(-1, 1) * toGain(-60)));
    expect([hiss.makeUpGain, hiss.shortfall.cause, empty.shortfall]).toEqual([0, 'quiet', undefined]);
    expect(toDecibels(peakOf(hiss.left))).toBeCloseTo(-60, 1);
  });
});
