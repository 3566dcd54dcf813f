// What the command line writes, as ffmpeg hears it.
import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeSound, loudestSecond, SAMPLE_RATE, writePip } from './support/media';
import { examplePath, moyun } from './support/moyun';
import { type Scratch, test } from './support/scratch';
import { decibels, ebur128, ffmpeg, peakOf, rmsOf, slopesOf, span } from './support/soundMeasures';
import { ALL_VOICES } from './support/soundPieces';

/** The picture is beside the point here. */
const TINY = { version: 1, width: 32, height: 18, fps: 10 };

async function render(scratch: Scratch, piece: object, output: string, flags = ''): Promise<string> {
  scratch.write('a.moyun', { ...TINY, ...piece });
  const { code, stderr } = await scratch.moyun(`render a.moyun -o ${output} ${flags}`.trim());
  expect(code, stderr).toBe(0);
  return scratch.path(output);
}

async function renderWavAndMp4(scratch: Scratch, piece: object): Promise<string[]> {
  await render(scratch, piece, '.', '--format wav,mp4 --name a');
  return [scratch.path('a.wav'), scratch.path('a.mp4')];
}

function expectOnTarget(file: string, target = -18, fps = TINY.fps): void {
  const { loudness, truePeak } = ebur128(file);
  expect(Math.abs(loudness - target), `${file}: ${loudness} LUFS`).toBeLessThan(0.5);
  expect(truePeak, file).toBeLessThan(-1.5);
  expect(decibels(peakOf(decodeSound(file).subarray(-SAMPLE_RATE / fps))), file).toBeLessThan(-60);
}

test('a score in all seven voices is on target as WAV and as MP4', { tag: '@long' }, async ({ scratch }) => {
  for (const file of await renderWavAndMp4(scratch, ALL_VOICES)) expectOnTarget(file);
});

test('every example is on target', async ({ scratch }) => {
  const files = readdirSync(path.dirname(examplePath())).filter((file) => file.endsWith('.moyun'));
  const names = files.map((file) => path.parse(file).name);
  const { code, stderr } = await moyun(['render', ...names.map(examplePath), '-o', scratch.folder, '--format', 'wav']);
  expect(code, stderr).toBe(0);
  for (const name of names) {
    const { fps = 30, mix } = JSON.parse(readFileSync(examplePath(name), 'utf8'));
    expectOnTarget(scratch.path(`${name}.wav`), mix?.master?.loudness, fps);
  }
});

test(
  'a loud song under a score meets another target, in stems that sum and ranges that match',
  { tag: '@long' },
  async ({ scratch }) => {
    const song = '0.5*sin(2*PI*110*t)*exp(-6*mod(t,0.5))+0.5*(2*random(0)-1)*exp(-90*mod(t,0.25))';
    ffmpeg('-f', 'lavfi', '-i', `aevalsrc='${song}':s=44100:d=9`, scratch.path('song.flac'));
    const piece = {
      shots: [{ duration: 6 }],
      cues: [
        { voice: 'gong', params: { length: 2 } },
        { voice: 'brush', start: 0.5, params: { length: 1 } },
      ],
      tracks: [{ source: 'song.flac', start: 3, duck: 6 }],
      mix: { master: { loudness: -14 } },
    };
    const [wav, mp4] = await renderWavAndMp4(scratch, piece);
    for (const file of [wav, mp4]) expectOnTarget(file, -14);

    const whole = decodeSound(wav);
    const rest = whole.slice();
    for (const stem of ['melody', 'textures', 'imported']) {
      const samples = decodeSound(await render(scratch, piece, `${stem}.wav`, `--stem ${stem}`));
      expect(peakOf(samples), stem).toBeGreaterThan(0.01);
      samples.forEach((sample, i) => (rest[i] -= sample));
    }
    expect(decibels(peakOf(rest))).toBeLessThan(-120);

    // Both cues have ended by then, so this is their reverb alone.
    const range = decodeSound(await render(scratch, piece, 'range.wav', '--from 2.2 --to 2.8'));
    expect(rmsOf(range)).toBeGreaterThan(1e-4);
    expect(range).toEqual(span(whole, 2.2, 2.8));
  },
);

test('bare percussion is on target, or the export says how far it came', async ({ scratch }) => {
  const hits = {
    claps: '(2*random(0)-1)*(exp(-900*mod(t,0.5))+0.15*exp(-25*mod(t,0.5)))*sin(5000*t)',
    clicks: 'exp(-400*mod(t,0.5))*sin(6000*t)',
  };
  for (const [name, hit] of Object.entries(hits)) {
    ffmpeg('-f', 'lavfi', '-i', `aevalsrc='${hit}':s=48000:d=5`, scratch.path(`${name}.flac`));
    scratch.write(`${name}.moyun`, { ...TINY, shots: [{ duration: 5 }], tracks: [{ source: `${name}.flac` }] });
  }
  const { code, stderr } = await scratch.moyun('render claps.moyun clicks.moyun -o . --format mp4');
  expect(code, stderr).toBe(0);
  expectOnTarget(scratch.path('claps.mp4'));
  const said = [...stderr.matchAll(/reaches −(\S+) LUFS, not its target of −18/g)].map(([, level]) => -level);
  const { loudness, truePeak } = ebur128(scratch.path('clicks.mp4'));
  expect(said).toEqual([expect.closeTo(loudness, -0.2)]);
  expect(truePeak).toBeLessThan(-1.5);
});

test('cuts, ducking, limiting and fades make no click', async ({ scratch }) => {
  const tone = 'sin(2*PI*100*t)*min(1,20*t)*(0.1+0.9*exp(-pow((t-2)*8,2)))';
  ffmpeg('-f', 'lavfi', '-i', `aevalsrc='${tone}':s=48000:d=9`, '-c:a', 'pcm_f32le', scratch.path('tone.wav'));
  const tracks = [
    { source: 'tone.wav', start: 0.5, trim: 0.1025, duration: 3, duck: 20 },
    { source: 'tone.wav', start: 4, trim: 3.0025 },
  ];
  const cues = [{ voice: 'gong', start: -1, params: { strike: 0, shimmer: 0 } }];
  const piece = { shots: [{ duration: 6 }], cues, tracks, mix: { master: { loudness: -9, compression: 1 } } };
  const samples = decodeSound(await render(scratch, piece, 'a.wav'));
  expect(decibels(peakOf(samples))).toBeGreaterThan(-2.7);
  // These low tones bend by under a thousandth from one sample to the next; a step of any size shows in full.
  expect(peakOf(slopesOf(slopesOf(Float32Array.from([0, 0, ...samples, 0, 0]))))).toBeLessThan(0.003);
});

test('a piece with no sound is digital silence', async ({ scratch }) => {
  const samples = decodeSound(await render(scratch, { shots: [{ duration: 2 }] }, 'a.wav'));
  expect([samples.length, peakOf(samples)]).toEqual([2 * SAMPLE_RATE, 0]);
});

test('at 29.97 fps a click after ten minutes is on its frame', { tag: '@long' }, async ({ scratch }) => {
  const timeOf = (frame: number) => (frame * 1001) / 30_000;
  const clickFrame = 17_982;
  writePip(scratch.path('pip.wav'), 0.1, 0.2);
  const tracks = [{ source: 'pip.wav', start: timeOf(clickFrame) - 0.1 }];
  const piece = { fps: 29.97, shots: Array(43).fill({ duration: 14 }), tracks };
  const wav = decodeSound(await render(scratch, piece, 'a.wav'));
  expect(Math.abs(loudestSecond(wav) - timeOf(clickFrame))).toBeLessThan(1 / SAMPLE_RATE);
  const film = decodeSound(await render(scratch, piece, 'a.mp4', `--frames ${clickFrame - 12}-${clickFrame + 12}`));
  expect(Math.abs(loudestSecond(film) - timeOf(12))).toBeLessThan(0.002);
});
