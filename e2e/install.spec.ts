import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { findBrowser } from '../electron/services/browser/findBrowser';
import { probe } from './support/media';
import { ROOT, startProgram, studioAddress } from './support/moyun';
import { type Scratch, SEAL_PIECE, test } from './support/scratch';
import { speakThroughSocket } from './support/speakToHost';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist', 'out', 'release', 'test-results'];
/** What `npm test` tells its children would point them back at the checkout. */
const env = { INIT_CWD: undefined, npm_config_local_prefix: undefined, npm_config_prefer_offline: 'true' };

test.describe.configure({ timeout: 480_000 });

async function run(cwd: string, program: string, ...args: string[]) {
  const { code, stdout, stderr } = await startProgram(program, args, { cwd, env }).ended;
  expect(code, stderr).toBe(0);
  return stdout;
}

async function installAndUse(scratch: Scratch, from: string) {
  const user = path.dirname(scratch.write('user/package.json', { private: true }));
  await run(user, 'npm', 'install', '--no-audit', '--no-fund', from);
  const moyun = path.join(user, 'node_modules', '.bin', 'moyun');

  scratch.write('user/a.moyun', SEAL_PIECE);
  await run(user, moyun, 'render', 'a.moyun', '-o', 'a.mp4');
  expect(probe(scratch.path('user/a.mp4'))).toMatchObject({ video: { nb_read_frames: '12' }, audio: { channels: 2 } });

  const script = "import { createPiece } from 'moyun'; console.log(createPiece().fps)";
  expect(await run(user, process.execPath, '--input-type=module', '-e', script)).toContain('30');

  const studio = startProgram(moyun, ['studio', '--no-open'], { cwd: user });
  try {
    const address = await studioAddress(studio);
    expect((await fetch(address)).status).toBe(200);
    const { document } = await (await speakThroughSocket(address)).host.start();
    expect(Buffer.from(document.bytes).toString()).toContain('Ensō');
  } finally {
    studio.child.kill('SIGINT');
    await studio.ended;
  }
}

test('installed from npm pack', async ({ scratch }) => {
  await run(ROOT, 'npm', 'pack', '--pack-destination', scratch.folder);
  await installAndUse(scratch, scratch.path(scratch.list()[0]));

  await test.step('the documented script renders a frame', async () => {
    scratch.write('user/frame.mjs', /```js\n(.*?)```/s.exec(readFileSync('docs/library.md', 'utf8'))[1]);
    await run(scratch.path('user'), process.execPath, 'frame.mjs', await findBrowser());
    const { width, data, channels } = decode(scratch.read('user/frame.png'));
    const red = (x: number, y: number) => data[channels * (y * width + x)];
    expect([width, red(200, 300) < 60, red(380, 260) > 220]).toEqual([960, true, true]);
  });
});

test('installed from a git URL', { tag: '@long' }, async ({ scratch }) => {
  const clone = scratch.path('clone');
  cpSync(ROOT, clone, { recursive: true, filter: (file) => !NOT_IN_A_CLONE.includes(path.relative(ROOT, file)) });
  await run(clone, 'git', 'init', '--quiet');
  await run(clone, 'git', 'add', '.');
  await run(
    clone,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '-m',
    'All',
  );
  await installAndUse(scratch, `git+${pathToFileURL(clone)}`);
});
