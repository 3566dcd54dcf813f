import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createStudioHost } from './createStudioHost';

let folder;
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
  const { services } = createStudioHost({ name: 'electron', dialogs }, at(name));
  const { handle } = (await services.start()).document;
  return {
    dialogs,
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
afterEach(() => fs.rmSync(folder, { recursive: true }));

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

describe('sources', () => {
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
