import { expect } from '@playwright/test';
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { findBrowser } from '../electron/browser/findBrowser';
import { HAS_ELECTRON } from './support/launchStudio';
import {
  decodeFrame,
  decodeSound,
  grainKept,
  loudestSecond,
  probe,
  processesMentioning,
  SAMPLE_RATE,
  worstPatchDifference,
  writePip,
} from './support/media';
import { examplePath, MOYUN, startMoyun, startProgram } from './support/moyun';
import { LONG_PIECE, type Scratch, SMALL_PIECE, test } from './support/scratch';

const TAGGED_BT709 = {
  codec_name: 'h264',
  pix_fmt: 'yuv420p',
  color_range: 'tv',
  color_space: 'bt709',
  color_transfer: 'bt709',
  color_primaries: 'bt709',
};

async function succeed(scratch: Scratch, words: string, env?: Record<string, string>) {
  const { code, stdout, stderr } = await scratch.moyun(words, env);
  expect({ code, stdout }, stderr).toEqual({ code: 0, stdout: '' });
  return stderr;
}

for (const [runtime, env] of [
  ['a browser', {}],
  ['Electron', { MOYUN_BROWSER: 'none' }],
] as const) {
  const isElectron = runtime === 'Electron';
  test(
    `a film made in ${runtime} has its still's colours and grain`,
    { tag: isElectron ? '@electron' : [] },
    async ({ scratch }) => {
      test.skip(isElectron && !HAS_ELECTRON);
      scratch.write('enso.moyun', readFileSync(examplePath()));
      expect(await succeed(scratch, 'render enso.moyun --from 6 --to 6.3 -o a.mp4', env)).toContain('100%');
      await succeed(scratch, 'still enso.moyun --time 6.2 -o a.png', env);

      const { video, audio } = probe(scratch.path('a.mp4'));
      expect(video).toMatchObject({
        ...TAGGED_BT709,
        width: 1920,
        height: 1080,
        nb_read_frames: '9',
        r_frame_rate: '30/1',
      });
      expect(audio).toMatchObject({ codec_name: 'aac', channels: 2, sample_rate: '48000' });
      const [frame, still] = [decodeFrame(scratch.path('a.mp4'), 6), decodeFrame(scratch.path('a.png'))];
      expect(worstPatchDifference(frame, still, 1920, 16)).toBeLessThanOrEqual(3);
      expect(grainKept(still, frame, 1920, 100)).toBeGreaterThan(0.5);
      expect(Math.max(...decodeSound(scratch.path('a.mp4')))).toBeGreaterThan(0.001);
    },
  );
}

test('a range at 29.97 has exact frames, with sound in step, and an odd size is padded', async ({ scratch }) => {
  writePip(scratch.path('pip.wav'), 1.5, 2);
  scratch.write('a.moyun', { version: 1, shots: [{ duration: 3 }], tracks: [{ source: 'pip.wav' }] });
  const stderr = await succeed(scratch, 'render a.moyun --fps 29.97 --frames 30-59 --size 161x91 -o a.mp4');
  expect(stderr).toContain('161×91 was padded to 162×92');

  const { video, audio } = probe(scratch.path('a.mp4'));
  expect(video).toMatchObject({ width: 162, height: 92, nb_read_frames: '30', r_frame_rate: '30000/1001' });
  expect([video.start_time, video.duration, audio.start_time].map(Number)).toEqual([0, 1.001, 0]);
  expect(Math.abs(loudestSecond(decodeSound(scratch.path('a.mp4'))) - (1.5 - 1.001))).toBeLessThan(0.002);
});

test('WAV is 24-bit and repeats, and a range is that part of the whole', async ({ scratch }) => {
  scratch.write('a.moyun', SMALL_PIECE);
  scratch.write('b.moyun', SMALL_PIECE);
  await succeed(scratch, 'render a.moyun b.moyun -o out/ --format wav');
  await succeed(scratch, 'render a.moyun --from 0.5 -o late.wav');

  expect(probe(scratch.path('out/a.wav')).audio).toMatchObject({ codec_name: 'pcm_s24le', duration_ts: SAMPLE_RATE });
  expect(scratch.read('out/a.wav').equals(scratch.read('out/b.wav'))).toBe(true);
  const late = decodeSound(scratch.path('late.wav'));
  expect(Math.max(...late)).toBeGreaterThan(0.01);
  expect(late).toEqual(decodeSound(scratch.path('out/a.wav')).slice(SAMPLE_RATE / 2));
});

test('a stem leaves out the rest, and a missing track is only a warning', async ({ scratch }) => {
  scratch.write('a.moyun', { ...SMALL_PIECE, tracks: [{ source: 'gone.wav' }] });
  const stderr = await succeed(scratch, 'render a.moyun --stem imported -o a.wav');
  expect(stderr).toMatch(/warning: a\.moyun: tracks\[0\]\.source: "gone\.wav"/);
  expect(new Set(decodeSound(scratch.path('a.wav')).map(Math.abs))).toEqual(new Set([0]));
});

test('PNGs are exact in size and repeat, whatever came before them', async ({ scratch }) => {
  scratch.write('a.moyun', { ...SMALL_PIECE, layouts: { tall: { width: 181, height: 321 } } });
  scratch.write('frames/frame-000099.png', 'from a longer cut');
  scratch.write('frames/notes.txt', 'mine');
  expect((await scratch.moyun('render a.moyun -o frames/')).code).toBe(2);
  await succeed(scratch, 'render a.moyun --layout tall -o frames/ --force');
  await succeed(scratch, 'still a.moyun --layout tall --time 0.75 -o still.png');
  await succeed(scratch, 'still a.moyun --layout tall --time 0.75 --seed 2 -o other.png');

  const names = Array.from({ length: 12 }, (_, frame) => `frame-${String(frame).padStart(6, '0')}.png`);
  expect(scratch.list('frames')).toEqual([...names, 'notes.txt']);
  expect(probe(scratch.path('still.png')).video).toMatchObject({ width: 181, height: 321 });
  const isStill = (name: string) => scratch.read(name).equals(scratch.read('still.png'));
  expect(names.filter((name) => isStill(`frames/${name}`))).toEqual(['frame-000009.png']);
  expect(isStill('other.png')).toBe(false);
});

test('one bad piece does not stop the others', async ({ scratch }) => {
  scratch.write('bad.moyun', '{');
  scratch.write('good.moyun', { version: 1, width: 64, height: 64, shots: [{ duration: 0.1 }] });
  expect((await scratch.moyun('render bad.moyun good.moyun -o out --format mp4')).code).toBe(2);
  expect(scratch.list('out')).toEqual(['good.mp4']);
});

test.describe('an export that ends early keeps the older file and leaves nothing', () => {
  test.skip(process.platform === 'win32', 'These use signals and a POSIX shell.');

  /** The browser's profile goes in `temp`, which also marks its processes. */
  function prepare(scratch: Scratch) {
    scratch.write('a.moyun', LONG_PIECE);
    scratch.write('a.mp4', 'older');
    mkdirSync(scratch.path('t'));
    return { cwd: scratch.folder, env: { TMPDIR: scratch.path('t') } };
  }

  function expectNoTrace(scratch: Scratch, ...extra: string[]) {
    expect(scratch.list()).toEqual(['a.moyun', 'a.mp4', ...extra, 't']);
    expect(scratch.list('t')).toEqual([]);
    expect(scratch.read('a.mp4').toString()).toBe('older');
    expect(processesMentioning(scratch.path('t'))).toEqual([]);
  }

  for (const output of ['a.mp4', 'frames/']) {
    test(`on Ctrl-C, for ${output}`, async ({ scratch }) => {
      const running = startMoyun(['render', 'a.moyun', '--to', '10', '-o', output, '--force'], prepare(scratch));
      await expect.poll(() => running.output.stderr, { intervals: [50], timeout: 60_000 }).toContain('10%');
      expect(processesMentioning(scratch.path('t'))).not.toEqual([]);
      running.child.kill('SIGINT');
      expect(await running.ended).toMatchObject({ code: 130, stderr: expect.stringContaining('Stopped') });
      expectNoTrace(scratch);
    });
  }

  test('when the disk takes no more', async ({ scratch }) => {
    const { cwd, env } = prepare(scratch);
    const browser = scratch.write('browser', `#!/bin/sh\nulimit -S -f unlimited\nexec "${await findBrowser()}" "$@"\n`);
    chmodSync(browser, 0o755);
    const command = ['-c', 'ulimit -S -f 20; exec "$@"', 'sh', process.execPath, MOYUN];
    const args = [...command, 'render', 'a.moyun', '--to', '0.5', '-o', 'a.mp4', '--force'];
    const ended = await startProgram('sh', args, { cwd, env: { ...env, MOYUN_BROWSER: browser } }).ended;
    expect(ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('cannot write a.mp4: the file is too large'),
    });
    expectNoTrace(scratch, 'browser');
  });
});
