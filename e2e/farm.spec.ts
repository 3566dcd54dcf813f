import { expect } from '@playwright/test';
import { Queue } from 'bullmq';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import which from 'which';
import manifest from '../package.json' with { type: 'json' };
import { test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';
import { succeed } from './support/exporting';
import { decodeFrame, decodeSound, probe, worstPatchDifference, writePip } from './support/media';
import { type Running, startMoyun } from './support/moyun';
import { LONG_PIECE, Scratch } from './support/scratch';
import { PASSWORD, printed, TestFarm } from './support/TestFarm';

const PIECE = {
  version: 1,
  title: 'Tea',
  width: 128,
  height: 72,
  fps: 12,
  shots: [
    { duration: 1, camera: { params: { push: 0.05 } }, beats: [{ gesture: 'seal', start: 0.1, duration: 0.6 }] },
    { duration: 1, beats: [{ gesture: 'reveal', duration: 0.9, params: { source: 'art/标志é.svg' } }] },
  ],
  tracks: [{ source: 'pip.wav' }],
};
const FRAMES = 24;

test.describe.configure({ mode: 'serial' });
test.skip(!process.env.CI && !which.sync('redis-server', { nothrow: true }), 'needs redis-server');

let scratch: Scratch;
let farm: TestFarm;
let workers: Running[];

const submit = (words: string) => startMoyun(['render', ...words.split(' '), ...farm.flags], { cwd: scratch.folder });
const contents = (folder: string) => scratch.list(folder).map((name) => [name, scratch.read(`${folder}/${name}`)]);
const status = async () => JSON.parse((await farm.command('status', '--json')).stdout);
const willPrint = (worker: Running, pattern: RegExp) => printed(worker, pattern, worker.output.stderr.length);

/** For a machine that has no serif, so that another font stands in. */
function otherFonts() {
  const without = '<selectfont><rejectfont><glob>*Serif*</glob></rejectfont></selectfont>';
  const settings = `<fontconfig><include>/etc/fonts/fonts.conf</include>${without}</fontconfig>`;
  return { FONTCONFIG_FILE: scratch.write('fonts.conf', settings) };
}

function expectWholeFilm(name: string) {
  const file = scratch.path(name);
  expect(probe(file).video).toMatchObject({ nb_read_frames: `${FRAMES}`, r_frame_rate: '12/1' });
  // Either side of a seam between chunks, and the end.
  for (const frame of [17, 18, 23]) {
    const drawn = decodeFrame(scratch.path(`local/tea/frame-0000${frame}.png`));
    expect(worstPatchDifference(decodeFrame(file, frame), drawn, PIECE.width, 8), `frame ${frame}`).toBeLessThan(4);
  }
}

test.beforeAll(async () => {
  scratch = new Scratch();
  scratch.write('work/tea.moyun', PIECE);
  scratch.write(
    'work/art/标志é.svg'.normalize('NFD'),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8V8Z"/></svg>',
  );
  const beats = [{ gesture: 'reveal', params: { text: 'Tea', font: 'serif' } }];
  scratch.write('word.moyun', { ...PIECE, tracks: [], shots: [{ duration: 1, beats }] });
  writePip(scratch.path('work/pip.wav'), 1.5, 2);
  farm = await TestFarm.start(scratch.folder);
  // The second machine mounts the store elsewhere.
  symlinkSync(farm.store, scratch.path('mount'), 'junction');
  const mounts = [farm.store, scratch.path('mount')];
  workers = await Promise.all(mounts.map((store) => farm.addWorker(['--store', store, '--stall', '2'])));
});

test.afterAll(async () => {
  await farm.stop();
  rmSync(scratch.folder, { recursive: true, force: true, maxRetries: 5 });
});

test('shares that are rendered at once are assembled, once every frame is there', async () => {
  const share = (frames: string) => succeed(scratch, `render work/tea.moyun -o shares/ --frames ${frames} --progress`);
  const [, log] = await Promise.all([
    succeed(scratch, 'render work/tea.moyun -o local/ --format png,mp4'),
    share('0-14'),
    share('15-23'),
  ]);
  expect(log).toMatch(/^(Progress: \d+%\n){14}Progress: 100%\nWrote/);
  expect(contents('shares')).toEqual(contents('local/tea'));

  await succeed(scratch, 'assemble work/tea.moyun shares -o assembled.mp4');
  expectWholeFilm('assembled.mp4');
  expect(decodeSound(scratch.path('assembled.mp4'))).toEqual(decodeSound(scratch.path('local/tea.mp4')));
  rmSync(scratch.path('shares/frame-000007.png'));
  const { code, stderr } = await scratch.moyun('assemble work/tea.moyun shares -o gappy.mp4');
  expect({ code, stderr }).toEqual({ code: 1, stderr: 'error: shares: frame 7 is missing\n' });
});

test('assemble takes the seed and the rate from the frames, and refuses those of other fonts', async () => {
  await succeed(scratch, 'render word.moyun -o word/ --format png,mp4 --seed 5 --fps 6 --name {format}');
  await succeed(scratch, 'assemble word.moyun word/png -o word.mp4');
  expect(probe(scratch.path('word.mp4')).video).toMatchObject({ nb_read_frames: '6', r_frame_rate: '6/1' });
  expect(decodeSound(scratch.path('word.mp4'))).toEqual(decodeSound(scratch.path('word/mp4.mp4')));

  test.skip(process.platform !== 'linux', 'The fonts are changed through fontconfig.');
  await succeed(scratch, 'render word.moyun -o word/png/ --seed 5 --fps 6 --frames 4-5 --force', otherFonts());
  expect(await scratch.moyun('assemble word.moyun word/png -o mixed.mp4')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('frames 4-5 are drawn with other fonts'),
  });
});

test('cancelling, by Ctrl-C or by name, stops the workers and clears the store', async () => {
  scratch.write('long.moyun', { ...LONG_PIECE, shots: [{ duration: 1000 }] });
  const starts = workers.map((worker) => willPrint(worker, /: started/));
  const stops = workers.map((worker) => willPrint(worker, /: cancelled after/));
  const [a, b] = ['a', 'b'].map((name) => submit(`long.moyun -o ${name}/ --chunk 30000`));
  await Promise.all(starts);
  const { jobs } = await status();
  expect(jobs).toMatchObject(Array(2).fill({ state: 'rendering', frameCount: 30_000 }));
  a.child.kill('SIGINT');
  expect((await farm.command('cancel', jobs.find(({ output }) => output === 'b').id)).code).toBe(0);
  expect(await Promise.all([a.ended, b.ended])).toMatchObject([
    { code: 130 },
    { code: 1, stderr: expect.stringContaining('cancelled') },
  ]);
  await Promise.all(stops);
  expect([farm.list(), (await status()).jobs]).toEqual([[], []]);
  expect(scratch.list().filter((name) => name.length === 1)).toEqual([]);
});

test('a film that would lack something is stopped on submission or by its worker, unless that is allowed', async () => {
  const shots = [{ duration: 0.2, beats: [{ gesture: 'reveal', params: { text: 'Tea', font: 'Nobody' } }] }];
  scratch.write('lacking.moyun', { ...PIECE, shots });
  const ended = (words: string) => submit(`lacking.moyun ${words}`).ended;
  expect(await ended('-o lacking.mp4')).toMatchObject({ code: 1, stderr: expect.stringContaining('"pip.wav"') });
  expect(await ended('-o lacking/')).toMatchObject({ code: 1, stderr: expect.stringContaining('"Nobody"') });
  expect(await ended('-o lacking.mp4 --allow-missing')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/warning: .*pip\.wav[^]*warning: .*"Nobody"/),
  });
});

test('workers refuse a job of another build, and one that points outside the store', async () => {
  const queue = new Queue('render', { connection: { url: farm.url }, prefix: 'moyun' });
  const build = createHash('sha256').update(readFileSync('dist/pages/render/index.html')).digest('hex').slice(0, 16);
  const ticket = {
    version: `${manifest.version}+${build}`,
    order: 'job-000000000000',
    step: 0,
    output: 'a.mp4',
    frameCount: 1,
  };
  const task = { format: 'wav', width: 16, height: 16, firstFrame: 0, frameCount: 1 };
  scratch.write(`the store/${ticket.order}/order.json`, { name: 'a', output: 'a.wav', task, chunks: [] });
  scratch.write(`the store/${ticket.order}/piece.moyun`, { ...PIECE, tracks: [{ source: '../../work/pip.wav' }] });
  for (const changes of [{ version: `${manifest.version}+other` }, { order: '../work' }, {}])
    await queue.add('0', { ...ticket, ...changes });
  await expect
    .poll(async () => (await queue.getFailed()).sort((a, b) => a.id.localeCompare(b.id)).map((job) => job.failedReason))
    .toEqual(
      [/from Moyun \S+other/, /names no order/, /not a copy in the store/].map((why) => expect.stringMatching(why)),
    );
  await queue.clean(0, 0, 'failed');
  await queue.close();
  rmSync(`${farm.store}/${ticket.order}`, { recursive: true });
});

test('a job outlives a killed worker and a Redis that forgets it, and equals a local render', async () => {
  const [doomed, survivor] = workers;
  const started = willPrint(doomed, /frames \d+-\d+: started/);
  const { output, ended } = submit('work/tea.moyun -o farmed/ --format png,mp4 --chunk 6');
  await started;
  doomed.child.kill('SIGKILL');
  const [, lost] = /(job-.*): started\n$/.exec((await doomed.ended).stderr)!;
  await printed(survivor, new RegExp(`${lost}: started`));

  await farm.killRedis();
  await expect.poll(() => output.stderr).toContain('Waiting for Redis');
  const unreached = await farm.command('status');
  expect(unreached).toMatchObject({
    code: 1,
    stderr: `error: Redis at ${farm.bareUrl} cannot be used: nothing is listening there\n`,
  });
  const files = readdirSync(farm.store, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { parentPath, name } of files.filter(({ name }) => /\.(json|moyun)$/.test(name))) {
    const text = readFileSync(`${parentPath}/${name}`, 'utf8');
    for (const secret of [PASSWORD, scratch.folder, '../']) expect(text).not.toContain(secret);
  }
  await farm.startRedis();

  expect((await ended).code, output.stderr).toBe(0);
  expect(contents('farmed/tea')).toEqual(contents('local/tea'));
  expectWholeFilm('farmed/tea.mp4');
  expect(decodeSound(scratch.path('farmed/tea.mp4'))).toEqual(decodeSound(scratch.path('local/tea.mp4')));
  expect(farm.list()).toEqual([]);
  expect([output, doomed.output, survivor.output].map(({ stderr }) => stderr).join()).not.toMatch(/stone/);
});

test('the studio sends its queue to the farm, and keeps no password', async ({ open, at }) => {
  const user = await open({ ...PIECE, shots: [{ duration: 0.5 }], tracks: [] }, { userData: at('data') });
  const { page, studio } = user;
  const dialog = page.getByRole('dialog', { name: 'Render farm' });
  await user.press('Mod+4');
  await user.choose('Render on', 'A farm');
  await dialog.getByLabel('Redis address').fill(farm.bareUrl);
  await user.button('Choose…', dialog).click();
  await studio.answerFile(farm.store);
  await user.button('Connect', dialog).click();
  await expect(dialog.getByRole('alert')).toContainText('password');
  expect(await seriousViolations(page)).toEqual([]);
  await dialog.getByLabel('Password').fill(PASSWORD);
  await user.press('Enter');
  await expect(page.getByText('1 worker')).toBeVisible();

  const joined = willPrint(workers[1], /Tea_16x9.mp4, joining: done/);
  mkdirSync(at('out'));
  await user.button('Export 1 file…').click();
  await studio.answerFile(at('out'));
  await joined;
  await expect(page.getByText('1 of 1 done')).toBeVisible();
  expect(probe(at('out', 'Tea_16x9.mp4')).video.nb_read_frames).toBe('6');
  const settings = readFileSync(at('data', 'settings.json'), 'utf8');
  expect([settings.includes(farm.bareUrl), settings.includes('stone')]).toEqual([true, false]);
});

test('a worker with other fonts adds no chunk to a film that another has begun', async () => {
  test.skip(process.platform !== 'linux', 'The fonts are changed through fontconfig.');
  const first = workers[1];
  const begun = willPrint(first, /frames 0-0: done/);
  const { output, ended } = submit('word.moyun -o words/ --fps 120 --chunk 1');
  await begun;
  first.child.kill();
  await first.ended;
  await farm.addWorker([], otherFonts());
  expect((await ended).code).toBe(1);
  expect(output.stderr).toContain("this worker has other fonts than the one that drew the job's first frames");
});

test('a worker that lacks a font leaves the film to one that has it', async () => {
  test.skip(process.platform !== 'linux', 'The fonts are changed through fontconfig.');
  for (const { child } of farm.workers) child.kill();
  await Promise.all(farm.workers.map(({ ended }) => ended));
  const font = execFileSync('fc-match', ['-f', '%{family[0]}', 'serif'], { encoding: 'utf8' });
  const beats = [{ gesture: 'reveal', params: { text: 'Tea', font } }];
  scratch.write('named.moyun', { ...PIECE, tracks: [], shots: [{ duration: 0.25, beats }] });
  const [lacking, able] = await Promise.all([farm.addWorker([], otherFonts()), farm.addWorker()]);
  // It is on the farm, but the other is offered the work first.
  able.child.kill('SIGSTOP');
  const { ended } = submit('named.moyun -o named/ --chunk 2');
  await printed(lacking, new RegExp(`refused: .*${font}`)).finally(() => able.child.kill('SIGCONT'));
  expect(await ended).toMatchObject({ code: 0, stderr: expect.not.stringContaining(font) });
  expect(scratch.list('named').filter((name) => name.endsWith('.png'))).toHaveLength(3);
  expect(able.output.stderr.match(/frames \d+-\d+: done/g)).toHaveLength(2);
});
