import { expect } from '@playwright/test';
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { findBrowser } from '../electron/services/browser/findBrowser';
import { succeed, TAGGED_BT709 } from './support/exporting';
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
import { LONG_PIECE, type Scratch, SEAL_PIECE, test } from './support/scratch';

for (const [runtime, env] of [
  ['a browser', {}],
  ['Electron', { MOYUN_BROWSER: 'none' }],
] as const) {
  const isElectron = runtime === 'Electron';
  test(
    `a film made in ${runtime} has its still's colours and grain`,
    { tag: isElectron ? '@electron' : '@long' },
    async ({ scratch }) => {
      test.skip(isElectron && !HAS_ELECTRON);
      scratch.write('enso.moyun', readFileSync(examplePath()));
      expect(await succeed(scratch, 'render enso.moyun --from 6 --to 6.3 -o a.mp4', env)).toContain('100%');
      await succeed(scratch, 'still enso.moyun --time 6.2 -o a.png', env);

      const { video, audio } = probe(scratch.path('a.mp4'));
      expect(video).toMatchObject({
        ...TAGGED_BT709,
        codec_name: 'h264',
        pix_fmt: 'yuv420p',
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
  scratch.write('a.moyun', SEAL_PIECE);
  scratch.write('b.moyun', SEAL_PIECE);
  await succeed(scratch, 'render a.moyun b.moyun -o out/ --format wav');
  await succeed(scratch, 'render a.moyun --from 0.5 -o late.wav');

  expect(probe(scratch.path('out/a.wav')).audio).toMatchObject({ codec_name: 'pcm_s24le', duration_ts: SAMPLE_RATE });
  expect(scratch.read('out/a.wav').equals(scratch.read('out/b.wav'))).toBe(true);
  const late = decodeSound(scratch.path('late.wav'));
  expect(Math.max(...late)).toBeGreaterThan(0.01);
  expect(late).toEqual(decodeSound(scratch.path('out/a.wav')).slice(SAMPLE_RATE / 2));
});

test('a stem leaves out the rest, and a missing track if that is allowed', async ({ scratch }) => {
  scratch.write('a.moyun', { ...SEAL_PIECE, tracks: [{ source: 'gone.wav' }] });
  const stderr = await succeed(scratch, 'render a.moyun --stem imported -o a.wav --allow-missing');
  expect(stderr).toMatch(/warning: a\.moyun: tracks\[0\]\.source: "gone\.wav"/);
  expect(new Set(decodeSound(scratch.path('a.wav')).map(Math.abs))).toEqual(new Set([0]));
});

test('PNGs are exact in size and repeat, whatever came before them', async ({ scratch }) => {
  scratch.write('a.moyun', { ...SEAL_PIECE, layouts: { tall: { width: 181, height: 321 } } });
  scratch.write('frames/frame-000099.png', 'from a longer cut');
  scratch.write('frames/notes.txt', 'mine');
  expect((await scratch.moyun('render a.moyun -o frames/')).code).toBe(2);
  await succeed(scratch, 'render a.moyun --layout tall -o frames/ --force');
  await succeed(scratch, 'still a.moyun --layout tall --time 0.75 -o still.png');
  await succeed(scratch, 'still a.moyun --layout tall --time 0.75 --seed 2 -o other.png');

  const names = Array.from({ length: 12 }, (_, frame) => `frame-${String(frame).padStart(6, '0')}.png`);
  expect(scratch.list('frames')).toEqual([...names, 'notes.txt']);
  expect(probe(scratch.path('still.png')).video).toMatchObject({ width: 181, height: 321 });
  const isStill = (name: string) => decodeFrame(scratch.path(name)).equals(decodeFrame(scratch.path('still.png')));
  expect(names.filter((name) => isStill(`frames/${name}`))).toEqual(['frame-000009.png']);
  expect(isStill('other.png')).toBe(false);
});

test('a PNG sequence resumes where it stopped, and keeps the older frames till then', async ({ scratch }) => {
  test.skip(process.platform === 'win32', 'This uses a signal.');
  scratch.write('a.moyun', { ...SEAL_PIECE, fps: 120 });
  scratch.write('frames/frame-000000.png', 'older');
  const running = startMoyun(['render', 'a.moyun', '-o', 'frames/', '--force'], { cwd: scratch.folder });
  await expect.poll(() => running.output.stderr, { intervals: [10], timeout: 60_000 }).toContain('20%');
  running.child.kill('SIGINT');
  expect((await running.ended).code).toBe(130);
  expect(scratch.list('frames')).toEqual(['frame-000000.png', expect.stringMatching(/^unfinished-frames-/)]);
  expect(scratch.read('frames/frame-000000.png').toString()).toBe('older');

  expect(await succeed(scratch, 'render a.moyun -o frames/ --force')).toMatch(/resumed, with \d\d+ frames/);
  await succeed(scratch, 'render a.moyun -o whole/');
  expect(scratch.list('frames')).toEqual(scratch.list('whole'));
  const differs = (name: string) => !scratch.read(`frames/${name}`).equals(scratch.read(`whole/${name}`));
  expect(scratch.list('whole').filter(differs)).toEqual([]);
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
    expect(processesMentioning(scratch.folder)).toEqual([]);
  }

  for (const output of ['a.mp4', 'a.mov']) {
    test(`on Ctrl-C, for ${output}`, async ({ scratch }) => {
      const running = startMoyun(['render', 'a.moyun', '--to', '10', '-o', output, '--force'], prepare(scratch));
      await expect.poll(() => running.output.stderr, { intervals: [50], timeout: 60_000 }).toContain('10%');
      expect(processesMentioning(scratch.path('t'))).not.toEqual([]);
      running.child.kill('SIGINT');
      expect(await running.ended).toMatchObject({ code: 130, stderr: expect.stringContaining('Stopped') });
      expectNoTrace(scratch);
    });
  }

  test('when it is killed, once the next command has run', async ({ scratch }) => {
    const { env } = prepare(scratch);
    const running = startMoyun(['render', 'a.moyun', '-o', 'a.mp4', '--force'], { cwd: scratch.folder, env });
    await expect.poll(() => scratch.list('t'), { timeout: 60_000 }).toContainEqual(expect.stringMatching(/^moyun/));
    running.child.kill('SIGKILL');
    await running.ended;
    await expect.poll(() => processesMentioning(scratch.folder), { timeout: 60_000 }).toEqual([]);
    await succeed(scratch, 'still a.moyun --time 0 --size 16x16 -o a.png', env);
    expectNoTrace(scratch, 'a.png');
  });

  test('when the graphics context is lost', async ({ scratch }) => {
    const running = startMoyun(['render', 'a.moyun', '--to', '10', '-o', 'a.mp4', '--force'], prepare(scratch));
    await expect.poll(() => running.output.stderr, { intervals: [50], timeout: 60_000 }).toContain('10%');
    const [graphics] = processesMentioning(scratch.path('t')).filter((line) => line.includes('--type=gpu-process'));
    process.kill(parseInt(graphics), 'SIGKILL');
    expect(await running.ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('graphics context was lost'),
    });
    expectNoTrace(scratch);
  });

  test('when ffmpeg is missing, dies or runs out of room, or the folder cannot be made', async ({ scratch }) => {
    const { env } = prepare(scratch);
    const failure = async (more: Record<string, string>, output = 'a.mp4') => {
      const ended = await scratch.moyun(`render a.moyun --to 0.3 --format x264 -o ${output} --force`, {
        ...env,
        ...more,
      });
      expect(ended.code).toBe(1);
      return ended.stderr;
    };
    const wrapped = (script: string) => {
      chmodSync(scratch.write('encoder', `#!/bin/sh\n${script}\n`), 0o755);
      return { MOYUN_FFMPEG: scratch.path('encoder') };
    };
    expect(await failure({ PATH: scratch.path('t') })).toContain('need ffmpeg: install it');
    expect(await failure({}, 'a.moyun/a.mp4')).toContain('cannot write a.moyun/a.mp4');
    expect(await failure(wrapped('head -c 1000000 >/dev/null; kill -9 $$'))).toContain('ffmpeg stopped (SIGKILL)');
    expect(await failure(wrapped('ulimit -f 4; exec ffmpeg "$@"'))).toContain('the file is too large for this disk');
    expectNoTrace(scratch, 'encoder');
  });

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
