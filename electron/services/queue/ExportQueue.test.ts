import { createPiece } from '@moyun/core';
import { connect } from '@moyun/core/bridge';
import { EventEmitter, once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { queueExport } from '../../shell/studio/chooseOutput';
import { planRender, runRender } from '../exports/runRender';
import { SourceGrants } from '../files/SourceGrants';
import { ExportQueue } from './ExportQueue';

let folder;
const at = (name) => path.join(folder, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const states = (queue, ...expected) =>
  vi.waitFor(() => expect(queue.jobs.map(({ state }) => state)).toEqual(expected), { timeout: 20_000, interval: 5 });

function job(output, source = 'song.wav') {
  const piece = createPiece({ tracks: [{ source }] });
  return { ...planRender(piece, 'wav', at(output), {}), name: '', sources: SourceGrants.of(piece, folder) };
}

/** A queue whose renders copy their track, having waited for `meanwhile`. */
function openQueue(meanwhile?: (signal: AbortSignal) => Promise<unknown>) {
  const render = async ({ task, sources, destination }, { signal }) => {
    const output = await destination.open();
    try {
      await meanwhile?.(signal);
      signal.throwIfAborted();
      await output.write(0, 0, await sources.read(JSON.parse(task.text).tracks[0].source));
      await output.commit();
      return [];
    } finally {
      await output.discard();
    }
  };
  return new ExportQueue(at('queue'), render, () => {});
}

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(tmpdir(), 'moyun-test-'));
  fs.writeFileSync(at('song.wav'), 'first');
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test('a failure stops no other job, and a retry finds a source that has come back', async () => {
  const queue = openQueue();
  const [failing] = await queue.addBatch([job('a.wav', 'gone.wav'), job('b.wav')]);
  await states(queue, 'failed', 'done');
  expect(queue.jobs[0].messages).toEqual(['no such file or folder']);
  fs.writeFileSync(at('gone.wav'), 'back');
  await queue.retry([failing], async () => false);
  await states(queue, 'done', 'done');
  await queue.stop();
  expect([read('a.wav'), fs.readdirSync(at('queue'))]).toEqual(['back', []]);
});

test('a file that appears during a render is replaced only once the user agrees', async () => {
  const queue = openQueue(vi.fn().mockImplementationOnce(async () => fs.writeFileSync(at('a.wav'), 'theirs')));
  const id = await queue.add(job('a.wav'));
  await states(queue, 'failed');
  await queue.retry([id], async () => false);
  expect([queue.jobs[0].state, read('a.wav'), read('a-2.wav')]).toEqual(['failed', 'theirs', 'first']);
  await queue.retry([id], async () => true);
  await states(queue, 'done');
  await queue.stop();
  expect(read('a.wav')).toBe('first');
});

test.each([
  ['Keep Both', { 'a.wav': 'first', 'a-2.wav': 'second' }],
  ['Replace', { 'a.wav': 'second' }],
  ['Cancel', { 'a.wav': 'first' }],
])('a second export to a name that is in the queue asks: %s', async (answer, files) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const queue = openQueue(() => held);
  fs.writeFileSync(at('other.wav'), 'second');
  const ask = vi.fn(async ({ buttons }) => buttons.indexOf(answer));
  const dialogs = { confirmsReplacing: true, chooseFile: async () => at('out/a.wav'), ask };
  const request = { title: '', filter: { name: 'WAV', extensions: ['wav'] } };
  for (const source of ['song.wav', 'other.wav'])
    await queueExport(dialogs, request, queue, (file) => job(path.relative(folder, file), source));
  release();
  await states(queue, 'done', ...(answer === 'Cancel' ? [] : ['done']));
  await queue.stop();
  expect(ask).toHaveBeenCalledTimes(1);
  expect(Object.fromEntries(fs.readdirSync(at('out')).map((name) => [name, read(`out/${name}`)]))).toEqual(files);
});

test('jobs for a farm, which run at once, take turns at one name', async () => {
  const queue = openQueue();
  const farm = { redis: '', store: '' };
  fs.writeFileSync(at('other.wav'), 'second');
  await queue.addBatch([
    { ...job('a.wav', 'other.wav'), farm, mayReplace: true },
    { ...job('a.wav'), farm, mayReplace: false },
  ]);
  await states(queue, 'done', 'done');
  await queue.stop();
  expect(read('a.wav')).toBe('second');
});

test('what a closed studio left goes on, with its sources as they were', async () => {
  const closed = openQueue(async (signal) => signal.aborted || once(signal, 'abort'));
  const [, second] = await closed.addBatch([job('a.wav'), job('b.wav')]);
  await closed.cancel([second]);
  await closed.stop();
  fs.writeFileSync(at('song.wav'), 'changed');
  const queue = openQueue();
  await queue.resume();
  await states(queue, 'done', 'cancelled');
  await queue.stop();
  expect(read('a.wav')).toBe('first');
});

/** Stands in for the render page, which reports each source that its host cannot give it. */
async function openPage() {
  const wire = new EventEmitter();
  const end = (from, to) => ({
    send: (message) => wire.emit(to, message),
    onMessage: (listener) => wire.on(from, listener),
    onClose() {},
  });
  const render = ({ text, allowMissing }) =>
    host.readSource(JSON.parse(text).tracks[0].source).then(
      () => [],
      ({ message }) => [{ severity: allowMissing ? 'warning' : 'error', path: ['tracks', 0, 'source'], message }],
    );
  const host = connect(end('page', 'host'), { render }, { lostMessage: '' });
  return { channel: end('host', 'page'), close: async () => {} };
}

test('a restored job fails for what is missing as a fresh one does, unless the user allowed that', async () => {
  const closed = openQueue(async (signal) => signal.aborted || once(signal, 'abort'));
  const allowed = job('allowed.wav', 'gone.wav');
  await closed.addBatch([
    job('restored.wav', 'gone.wav'),
    { ...allowed, task: { ...allowed.task, allowMissing: true } },
  ]);
  await closed.stop();
  const render = (each, controls) => runRender(each, { ...controls, openPage });
  const queue = new ExportQueue(at('queue'), render, () => {});
  await queue.add(job('fresh.wav', 'gone.wav'));
  await states(queue, 'failed', 'done', 'failed');
  await queue.stop();
  for (const { messages } of queue.jobs) expect(messages).toEqual(['tracks[0].source: no such file or folder']);
  expect(fs.readdirSync(folder).sort()).toEqual(['allowed.wav', 'queue', 'song.wav']);
});

test('a queue that Moyun 0.1 stored goes on', async () => {
  const id = '3b1c1c0e-5f0a-4c57-9c58-0d2f6a1b7e11';
  const text = JSON.stringify({ version: 1, shots: [{ duration: 1 }], tracks: [{ source: 'song.wav' }] });
  const task = { text, format: 'wav', width: 1920, height: 1080, firstFrame: 0, frameCount: 30 };
  const kept = { id, output: at('a.wav'), state: 'running', weight: 2e7, messages: [], mayReplace: true, crashes: 0 };
  const sources = [['song.wav', { kind: 'sound', file: at('queue/1-a/copy.wav') }]];
  fs.mkdirSync(at('queue/1-a'), { recursive: true });
  fs.writeFileSync(at('queue/1-a/jobs.json'), JSON.stringify([kept]));
  fs.writeFileSync(at(`queue/1-a/${id}.json`), JSON.stringify({ name: 'a.moyun', task, sources }));
  fs.writeFileSync(at('queue/1-a/copy.wav'), 'copied');
  fs.writeFileSync(at('a.wav'), 'older');
  const queue = openQueue();
  await queue.resume();
  await states(queue, 'done');
  await queue.stop();
  expect(read('a.wav')).toBe('copied');
});

test('a job that the studio dies in twice is not started a third time', async () => {
  const dead = [];
  for (const start of [(queue) => queue.add(job('a.wav')), (queue) => queue.resume()]) {
    await new Promise((started) => {
      dead.push(openQueue((signal) => (started(true), once(signal, 'abort'))));
      start(dead.at(-1));
    });
  }
  const queue = openQueue();
  await queue.resume();
  expect(queue.jobs).toMatchObject([{ state: 'failed', messages: [expect.stringContaining('twice')] }]);
  // Newer versions of Node throw if an open file is collected.
  for (const each of dead) await each.stop();
});
