import { expect, test } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Lab, openLab } from './lab/openLab';
import type * as Sound from './lab/sound.page';
import { HAS_ELECTRON } from './support/launchStudio';
import { decodeSound, loudestSecond } from './support/media';
import { moyun } from './support/moyun';
import { decibels, ffmpeg, peakOf, rmsOf, span, spectrumOf } from './support/soundMeasures';
import { DRY_MIX } from './support/soundPieces';

/** A tone for a second, then a pulse at 1.25 s. The right channel has its own pitch. */
const channel = (hertz: number) => `0.2*sin(2*PI*${hertz}*t)*lt(t,1)+0.6*exp(-pow((t-1.25)*4000,2))`;
const FORMATS: Record<string, [rate: number, channels: number, codec: string]> = {
  '16-mono.wav': [22_050, 1, 'pcm_s16le'],
  '16.wav': [44_100, 2, 'pcm_s16le'],
  '24.wav': [96_000, 2, 'pcm_s24le'],
  '24-mono.wav': [192_000, 1, 'pcm_s24le'],
  'float.wav': [48_000, 2, 'pcm_f32le'],
  'surround.wav': [48_000, 6, 'pcm_s16le'],
  'a.mp3': [44_100, 2, 'libmp3lame'],
  'a.flac': [88_200, 2, 'flac'],
  'vorbis.ogg': [44_100, 2, 'libvorbis'],
  'opus.ogg': [48_000, 2, 'libopus'],
  'a.m4a': [44_100, 2, 'aac'],
};

const folder = mkdtempSync(path.join(tmpdir(), 'moyun-tracks-'));
const files: Record<string, Uint8Array> = {};
let lab: Lab<typeof Sound>;

function encode(name: string, expression: string, options: string, ...flags: string[]) {
  ffmpeg('-f', 'lavfi', '-i', `aevalsrc='${expression}':${options}`, ...flags, path.join(folder, name));
  files[name] = new Uint8Array(readFileSync(path.join(folder, name)));
}

test.beforeAll(async () => {
  for (const [name, [rate, channels, codec]] of Object.entries(FORMATS)) {
    const expression = [channel(440), channel(660), 0, 0, 0, 0].slice(0, channels).join('|');
    encode(name, expression, `s=${rate}:d=1.5`, '-c:a', codec);
  }
  encode('drums.mp3', '0.6*exp(-30*mod(t+0.3,0.5))*(2*random(0)-1)*gt(t,0.2)', 's=44100:d=3');
  encode('long.flac', '0', 's=100:d=1900');
  files['notes.wav'] = new TextEncoder().encode('These are not samples.');
  files['empty.mp3'] = new Uint8Array();
  lab = await openLab('e2e/lab/sound.page.ts');
  await lab.call('useFiles', files);
});
test.afterAll(async () => {
  await lab.close();
  rmSync(folder, { recursive: true });
});

const pieceOf = (...sources: string[]) => ({
  shots: [{ duration: 2 }],
  tracks: sources.map((source) => ({ source, start: 0.25 })),
  mix: DRY_MIX,
});

const pitchOf = (samples: Float32Array) => Math.round(spectrumOf(span(samples, 0.4, 1.1)).band(100, 2000).centre);

function expectLeftChannel(left: Float32Array, name: string): void {
  expect.soft(pitchOf(left), name).toBe(440);
  expect.soft(Math.abs(decibels(rmsOf(span(left, 0.4, 1.1)) / (0.2 * Math.SQRT1_2))), name).toBeLessThan(0.6);
  expect.soft(Math.abs(loudestSecond(left) - 1.5), name).toBeLessThan(0.001);
}

test('every format plays at its pitch, level and time', async () => {
  for (const [name, [, channels]] of Object.entries(FORMATS)) {
    const { left, right, problems } = await lab.call('render', pieceOf(name));
    expect(problems, name).toEqual([]);
    expectLeftChannel(left, name);
    expect.soft(pitchOf(right), name).toBe(channels > 1 ? 660 : 440);
  }
});

test('every format and voice sounds the same from a hidden Electron window', { tag: '@electron' }, async () => {
  test.skip(!HAS_ELECTRON);
  async function renderInElectron(name: string, piece: object): Promise<Float32Array> {
    writeFileSync(path.join(folder, `${name}.moyun`), JSON.stringify({ version: 1, ...piece }));
    const options = { cwd: folder, env: { MOYUN_BROWSER: 'none' } };
    const { code, stderr } = await moyun(['render', `${name}.moyun`, '-o', `${name}.wav`], options);
    expect(code, stderr).toBe(0);
    return decodeSound(path.join(folder, `${name}.wav`));
  }
  const names = Object.keys(FORMATS);
  const tracks = names.map((source, index) => ({ source, start: 2 * index + 0.25 }));
  const row = await renderInElectron('formats', { shots: [{ duration: 2 * names.length }], tracks, mix: DRY_MIX });
  names.forEach((name, index) => expectLeftChannel(span(row, 2 * index, 2 * index + 2), name));

  const voices = await lab.call('voiceParams');
  const cues = voices.map(({ name }, index) => ({ voice: name, start: index / 2, params: { length: 1.5 } }));
  const piece = { shots: [{ duration: 5 }], cues };
  const [{ left }, there] = [await lab.call('render', piece), await renderInElectron('voices', piece)];
  expect(decibels(rmsOf(left.map((sample, i) => sample - there[i])) / rmsOf(left))).toBeLessThan(-30);
});

test('a file that is missing, undecodable or too long is named, and the rest plays', async () => {
  const { left, problems } = await lab.call(
    'render',
    pieceOf('gone.wav', 'notes.wav', '16.wav', 'empty.mp3', 'long.flac'),
  );
  expect(problems.map(({ path, message }) => `${path[1]} ${message.split(':')[0]}`)).toEqual([
    '0 "gone.wav" cannot be read',
    '1 "notes.wav" cannot be decoded',
    '3 "empty.mp3" cannot be decoded',
    '4 "long.flac" lasts 32 minutes, over the limit of 30',
  ]);
  expect(peakOf(left)).toBeCloseTo(0.6, 1);
});

test('a file gives its waveform and its onsets', async () => {
  const { seconds, peaks, peaksPerSecond } = await lab.call('waveform', 'float.wav');
  expect(seconds).toBe(1.5);
  expect([0.5, 1.1, 1.25].map((time) => peaks[Math.floor(time * peaksPerSecond)].toFixed(2))).toEqual([
    '0.20',
    '0.00',
    '0.60',
  ]);
  const onsets = await lab.call('onsets', 'drums.mp3');
  expect(onsets.map(({ time }) => time.toFixed(2))).toEqual(['0.20', '0.70', '1.20', '1.70', '2.20', '2.70']);
});
