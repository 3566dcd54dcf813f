import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { fileDestination, framesDestination } from './outputs';

let folder;
beforeEach(() => void (folder = mkdtempSync(path.join(tmpdir(), 'moyun-outputs-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const png = (text) => Buffer.concat([Buffer.from(text), Buffer.from('49454e44ae426082', 'hex')]);
const openFrames = (fingerprint, firstFrame = 0) =>
  framesDestination(folder, { firstFrame, frameCount: 3 }, false).open(fingerprint);

async function stopAfter(frames, fingerprint, firstFrame?) {
  const output = await openFrames(fingerprint, firstFrame);
  for (const [file, bytes] of frames.entries()) await output.write(file, 0, bytes);
  await output.discard();
}

test('a sequence resumes after its last whole frame', async () => {
  await stopAfter([png('a'), Buffer.from('cut short')], 'same');
  const output = await openFrames('same');
  expect(output.framesKept).toBe(1);
  for (const file of [0, 1]) await output.write(file, 0, png('b'));
  await output.commit();
  await output.discard();
  expect(readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'latin1')[0])).toEqual([...'abb']);
});

test('frames of a changed piece are cleared, and those of another range are not', async () => {
  await stopAfter([png('a')], 'before');
  await stopAfter([png('a')], 'before', 3);
  await stopAfter([], 'after');
  expect((await openFrames('before')).framesKept).toBe(0);
  expect((await openFrames('before', 3)).framesKept).toBe(1);
});

test('a sequence with a frame missing replaces nothing', async () => {
  const output = await openFrames();
  await output.write(0, 0, png('a'));
  await expect(output.commit()).rejects.toThrow('frame-000001.png');
  await output.discard();
  expect(readdirSync(folder)).toEqual([]);
});

test('what a killed process left is in plain sight, and the next export to that folder clears it', async () => {
  const destination = fileDestination(path.join(folder, 'a.mp4'));
  const [killed, living] = [await destination.open(), await destination.open()];
  const gone = spawnSync(process.execPath, ['--version']).pid;
  renameSync(killed.temporary, killed.temporary.replace(`-${process.pid}-`, `-${gone}-`));
  await (await fileDestination(path.join(folder, 'b.gif')).open()).discard();
  expect(readdirSync(folder)).toEqual([path.basename(living.temporary)]);
  expect(path.basename(living.temporary)).toMatch(/^moyun-unfinished-/);
  await Promise.all([killed.discard(), living.discard()]);
});

test('a stopped sequence hides nothing, and clears the hidden frames of Moyun 0.1', async () => {
  mkdirSync(path.join(folder, '.moyun-frames-0-3-0123456789abcdef.partial'));
  await stopAfter([png('a')], 'same');
  expect(readdirSync(folder)).toEqual(['unfinished-frames-0-3-same.partial']);
});

/** Opens them all, then has them all finish at once. Gives why those that failed did. */
async function race(destination, contents, files = 1) {
  const outputs = await Promise.all(contents.map(() => destination().open()));
  for (const [index, output] of outputs.entries())
    for (let file = 0; file < files; file++) await output.write(file, 0, png(contents[index]));
  const ends = await Promise.allSettled(outputs.map((output) => output.commit().finally(output.discard)));
  return ends.flatMap((end) => (end.status === 'rejected' ? end.reason.message : []));
}

const initials = (...inner) =>
  readdirSync(path.join(folder, ...inner), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(path.join(folder, ...inner, name), 'latin1')[0])
    .join('');

test.each([false, true])(
  'of exports that race to one file, one gets it and none is lost (older: %s)',
  async (isOlder) => {
    if (isOlder) writeFileSync(path.join(folder, 'a.mp4'), 'older');
    const failures = await race(() => fileDestination(path.join(folder, 'a.mp4')), [...'xyz']);
    expect(failures.sort()).toEqual([2, 3].map((count) => expect.stringMatching(`kept as .*a-${count}.mp4$`)));
    expect(readdirSync(folder)).toEqual(['a-2.mp4', 'a-3.mp4', 'a.mp4']);
    expect([...initials()].sort()).toEqual([...'xyz']);
  },
);

test('sequences that race to one folder are not mixed, and equal ones both succeed', async () => {
  const destination = () => framesDestination(folder, { firstFrame: 0, frameCount: 3 }, true);
  expect(await race(destination, [...'ww'], 3)).toEqual([]);
  expect(await race(destination, [...'xy'], 3)).toEqual([expect.stringMatching(/kept as .*other-export$/)]);
  expect([initials(), initials('other-export')].sort()).toEqual(['xxx', 'yyy']);
});
