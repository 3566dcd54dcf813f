import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { findBrowser } from '../electron/services/browser/findBrowser';
import { probe, SAMPLE_RATE } from './support/media';
import { ROOT, startProgram, studioAddress } from './support/moyun';
import { type Scratch, SEAL_PIECE, test } from './support/scratch';
import { ebur128, ffmpeg } from './support/soundMeasures';
import { speakThroughSocket } from './support/speakToHost';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist', 'out', 'release', 'test-results'];
/** What `npm test` tells its children would point them back at the checkout. */
const env = { INIT_CWD: undefined, npm_config_local_prefix: undefined, npm_config_prefer_offline: 'true' };

const MISTAKES = `
import { createPiece, setResource } from 'moyun';
import { createTexture } from 'moyun/textures';

const piece = setResource(createPiece(), 'textures', 'Oak', createTexture({ kind: 'wood' }));
piece.resources?.textures?.Oak.seed satisfies number | undefined;
piece.resources?.puppets?.Fish.parts.length satisfies number | undefined;
// @ts-expect-error
piece.shots[0].duration satisfies string;
// @ts-expect-error
setResource(piece, 'puppets', 'Oak', createTexture({ kind: 'wood' }));
`;

test.describe.configure({ timeout: 480_000 });

async function run(cwd: string, program: string, ...args: string[]) {
  const { code, stdout, stderr } = await startProgram(program, args, { cwd, env }).ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** The scripts in the user docs, by the file name in their first line. */
function documentedExamples() {
  const pages = ['library.md', 'sound.md', 'textures.md'];
  const blocks = pages.flatMap((name) => [...readFileSync(`docs/${name}`, 'utf8').matchAll(/```[jt]s\n(.*?)```/gs)]);
  return new Map(blocks.map(([, code]) => [/^\/\/ (.*)/.exec(code)[1], code]));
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

  const user = scratch.path('user');
  const browser = await findBrowser();
  const node = (...args: string[]) => run(user, process.execPath, ...args);
  const readPng = (name: string) => {
    const { width, height, data, channels } = decode(scratch.read(`user/${name}`));
    const at = (x: number, y: number) => [...data.subarray(channels * (y * width + x)).subarray(0, 3)];
    return { size: [width, height], at };
  };
  const expectEnso = ({ size, at }: ReturnType<typeof readPng>) =>
    expect([size, at(200, 300)[0] < 60, at(380, 260)[0] > 220]).toEqual([[960, 540], true, true]);

  const examples = documentedExamples();
  for (const [name, code] of examples) scratch.write(`user/${name}`, code);
  // An example that is added must be run below.
  expect([...examples.keys()].sort()).toEqual(['edit.mjs', 'frame.mjs', 'inPage.mjs', 'sound.mjs', 'texture.mjs']);

  await test.step('the script of the first release still renders its frame', async () => {
    cpSync('e2e/support/firstReleaseFrame.mjs', scratch.path('user/first.mjs'));
    await node('first.mjs', browser);
    expectEnso(readPng('frame.png'));
  });

  await test.step('the examples edit a piece and draw it', async () => {
    await node('edit.mjs');
    const { cues, mix } = JSON.parse(scratch.read('user/edited.moyun').toString());
    expect([cues.at(-1).voice, mix.master.loudness]).toEqual(['gong', -20]);
    await node('inPage.mjs', browser, 'frame.mjs');
    const frame = readPng('frame.png');
    expectEnso(frame);
    const throughNewSeal = Array.from({ length: 200 }, (_, x) => frame.at(x, 100));
    expect(throughNewSeal.filter(([red, , blue]) => blue > red + 60).length).toBeGreaterThan(5);
  });

  await test.step('a frame follows a track with no import of the sound', async () => {
    ffmpeg('-f', 'lavfi', '-i', 'sine=d=9', scratch.path('user/hum.wav'));
    const follows = { size: { track: 'hum', amount: 0.7 } };
    const beats = [{ gesture: 'seal', params: { x: 0.5, y: 0.5, size: 0.1 }, follows }];
    const piece = { version: 2, tracks: [{ id: 'hum', source: 'hum.wav' }], shots: [{ duration: 12, beats }] };
    scratch.write('user/hum.moyun', piece);
    const files = 'bakery.sources = new Sources(async (path) => (await fetch(path)).bytes());';
    const script = examples.get('frame.mjs').replace('edited', 'hum').replace('const canvas', `${files} $&`);
    scratch.write('user/hum.mjs', `import { Sources } from 'moyun'; ${script}`);
    await node('inPage.mjs', browser, 'hum.mjs');
    const { at } = readPng('frame.png');
    const farOut = Array.from({ length: 300 }, (_, x) => at(x + 100, 200));
    expect(farOut.filter(([red, green]) => red > green + 60).length).toBeGreaterThan(5);
  });

  await test.step('the example mixes to the loudness that it asks for', async () => {
    await node('inPage.mjs', browser, 'sound.mjs');
    expect(scratch.read('user/left.f32').length).toBe(4 * SAMPLE_RATE * 4);
    const raw = (name: string) => ['-f', 'f32le', '-ar', `${SAMPLE_RATE}`, '-i', scratch.path(`user/${name}.f32`)];
    ffmpeg(...raw('left'), ...raw('right'), '-filter_complex', 'join', scratch.path('mix.wav'));
    expect(ebur128(scratch.path('mix.wav')).loudness).toBeCloseTo(-20, 0);
  });

  await test.step('the example writes a normal map and an SVG', async () => {
    await node('inPage.mjs', browser, 'texture.mjs');
    const { size, at } = readPng('oak-normal.png');
    const column = Array.from({ length: 512 }, (_, y) => at(500, y));
    expect(size).toEqual([1024, 512]);
    expect(column.every(([, , blue]) => blue > 127)).toBe(true);
    expect(new Set(column.map(String)).size).toBeGreaterThan(20);
    expect(scratch.read('user/oak.svg').toString()).toContain('id="rings"');
  });

  await test.step('the examples pass a strict type check, and mistakes do not', async () => {
    scratch.write('user/mistakes.mts', MISTAKES);
    // The examples that run in Node need its types. No others are within reach.
    mkdirSync(scratch.path('user/node_modules/@types'), { recursive: true });
    const nodeTypes = 'node_modules/@types/node';
    if (!existsSync(path.join(user, nodeTypes)))
      symlinkSync(path.join(ROOT, nodeTypes), path.join(user, nodeTypes), 'junction');
    const flags = '--noEmit --strict --checkJs --module nodenext --types node --skipDefaultLibCheck'.split(' ');
    await node(path.join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, 'mistakes.mts', ...examples.keys());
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
