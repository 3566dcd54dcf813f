import { expect } from '@playwright/test';
import { truncateSync } from 'node:fs';
import { ROOT, startProgram } from './support/moyun';
import { SEAL_PIECE, SMALL_PIECE, test } from './support/scratch';

/** With this, any attempt to render fails, so whatever passes was decided before one. */
const NO_BROWSER = { MOYUN_BROWSER: 'none', DISPLAY: '', WAYLAND_DISPLAY: '', ELECTRON_OVERRIDE_DIST_PATH: '' };

test('wrong usage is refused at once, with its cause', async ({ scratch }) => {
  scratch.write('a.moyun', SMALL_PIECE);
  scratch.write('old.mp4', 'older');
  scratch.write('old.pdf', 'older');
  const cases = {
    'render a.moyun': '--output',
    'render a.moyun -o a.mp4 --size 9000x100': '8192',
    'render a.moyun -o a.mp4 --fps 121': '120',
    'render a.moyun -o a.mp4 --to 5': 'past the end',
    'render a.moyun -o a.mp4 --frames 0-3 --from 0.5': 'cannot be used with',
    'render a.moyun -o a.mp4 --layout tall': 'no layout "tall"',
    'render a.moyun -o a.mp4 --stem melody': 'only for .wav',
    'render a.moyun -o a.mp4 --pass alpha': 'cannot hold alpha',
    'render a.moyun -o a.mp4 --seed 1-3': '3 files need a folder',
    'render a.moyun -o out/ --name {titel}': 'not {titel}',
    'render a.moyun -o out/ --set Client': 'no delivery set "Client"',
    'render a.moyun -o old.mp4': '--force',
    'render gone.moyun -o a.mp4': 'gone.moyun: no such file',
    'still a.moyun --time 2 -o a.png': 'past the end',
    'sheet a.moyun -o a.jpg': 'must end in .png',
    'sheet a.moyun -o old.pdf': '--force',
    'mesh a.png': 'cannot read a.png',
    'rendre a.moyun': 'Did you mean render?',
  };
  for (const [words, cause] of Object.entries(cases)) {
    const { code, stdout, stderr } = await scratch.moyun(words, NO_BROWSER);
    expect({ words, code, stdout, stderr }).toEqual({
      words,
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
  expect(scratch.list()).toEqual(['a.moyun', 'old.mp4', 'old.pdf']);
  expect(scratch.read('old.mp4').toString()).toBe('older');
});

test('a wrong value gets its file, line and field, and no stack trace', async ({ scratch }) => {
  scratch.write('a.moyun', '{ "version": 1,\n"shots": [{ "duration": "long" }] }');
  for (const words of ['check a.moyun', 'render a.moyun -o a.mp4', 'studio a.moyun']) {
    const { code, stderr } = await scratch.moyun(words, NO_BROWSER);
    expect(code).toBe(2);
    expect(stderr).toMatch(/^error: a\.moyun:2: shots\[0\]\.duration: .*seconds/);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test('an oversized piece is refused unread', async ({ scratch }) => {
  truncateSync(scratch.write('big.moyun', ''), 50_000_001);
  expect(await scratch.moyun('check big.moyun')).toMatchObject({ code: 2, stderr: expect.stringContaining('50 MB') });
});

test('check without a browser judges the timing, and says what it could not measure', async ({ scratch }) => {
  test.skip(process.platform !== 'linux', 'Elsewhere there is always a display for Electron.');
  scratch.write('a.moyun', { ...SMALL_PIECE, titel: 'x' });
  expect(await scratch.moyun('check a.moyun', NO_BROWSER)).toMatchObject({ code: 0, stdout: '' });
  const { code, stdout } = await scratch.moyun('check a.moyun --strict --json', NO_BROWSER);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    file: 'a.moyun',
    ok: false,
    errors: [],
    warnings: [
      { path: 'titel', line: expect.any(Number), message: expect.stringContaining('title') },
      { path: '', message: expect.stringContaining('were not measured') },
    ],
    remarks: [{ rule: 'missing-breath' }, { rule: 'crowded-settling' }],
    skippedShots: 1,
  });
});

test('remarks fail a check only when it is strict, and not once they are dismissed', async ({ scratch }) => {
  const seal = { gesture: 'seal', start: 1, params: { x: 0.5, y: 0.5, size: 0.5 }, cues: { gong: { muted: true } } };
  const piece = { version: 1, shots: [{ id: 'red', duration: 3, beats: [seal] }] };
  scratch.write('a.moyun', piece);
  expect(await scratch.moyun('check a.moyun --strict')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(
      /^remark: a\.moyun: at 2\.\d\d s: The accent covers [\d.]+%.*\[vermilion-share:red\]/,
    ),
  });
  scratch.write('a.moyun', { ...piece, dismissedRemarks: ['vermilion-share:red'] });
  const { code, stdout } = await scratch.moyun('check a.moyun --strict --json');
  expect(code).toBe(0);
  const { remarks, dismissed } = JSON.parse(stdout);
  expect(remarks).toEqual([]);
  expect(dismissed).toMatchObject([{ id: 'vermilion-share:red', unit: '%', figure: expect.closeTo(11, -1) }]);
});

test('check decodes tracks, and reads nothing that is not sound', async ({ scratch }) => {
  scratch.write('noise.wav', 'not sound');
  scratch.write('secret.txt', 'secret');
  scratch.write('a.moyun', {
    ...SEAL_PIECE,
    tracks: ['noise.wav', 'gone.wav', 'secret.txt'].map((source) => ({ source })),
  });
  const { code, stdout } = await scratch.moyun('check a.moyun --json');
  expect(code).toBe(0);
  expect(JSON.parse(stdout).warnings).toEqual([
    { path: 'tracks[0].source', message: expect.stringContaining('noise.wav'), stopsExport: true },
    { path: 'tracks[1].source', message: expect.stringContaining('no such file'), stopsExport: true },
    { path: 'tracks[2].source', message: expect.stringContaining('must end in .wav'), stopsExport: true },
  ]);
});

test('with no browser, a render says what to run and leaves nothing', async ({ scratch }) => {
  test.skip(process.platform !== 'linux', 'Elsewhere there is always a display for Electron.');
  scratch.write('a.moyun', SMALL_PIECE);
  const { code, stderr } = await scratch.moyun('render a.moyun -o new/a.mp4', NO_BROWSER);
  expect(code).toBe(1);
  expect(stderr).toMatch(/needs Chrome, Chromium or Edge[^]*install/);
  expect(scratch.list()).toEqual(['a.moyun']);
});

test('under npm run, paths start from where the user is', async ({ scratch }) => {
  scratch.write('a.moyun', SEAL_PIECE);
  const args = ['--prefix', ROOT, 'run', '-s', 'moyun', '--', 'check', 'a.moyun', '--json'];
  const { code, stdout } = await startProgram('npm', args, { cwd: scratch.folder }).ended;
  expect(code).toBe(0);
  expect(JSON.parse(stdout).ok).toBe(true);
});
