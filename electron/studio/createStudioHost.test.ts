import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createStudioHost } from './createStudioHost';
import { Settings } from './Settings';

// The real module finds the examples from where the built app lies.
vi.mock('../appPaths', () => ({
  EXAMPLES_FOLDER: path.resolve('assets/examples'),
  FIRST_EXAMPLE: path.resolve('assets/examples/enso.moyun'),
}));

let folder;
const hosts = [];
const at = (name) => path.join(folder, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const pieceWith = (...sources) =>
  JSON.stringify({ version: 1, shots: [{ duration: 1 }], tracks: sources.map((source) => ({ source })) });
const sourcesIn = (name) => JSON.parse(read(name)).tracks.map(({ source }) => source);

function write(name, text) {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), text);
}

async function open(name) {
  const dialogs = { confirmsReplacing: true, chooseFile: vi.fn(), ask: vi.fn() };
  const shell = {
    name: 'electron',
    dialogs,
    tell: vi.fn(),
    showDocumentState() {},
    showProgress() {},
    close() {},
    droppedFiles: () => [],
  };
  const host = createStudioHost(shell, new Settings(at('.data')), name && at(name));
  hosts.push(host);
  const { services } = host;
  const launch = await services.start();
  const handle = launch.document?.handle;
  const show = (shown = handle, unsaved = false) => services.showDocumentState({ handle: shown, title: 'A', unsaved });
  if (handle) await show();
  return {
    ...host,
    dialogs,
    launch,
    handle,
    show,
    tell: shell.tell,
    drop: (file, text) => services.importSource({ handle, kind: 'sound', name: file, bytes: Buffer.from(text) }),
    save(text, as) {
      dialogs.chooseFile.mockResolvedValueOnce(as && at(as));
      return services.saveDocument({ handle, text, suggestedName: 'a/b: c', chooseFile: as !== undefined });
    },
    choose(file) {
      dialogs.chooseFile.mockReset().mockResolvedValueOnce(at(file));
      return services.chooseSource(handle, 'sound');
    },
    readSource: async (source) => Buffer.from(await services.readSource(handle, source)).toString(),
  };
}

beforeEach(() => void (folder = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'moyun-test-')))));
afterEach(async () => {
  await Promise.all(hosts.splice(0).map((host) => host.end()));
  fs.rmSync(folder, { recursive: true });
});

describe('saving', () => {
  test('follows a link and keeps the mode', async () => {
    write('real/a.moyun', pieceWith());
    fs.chmodSync(at('real/a.moyun'), 0o640);
    fs.symlinkSync('real/a.moyun', at('link.moyun'));
    await (await open('link.moyun')).save(pieceWith('x.wav'));
    expect(fs.lstatSync(at('link.moyun')).isSymbolicLink()).toBe(true);
    expect(sourcesIn('real/a.moyun')).toEqual(['x.wav']);
    expect(fs.statSync(at('real/a.moyun')).mode & 0o777).toBe(0o640);
    expect(fs.readdirSync(at('real'))).toEqual(['a.moyun']);
  });

  test('refuses what could not be opened again', async () => {
    write('a.moyun', pieceWith());
    await expect((await open('a.moyun')).save('{"version":1}')).rejects.toThrow(/a\.moyun was not saved.*shots/);
    expect(read('a.moyun')).toBe(pieceWith());
  });

  test('stays with the old file after a failed or cancelled Save As', async () => {
    write('a.moyun', pieceWith());
    const studio = await open('a.moyun');
    await expect(studio.save(pieceWith(), 'gone/b.moyun')).rejects.toThrow('no such file or folder');
    expect(await studio.save(pieceWith(), null)).toBeNull();
    expect((await studio.save(pieceWith())).fileName).toBe('a.moyun');
  });

  test('asks before an added extension replaces a file', async () => {
    write('a.moyun', pieceWith());
    write('b.moyun', 'older');
    const studio = await open('a.moyun');
    studio.dialogs.ask.mockResolvedValue(1);
    expect(await studio.save(pieceWith(), 'b')).toBeNull();
    expect(read('b.moyun')).toBe('older');
  });

  test('takes sources to another folder, beside any different files of their names', async () => {
    const text = pieceWith('sound/a.wav', 'same.wav', 'clash.wav', '../up.wav', 'lost.wav');
    write('old/a.moyun', text);
    for (const name of ['old/sound/a.wav', 'old/clash.wav', 'up.wav', 'new/clash.wav']) write(name, name);
    for (const name of ['old/same.wav', 'new/same.wav']) write(name, 'same');
    fs.mkdirSync(at('far'));
    fs.renameSync(at('new'), at('far/new'));
    const studio = await open('old/a.moyun');
    await studio.save(text, 'far/new/a.moyun');
    fs.rmSync(at('old'), { recursive: true });
    await studio.save(text);

    const saved = sourcesIn('far/new/a.moyun');
    expect(saved).toEqual(['sound/a.wav', 'same.wav', 'clash-2.wav', 'up.wav', 'lost.wav']);
    expect(saved.slice(0, 4).map((name) => read(`far/new/${name}`))).toEqual([
      'old/sound/a.wav',
      'same',
      'old/clash.wav',
      'up.wav',
    ]);
    expect(read('far/new/clash.wav')).toBe('new/clash.wav');
    expect(await studio.readSource('clash.wav')).toBe('old/clash.wav');
  });
});

describe('a file changed by another program', () => {
  test('is told of, and is replaced only by leave', async () => {
    write('a.moyun', pieceWith('a.wav'));
    const studio = await open('a.moyun');
    const told =
      (...event) =>
      () =>
        expect(studio.tell).toHaveBeenCalledWith(...event);
    await vi.waitFor(() => (write('a.wav', 'new'), told('sourcesChanged', studio.handle)()), { timeout: 20_000 });
    write('a.moyun', pieceWith('theirs.wav'));
    await vi.waitFor(told('documentChanged', studio.handle, 'changed'), { timeout: 20_000 });

    studio.dialogs.ask.mockResolvedValue(1);
    expect(await studio.save(pieceWith('mine.wav'))).toBeNull();
    expect(sourcesIn('a.moyun')).toEqual(['theirs.wav']);
    await studio.services.rereadDocument(studio.handle, 'overrule');
    await studio.save(pieceWith('mine.wav'));
    expect(sourcesIn('a.moyun')).toEqual(['mine.wav']);
  });
});

describe('unsaved work', () => {
  async function leaveWork() {
    write('Työpöytä/a.moyun', pieceWith());
    const studio = await open('Työpöytä/a.moyun');
    const text = pieceWith(await studio.drop('100% 墨.wav', 'dropped'));
    await studio.services.keepWork(studio.handle, { title: 'Mine', text });
    return { ...studio, text };
  }

  test('comes back with its files to a new page, or to the next launch', async () => {
    const { services, text, end } = await leaveWork();
    expect(await services.start()).toMatchObject({ document: { work: text }, leftWork: [] });
    await end();

    const next = await open();
    expect(next.launch.leftWork).toMatchObject([{ title: 'Mine', fileName: 'a.moyun' }]);
    const { handle, work } = await next.services.recoverWork(next.launch.leftWork[0].id);
    await next.show(handle, true);
    await next.services.saveDocument({ handle, text: work, suggestedName: '', chooseFile: false });
    await next.show(handle, false);
    await next.end();
    expect(sourcesIn('Työpöytä/a.moyun').map((name) => read(`Työpöytä/${name}`))).toEqual(['dropped']);
    expect(fs.readdirSync(at('.data/recovery'))).toEqual([]);
  });

  test('does not silently replace a file that was saved after it', async () => {
    await (await leaveWork()).end();
    write('Työpöytä/a.moyun', pieceWith('later.wav'));
    fs.utimesSync(at('Työpöytä/a.moyun'), new Date(), new Date(Date.now() + 5000));
    const { services, launch, dialogs } = await open();
    const { handle, work } = await services.recoverWork(launch.leftWork[0].id);
    dialogs.ask.mockResolvedValue(1);
    expect(await services.saveDocument({ handle, text: work, suggestedName: '', chooseFile: false })).toBeNull();
    expect(sourcesIn('Työpöytä/a.moyun')).toEqual(['later.wav']);
  });

  test('is not offered while its own studio runs', async () => {
    const { handle } = await leaveWork();
    write(`.data/recovery/${handle}/owner.json`, JSON.stringify({ pid: process.ppid, since: Date.now() }));
    expect((await open()).launch.leftWork).toEqual([]);
  });

  test('is given up by opening another piece, and discarded only by leave', async () => {
    const studio = await leaveWork();
    await studio.show((await studio.services.newDocument()).handle);
    await studio.end();
    await (await leaveWork()).end();
    const { launch, services, dialogs } = await open();
    expect(launch.leftWork).toHaveLength(1);
    dialogs.ask.mockResolvedValueOnce(1).mockResolvedValueOnce(0);
    await services.discardWork(launch.leftWork[0].id);
    expect(fs.readdirSync(at('.data/recovery'))).toHaveLength(1);
    await services.discardWork(launch.leftWork[0].id);
    expect(fs.readdirSync(at('.data/recovery'))).toEqual([]);
  });
});

describe('a launch', () => {
  test('with no piece shows the example once, and lists what was opened since', async () => {
    const { document } = (await open()).launch;
    expect([document.fileName, JSON.parse(Buffer.from(document.bytes)).title]).toEqual([null, 'Ensō']);
    for (const name of ['a.moyun', 'b.moyun', 'a.moyun']) await (write(name, pieceWith()), open(name));
    const { launch } = await open();
    expect(launch.document).toBeNull();
    expect(launch.pieces.recent.map(({ fileName }) => fileName)).toEqual(['a.moyun', 'b.moyun']);
  });

  test('survives damaged settings and a missing piece', async () => {
    write('.data/settings.json', '{ "recent": 7, "window": "wide", "panels": { "library": 300 } }');
    expect((await open('gone.moyun')).launch).toMatchObject({
      document: null,
      failure: expect.stringMatching(/gone\.moyun: no such file/),
      pieces: { recent: [] },
      panels: { library: 300 },
    });
  });
});

describe('the preset library', () => {
  const paper = (name, kind = 'kozo') => JSON.stringify({ version: 1, kind: 'paper', name, paper: kind });
  const files = () => fs.readdirSync(at('.data/presets')).sort();

  test('loads around a broken preset, and names it', async () => {
    write('.data/presets/bad.json', paper('Bad', 'kozzo'));
    write('.data/presets/good.json', paper('Good'));
    const { presets, broken } = await (await open()).services.listPresets();
    expect(presets).toMatchObject([{ id: 'good.json', preset: { name: 'Good' } }]);
    expect(broken).toEqual([expect.stringMatching(/^bad\.json:1: paper: .*"kozo"\?/)]);
  });

  test('never writes over another preset, nor outside its folder', async () => {
    write('.data/other.json', 'mine');
    const { services } = await open();
    await services.savePreset(paper('../a'), null);
    await services.savePreset(paper('a', 'raw'), null);
    await services.savePreset(paper('a', 'raw'), null);
    expect(files()).toEqual(['a-2.json', 'a.json']);
    await services.savePreset(paper('纸'), 'a.json');
    await services.deletePreset('../other.json');
    expect([files(), read('.data/other.json')]).toEqual([['a-2.json', '纸.json'], 'mine']);
    await expect(services.importPreset({ name: 'p.json', bytes: Buffer.from(pieceWith()) })).rejects.toThrow(
      'a piece, not a preset',
    );
  });
});

describe('sources', () => {
  test('that are dropped are copied beside the piece, even one above the studio’s own folder', async () => {
    write('a.moyun', pieceWith());
    const studio = await open('a.moyun');
    const names = [await studio.drop('../a.wav', 'one'), await studio.drop('a.wav', 'two')];
    await studio.save(pieceWith(...names));
    expect(await studio.drop('a.wav', 'one')).toBe(names[0]);
    await expect(studio.drop('a.txt', 'one')).rejects.toThrow('must end in');
    await studio.end();
    expect(sourcesIn('a.moyun')).toEqual(['a.wav', 'a-2.wav']);
    expect(sourcesIn('a.moyun').map(read)).toEqual(['one', 'two']);
  });

  test('are only what the piece names, and only of their kind', async () => {
    write('a.moyun', pieceWith('sub\\a.WAV', 'key.txt', 'link.wav', 'folder.wav', 'big.wav'));
    for (const name of ['sub/a.WAV', 'key.txt', 'other.wav', 'folder.wav/inside', 'big.wav']) write(name, name);
    fs.symlinkSync('key.txt', at('link.wav'));
    fs.truncateSync(at('big.wav'), 600_000_001);
    const studio = await open('a.moyun');
    expect(await studio.readSource('sub\\a.WAV')).toBe('sub/a.WAV');
    await expect(studio.readSource('key.txt')).rejects.toThrow('must end in');
    await expect(studio.readSource('link.wav')).rejects.toThrow('must end in');
    await expect(studio.readSource('folder.wav')).rejects.toThrow('it is a folder');
    await expect(studio.readSource('big.wav')).rejects.toThrow('600 MB');
    await studio.save(pieceWith('other.wav'));
    await expect(studio.readSource('other.wav')).rejects.toThrow('neither named');
  });

  test('that are chosen get names of their own, and are saved beside the piece', async () => {
    write('work/a.moyun', pieceWith());
    for (const name of ['work/in/song.wav', 'x/song.wav', 'y/song.wav']) write(name, name);
    const studio = await open('work/a.moyun');
    const names = [
      await studio.choose('work/in/song.wav'),
      await studio.choose('x/song.wav'),
      await studio.choose('y/song.wav'),
    ];
    expect(names).toEqual(['in/song.wav', 'song.wav', 'song-2.wav']);
    await studio.save(pieceWith(...names));
    expect(sourcesIn('work/a.moyun').map((name) => read(`work/${name}`))).toEqual([
      'work/in/song.wav',
      'x/song.wav',
      'y/song.wav',
    ]);
    await expect(studio.choose('work/a.moyun')).rejects.toThrow('must end in');
  });
});
