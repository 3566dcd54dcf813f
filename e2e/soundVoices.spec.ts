import { expect, test } from '@playwright/test';
import { type Lab, openLab } from './lab/openLab';
import type * as Sound from './lab/sound.page';
import { decibels, hertzOf, peakOf, rmsOf, slopesOf, span, spectrumOf } from './support/soundMeasures';
import { ALL_VOICES, DRY_MIX } from './support/soundPieces';

let lab: Lab<typeof Sound>;
test.beforeAll(async () => void (lab = await openLab('e2e/lab/sound.page.ts')));
test.afterAll(() => lab.close());

const play = (voice: string, params: { length: number; [name: string]: number }, keys?: object) =>
  lab.call('render', { shots: [{ duration: params.length + 0.2 }], cues: [{ voice, params, keys }], mix: DRY_MIX });
const centsOff = (samples: Float32Array, note: number) =>
  1200 * Math.log2(spectrumOf(samples).near(hertzOf(note)).centre / hertzOf(note));

for (const [voice, notes, length, from, to] of [
  ['flute', [55, 69, 96], 2.5, 0.3, 2.3],
  ['pluck', [33, 50, 74, 96], 2, 0, 2],
  ['gong', [26, 38, 62], 5, 0, 5],
  ['water', [74, 86, 98], 0.5, 0.045, 0.3],
] as const) {
  test(`${voice} is within 5 cents of its note`, async () => {
    for (const note of notes) {
      const { left } = await play(voice, { note, length, bubbles: 0 });
      expect(Math.abs(centsOff(span(left, from, to), note)), `note ${note}`).toBeLessThan(5);
    }
  });
}

test('the flute scoops up to a tone with weaker harmonics and breath between them', async () => {
  const { left } = await play('flute', { note: 81, length: 2, scoop: 1 });
  expect(centsOff(span(left, 0, 0.12), 81)).toBeLessThan(-15);
  const { near } = spectrumOf(span(left, 0.5, 1.3));
  const below = (ratio: number) => near(880).level - near(880 * ratio).level;
  for (const harmonic of [2, 3]) expect(Math.abs(below(harmonic) - 18)).toBeLessThan(8);
  expect(Math.abs(below(2.5) - 38)).toBeLessThan(10);
});

test('a pluck darkens as it dies, and slides to a new note', async () => {
  const { left } = await play('pluck', { note: 57, length: 3, slide: 2 });
  const [early, late] = [span(left, 0.02, 0.42), span(left, 1.2, 2)];
  expect([centsOff(early, 57), centsOff(late, 59)].map((cents) => Math.abs(cents) < 5)).toEqual([true, true]);
  const treble = ({ band }: ReturnType<typeof spectrumOf>) => band(1500, 8000).level - band(50, 1500).level;
  expect(treble(spectrumOf(late))).toBeLessThan(treble(spectrumOf(early)) - 10);
  expect(decibels(rmsOf(late) / rmsOf(early))).toBeLessThan(-15);
});

test('the gong is inharmonic, beats, and rings longest at the bottom', async () => {
  const { left } = await play('gong', { note: 50, length: 8 });
  const level = (ratio: number, from: number, seconds: number) =>
    spectrumOf(span(left, from, from + seconds)).near(ratio * hertzOf(50), 0.04).level;
  expect(level(2.71, 0, 2)).toBeGreaterThan(level(5.3, 0, 2) + 15);
  const fall = (ratio: number) => level(ratio, 0.3, 2) - level(ratio, 3, 2);
  expect(fall(8.47)).toBeGreaterThan(fall(1) + 15);
  const overTime = Array.from({ length: 12 }, (_, step) => level(2.02, 0.2 + 0.15 * step, 0.25));
  expect(Math.max(...overTime.slice(2).map((now, step) => now - overTime[step]))).toBeGreaterThan(1.5);
});

test('the brush is louder when fast, and brighter and grainier when dry', async () => {
  const step = (from: number, to: number) => [
    { time: 0.9, value: from },
    { time: 1.1, value: to },
  ];
  const halves = async (keys: object) => {
    const { left } = await play('brush', { length: 2 }, keys);
    return [span(left, 0.1, 0.9), span(left, 1.1, 1.8)];
  };
  const [slow, fast] = await halves({ speed: step(0.1, 1) });
  expect(decibels(rmsOf(fast) / rmsOf(slow))).toBeGreaterThan(9);
  const [wet, dry] = await halves({ dryness: step(0, 1) });
  expect(spectrumOf(dry).band(50, 20_000).centre).toBeGreaterThan(1.8 * spectrumOf(wet).band(50, 20_000).centre);
  const crest = (samples: Float32Array) => peakOf(slopesOf(samples)) / rmsOf(slopesOf(samples));
  expect(crest(dry)).toBeGreaterThan(8);
});

test('wind differs between the ears, and gusts', async () => {
  const swing = async (gusts: number) => {
    const { left, right } = await play('wind', { length: 12, gusts });
    const correlation =
      left.reduce((sum, sample, i) => sum + sample * right[i], 0) / left.length / rmsOf(left) / rmsOf(right);
    expect(Math.abs(correlation)).toBeLessThan(0.1);
    const levels = Array.from({ length: 12 }, (_, step) => decibels(rmsOf(span(left, 3 + step / 2, 3.5 + step / 2))));
    return Math.max(...levels) - Math.min(...levels);
  };
  expect(await swing(1)).toBeGreaterThan((await swing(0)) + 3);
});

test('every voice starts and ends without a click, at either end of every range', async () => {
  for (const { name, params } of await lab.call('voiceParams')) {
    for (const [end, length] of [
      ['min', 0.05],
      ['default', 0.7],
      ['max', 0.05],
      ['max', 1],
    ] as const) {
      const own = Object.entries(params).filter(([key]) => !['level', 'pan', 'drip'].includes(key));
      const { left } = await play(name, { ...Object.fromEntries(own.map(([key, spec]) => [key, spec[end]])), length });
      const peak = peakOf(left);
      const label = `${name} at ${end}, ${length} s`;
      expect(peak > 1e-4 && peak < 0.74, `${label}: ${peak}`).toBe(true);
      expect(peakOf(span(left, 0, 0.0002)) / peak, label).toBeLessThan(0.1);
      expect(peakOf(span(left, length - 0.0002)) / peak, label).toBeLessThan(0.05);
    }
  }
});

test('ten renders give one hash, and another seed another', async () => {
  const cues = ALL_VOICES.cues.slice(0, 6).map((cue) => ({ ...cue, start: cue.start / 4, params: { length: 2 } }));
  const piece = { cues, shots: [{ ...ALL_VOICES.shots[0], duration: 5 }] };
  const hashes = new Set<string>();
  for (let run = 0; run < 10; run++) hashes.add(await lab.call('coldHash', piece));
  expect(hashes.size).toBe(1);
  expect(hashes).not.toContain(await lab.call('coldHash', { ...piece, seed: 2 }));
});

test('only an edit that changes the sound gives a new mix, and a render can be abandoned', async () => {
  const piece = { shots: [{ duration: 2 }], cues: [{ voice: 'pluck' }] };
  expect(await lab.call('givesSameMix', piece, { ...piece, palette: { ink: '#123' }, markers: [{ time: 1 }] })).toBe(
    true,
  );
  expect(await lab.call('givesSameMix', piece, { ...piece, cues: [{ voice: 'pluck', start: 0.1 }] })).toBe(false);
  expect(await lab.call('abortRender', ALL_VOICES)).toBe('TimeoutError');
});

test('a cue is auditioned alone, as loud as it is in the mix, even when muted', async () => {
  const cues = [
    { id: 'a', voice: 'flute', start: 1, params: { length: 1 } },
    { id: 'b', voice: 'gong', muted: true, params: { length: 1 } },
  ];
  const piece = { shots: [{ duration: 4 }], cues, mix: { master: { compression: 1 } } };
  const { left } = await lab.call('render', piece);
  expect(peakOf((await lab.call('renderCue', piece, 'a')).left)).toBeCloseTo(peakOf(left), 3);
  expect((await lab.call('renderCue', piece, 'b')).truePeak).toBeGreaterThan(-20);
});
