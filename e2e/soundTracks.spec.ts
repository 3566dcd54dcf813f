import { expect, test } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Lab, openLab } from './lab/openLab';
import type * as Sound from './lab/sound.page';
import { HAS_ELECTRON } from './support/launchStudio';
import { decodeSound, loudestSecond, SAMPLE_RATE } from './support/media';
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
  'double.wav': [44_100, 2, 'pcm_f64le'],
  'ms.wav': [44_100, 2, 'adpcm_ms'],
  'ima.wav': [48_000, 1, 'adpcm_ima_wav'],
  'surround.ogg': [44_100, 6, 'libvorbis'],
  'a.mp3': [44_100, 2, 'libmp3lame'],
  'a.flac': [88_200, 2, 'flac'],
  'vorbis.ogg': [44_100, 2, 'libvorbis'],
  'opus.ogg': [48_000, 2, 'libopus'],
  'a.m4a': [44_100, 2, 'aac'],
};

/** Each speaker's share of the left and the right. It plays 100 Hz higher than the one before. */
const SIDE = Math.SQRT1_2;
// prettier-ignore
const SPEAKERS = {
  LFE: [0, 0], FL: [1, 0], FR: [0, 1], FC: [SIDE, SIDE], BL: [SIDE, 0], BR: [0, SIDE], FLC: [1, 0], FRC: [0, 1],
  BC: [0.5, 0.5], SL: [SIDE, 0], SR: [0, SIDE], TFL: [SIDE, 0], TFR: [0, SIDE],
};
const hertzOf = (speaker: string) => 200 + 100 * Object.keys(SPEAKERS).indexOf(speaker);
/** With the kinds of file that can state each layout. */
const LAYOUTS = {
  'FC+LFE': 'wav flac',
  'FL+FR+LFE': 'wav flac m4a',
  'FL+FR+FC': 'wav flac ogg opus m4a',
  'FL+FR+FC+BC': 'wav flac m4a aac',
  'FL+FR+BL+BR': 'wav flac ogg opus m4a aac',
  'FL+FR+FC+BL+BR': 'wav flac ogg m4a',
  'FL+FR+FC+BC+SL+SR': 'wav flac m4a',
  'FL+FR+FC+LFE+BC+SL+SR': 'wav flac ogg m4a',
  'FL+FR+FC+LFE+BL+BR+SL+SR': 'wav flac ogg opus m4a',
  'FL+FR+FC+LFE+BL+BR+FLC+FRC+TFL+TFR': 'wav',
};
const SURROUNDS = Object.entries(LAYOUTS).flatMap(([layout, kinds]) =>
  kinds.split(' ').map((kind) => `${layout}.${kind}`),
);
const OGG_FLAC = 'FL+FR+FC+BC.oga';
SURROUNDS.push(OGG_FLAC);
const SURROUND_SECONDS = 0.5;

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
  for (const layout of Object.keys(LAYOUTS)) {
    const tones = layout.split('+').map((speaker) => `0.05*sin(2*PI*${hertzOf(speaker)}*t)`);
    const paths = SURROUNDS.filter((name) => name.startsWith(`${layout}.`)).map((name) => path.join(folder, name));
    ffmpeg('-f', 'lavfi', '-i', `aevalsrc='${tones.join('|')}':c=${layout}:s=48000:d=0.4`, ...paths);
    for (const file of paths) files[path.basename(file)] = new Uint8Array(readFileSync(file));
  }
  // FFmpeg leaves out the comment that states a layout in Ogg, which FLAC's own encoder writes.
  const stated = ['-metadata', 'WAVEFORMATEXTENSIBLE_CHANNEL_MASK=0x0107'];
  ffmpeg('-i', path.join(folder, 'FL+FR+FC+BC.wav'), ...stated, path.join(folder, OGG_FLAC));
  files[OGG_FLAC] = new Uint8Array(readFileSync(path.join(folder, OGG_FLAC)));
  encode('alac.m4a', '0', 'd=0.1', '-c:a', 'alac');
  encode('yamaha.wav', '0', 'd=0.1', '-c:a', 'adpcm_yamaha');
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

const SURROUND_ROW = {
  shots: [{ duration: SURROUND_SECONDS * SURROUNDS.length + 1 }],
  tracks: SURROUNDS.map((source, index) => ({ source, start: SURROUND_SECONDS * index })),
  mix: DRY_MIX,
};

function expectFolded(row: Float32Array, ear: number): void {
  for (const [index, name] of SURROUNDS.entries()) {
    const samples = span(row, SURROUND_SECONDS * index + 0.1, SURROUND_SECONDS * index + 0.3);
    for (const speaker of name.split('.')[0].split('+')) {
      const turn = (2 * Math.PI * hertzOf(speaker)) / SAMPLE_RATE;
      const parts = [Math.sin, Math.cos].map((wave) =>
        samples.reduce((sum, sample, i) => sum + sample * wave(turn * i), 0),
      );
      const share = Math.hypot(...parts) / (0.025 * samples.length);
      if (Math.abs(share - SPEAKERS[speaker][ear]) > 0.1)
        expect.soft(share, `${speaker} of ${name}`).toBe(SPEAKERS[speaker][ear]);
    }
  }
}

test('every speaker of every layout is heard on its own side', async () => {
  const { left, right, problems } = await lab.call('render', SURROUND_ROW);
  expect(problems).toEqual([]);
  [left, right].forEach(expectFolded);
});

test('a codec that cannot be played is named, and not called damaged', async () => {
  const { problems } = await lab.call('render', pieceOf('alac.m4a', 'yamaha.wav'));
  expect(problems.map(({ message }) => /its codec is (.*),/.exec(message)?.[1])).toEqual([
    'ALAC (Apple Lossless)',
    'Yamaha ADPCM',
  ]);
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

  expectFolded(await renderInElectron('layouts', SURROUND_ROW), 0);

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
