import { expect } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import WebSocket from 'ws';
import { launchStudio } from './support/launchStudio';
import { examplePath, MOYUN, type Running, startMoyun, startProgram, studioAddress } from './support/moyun';
import { SMALL_PIECE, test } from './support/scratch';
import { speakThroughSocket } from './support/speakToHost';

test.describe("the browser shell's host", () => {
  let running: Running;

  test.afterEach(async () => {
    running.child.kill('SIGINT');
    await running.ended;
  });

  function start(...args: string[]) {
    running = startMoyun(['studio', '--no-open', ...args]);
    return studioAddress(running);
  }

  test('wants its token, its own host and its own origin', async () => {
    const address = new URL(await start());
    const { origin, hostname, port, pathname } = address;
    expect(hostname).toBe('127.0.0.1');
    const token = pathname.split('/')[1];
    const wrongToken = token.replace(/.$/, 'x');

    const fetchPage = async (path: string, headers = {}) => {
      const [response] = await once(get({ hostname, port, path, headers, agent: false }), 'response');
      return response.resume();
    };
    const status = async (path: string, headers = {}) => (await fetchPage(path, headers)).statusCode;
    expect((await fetchPage(pathname)).headers['content-security-policy']).toContain("default-src 'none'");
    expect(await status('/index.html')).toBe(403);
    expect(await status(`/${wrongToken}/index.html`)).toBe(403);
    expect(await status(pathname, { host: `other.test:${port}` })).toBe(403);
    expect(await status(pathname, { origin: 'http://other.test' })).toBe(403);
    expect(await status(`/${token}/../../package.json`)).toBe(404);

    const opens = (key: string, options: WebSocket.ClientOptions) =>
      once(new WebSocket(`${origin}/${key}/bridge`, options), 'open').then(
        () => true,
        () => false,
      );
    expect(await opens(token, { origin })).toBe(true);
    expect(await opens(wrongToken, { origin })).toBe(false);
    expect(await opens(token, {})).toBe(false);
    expect(await opens(token, { origin: 'http://other.test' })).toBe(false);
    expect(await opens(token, { origin, headers: { host: `other.test:${port}` } })).toBe(false);
  });

  test('lists folders only while it is asking, and asks where to save the example', async ({ scratch }) => {
    scratch.write('b.moyun', '');
    scratch.write('notes.txt', '');
    let listed;
    const { host, socket } = await speakThroughSocket(await start(), {
      async pickFile() {
        listed = await host.listFolder(scratch.folder, '.');
        return { folder: scratch.folder, name: 'mine' };
      },
    });
    socket.send('not a message');
    const { handle, fileName, bytes } = (await host.start()).document;
    expect(fileName).toBeNull();
    const text = Buffer.from(bytes).toString();
    expect(await host.saveDocument({ handle, text, chooseFile: false })).toMatchObject({
      handle,
      fileName: 'mine.moyun',
    });
    expect(listed.entries).toEqual([{ name: 'b.moyun', isFolder: false }]);
    expect(JSON.parse(`${scratch.read('mine.moyun')}`)).toMatchObject(JSON.parse(readFileSync(examplePath(), 'utf8')));
    await expect(host.listFolder(scratch.folder, '.')).rejects.toThrow('No file is being chosen');
  });

  test('says so when the disk takes only part of a save, and keeps the old file', async ({ scratch }) => {
    test.skip(process.platform === 'win32', 'The limit is set by a POSIX shell.');
    const piece = scratch.write('a.moyun', SMALL_PIECE);
    const older = scratch.read('a.moyun');
    running = startProgram('sh', [
      '-c',
      'ulimit -f 4; exec "$@"',
      'sh',
      process.execPath,
      MOYUN,
      'studio',
      '--no-open',
      piece,
    ]);
    const { host } = await speakThroughSocket(await studioAddress(running));
    const { handle } = (await host.start()).document;
    const text = JSON.stringify({ ...SMALL_PIECE, brief: 'long '.repeat(4000) });
    await expect(host.saveDocument({ handle, text, chooseFile: false })).rejects.toThrow(
      /a\.moyun was not saved.*too large/,
    );
    expect(scratch.list()).toEqual(['a.moyun']);
    expect(scratch.read('a.moyun')).toEqual(older);
  });
});

test('the picker walks folders, and asks before it replaces a file', async ({ scratch }) => {
  const piece = scratch.write('a.moyun', { version: 1, title: 'Mine', shots: [{ duration: 1 }] });
  scratch.write('<b>inner/old.moyun', 'older');
  const studio = await launchStudio({ shell: 'browser', piece });
  try {
    const { page } = studio;
    await expect(page).toHaveTitle(/Mine|a\.moyun/);
    await page.keyboard.press('ControlOrMeta+Shift+S');
    await page.getByRole('button', { name: '<b>inner' }).click();
    await page.getByRole('button', { name: 'old.moyun' }).dblclick();
    expect(await studio.answerQuestion('Replace')).toBe('Replace “old.moyun”?');
    await expect.poll(() => scratch.read('<b>inner/old.moyun').toString()).toContain('"Mine"');
    expect(studio.errors).toEqual([]);
  } finally {
    await studio.close();
  }
});
