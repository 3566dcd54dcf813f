import fc from 'fast-check';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Settings } from '../../services/settings/Settings';
import { createStudioHost } from './createStudioHost';

// The real module finds the examples from where the built app lies.
vi.mock('../../services/system/appPaths', () => ({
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

/** `answer` is the button that any question gets. */
async function open(name, answer?) {
  const dialogs = { confirmsReplacing: true, chooseFile: vi.fn(), ask: vi.fn(async () => answer) };
  const shell = {
    name: 'electron',
    dialogs,
    notify: vi.fn(),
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
    notify: shell.notify,
    drop: (file, text) => services.importSource({ handle, kind: 'sound', name: file, bytes: Buffer.from(text) }),
    save(text, as) {
      dialogs.chooseFile.mockReset().mockResolvedValueOnce(as && at(as));
      return services.saveDocument({ handle, text, chooseFile: as !== undefined });
    },
    choose(file) {
      dialogs.chooseFile.mockReset().mockResolvedValueOnce(at(file));
      return services.chooseSource(handle, 'sound');
    },
    readSource: async (source) => Buffer.from(await services.readSource(handle, source)).toString(),
  };
}

/** What each track of a piece holds, or undefined where the host will not read it. */
function heard(services, handle, text) {
  const messageListener = ({ source }) =>
    services.readSource(handle, source).then(
      (bytes) => `${Buffer.from(bytes)}`,
      () => undefined,
    );
  return Promise.all(JSON.parse(`${Buffer.from(text)}`).tracks.map(messageListener));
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
    await expect((await open('a.moyun')).save('{"version":1}')).rejects.toThrow('shots');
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
    const studio = await open('old/a.moyun', 0);
    const { renames } = await studio.save(text, 'far/new/a.moyun');
    expect(renames).toEqual([
      ['clash.wav', 'clash-2.wav'],
      ['../up.wav', 'up.wav'],
    ]);
    fs.rmSync(at('old'), { recursive: true });
    await studio.save(read('far/new/a.moyun'));

    const saved = sourcesIn('far/new/a.moyun');
    expect(saved).toEqual(['sound/a.wav', 'same.wav', 'clash-2.wav', 'up.wav', 'lost.wav']);
    expect(saved.slice(0, 4).map((name) => read(`far/new/${name}`))).toEqual([
      'old/sound/a.wav',
      'same',
      'old/clash.wav',
      'up.wav',
    ]);
    expect(read('far/new/clash.wav')).toBe('new/clash.wav');
    expect(await studio.readSource('clash-2.wav')).toBe('old/clash.wav');
  });

  test('asks before it leaves a source behind, and says if another file would take its place', async () => {
    const text = pieceWith('lost.wav', 'folder.wav', 'a.wav');
    for (const name of ['old/a.wav', 'old/folder.wav/x', 'new/lost.wav']) write(name, name);
    write('old/a.moyun', text);
    const studio = await open('old/a.moyun', 1);
    await studio.save(text);
    expect(studio.dialogs.ask).not.toHaveBeenCalled();
    expect(await studio.save(text, 'new/a.moyun')).toBeNull();
    expect(studio.dialogs.ask.mock.lastCall[0].detail.split('\n')).toEqual([
      'lost.wav: no such file or folder. The file of that name in the folder will be used.',
      'folder.wav: it is a folder',
    ]);
    expect(fs.readdirSync(at('new'))).toEqual(['lost.wav']);
  });

  test('never gives a copy the name of a source that is missing', async () => {
    write('a.moyun', pieceWith('a-2.wav'));
    write('a.wav', 'bird');
    const studio = await open('a.moyun');
    await studio.save(pieceWith('a-2.wav', await studio.drop('a.wav', 'fish')));
    expect(sourcesIn('a.moyun')).toEqual(['a-2.wav', 'a-3.wav']);
  });

  test('keeps comments, and brings one back with the thing that it is about', async () => {
    write('a.moyun', `// Tea\n${pieceWith('a.wav').replace('}]}', '} // the song\n]}')}`);
    const studio = await open('a.moyun');
    const withTrack = pieceWith('a.wav').replace('{"source"', '{"id":"track","source"');
    const comments = () => read('a.moyun').match(/\/\/.*/g);
    await studio.save(pieceWith());
    expect(comments()).toEqual(['// Tea']);
    await studio.save(withTrack);
    expect(comments()).toEqual(['// Tea', '// the song']);
    await studio.services.saveDocument({
      handle: studio.handle,
      text: withTrack,
      chooseFile: false,
      replacedIds: ['track'],
    });
    expect(comments()).toEqual(['// Tea']);
  });

  test('gives an untitled piece the name of its file', async () => {
    write('a.moyun', pieceWith());
    const studio = await open('a.moyun');
    for (const [title, saved] of [
      ['Untitled', 'Tea v1.2'],
      ['未命名', 'Tea v1.2'],
      ['Rain', 'Rain'],
    ]) {
      const written = await studio.save(JSON.stringify({ ...JSON.parse(pieceWith()), title }), 'Tea v1.2.moyun');
      expect([written.title, JSON.parse(read('Tea v1.2.moyun')).title]).toEqual([saved, saved]);
    }
  });
});

describe('a file changed by another program', () => {
  test('is told of, and is replaced only by leave', async () => {
    write('a.moyun', pieceWith('a.wav'));
    const studio = await open('a.moyun');
    const told =
      (...event) =>
      () =>
        expect(studio.notify).toHaveBeenCalledWith(...event);
    await vi.waitFor(() => (write('a.wav', 'new'), told('sourcesChanged', studio.handle, ['a.wav'])()), {
      timeout: 20_000,
    });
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
    await next.services.saveDocument({ handle, text: work, chooseFile: false });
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
    expect(await services.saveDocument({ handle, text: work, chooseFile: false })).toBeNull();
    expect(sourcesIn('Työpöytä/a.moyun')).toEqual(['later.wav']);
  });

  test('does not silently replace a file that changed while the page was away', async () => {
    const { services, save, text } = await leaveWork();
    write('Työpöytä/a.moyun', pieceWith('later.wav'));
    await services.start();
    expect(await save(text)).toBeNull();
  });

  test('opens whole from a record that gives a source another name than the file does', async () => {
    for (const [name, text] of Object.entries({ 'a.wav': 'bird', 'a-2.wav': 'fish' })) write(`p/${name}`, text);
    write('p/a.moyun', pieceWith('a-2.wav', 'a.wav'));
    write('mine.wav', 'private');
    const grant = (file, savedAs = file) => ({ kind: 'sound', file: at(`p/${file}`), savedAs });
    const sources = [
      ['a.wav', grant('a-2.wav')],
      ['a-2.wav', grant('a.wav')],
      ['../mine.wav', grant('../mine.wav')],
    ];
    const text = pieceWith('a.wav', 'a-2.wav', '../mine.wav');
    write(
      '.data/recovery/x/work.json',
      JSON.stringify({ title: 'A', keptAt: Date.now() + 5000, file: at('p/a.moyun'), sources, text }),
    );
    const { services } = await open(undefined, 1);
    const { handle, work, bytes } = await services.recoverWork('x');
    expect(await heard(services, handle, work)).toEqual(['fish', 'bird', undefined]);
    expect(await heard(services, handle, bytes)).toEqual(['fish', 'bird']);
    expect(await services.saveDocument({ handle, text: work, chooseFile: false })).not.toBeNull();
    expect(sourcesIn('p/a.moyun')).toEqual(['a-2.wav', 'a.wav', '../mine.wav']);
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

  test('keeps a preset’s comments as it is imported, deleted, put back and renamed', async () => {
    const { services } = await open();
    await services.importPreset({ name: 'p.json', bytes: Buffer.from(paper('A').replace('}', ' // from Echizen\n}')) });
    await services.savePreset(await services.deletePreset('A.json'), null);
    await services.savePreset(paper('B'), 'A.json');
    expect(read('.data/presets/B.json')).toContain('"paper": "kozo" // from Echizen');
  });

  test('keeps a preset that is saved again over a file with its accent stored apart', async () => {
    write('.data/presets/Été.json'.normalize('NFD'), paper('Été'));
    await (await open()).services.savePreset(paper('Été'), files()[0]);
    expect(files()).toHaveLength(1);
  });

  test('never writes over another preset, nor outside its folder', async () => {
    write('.data/other.json', 'mine');
    const { services } = await open();
    await services.savePreset(paper('../a'), null);
    await services.savePreset(paper('a', 'raw'), null);
    await services.savePreset(paper('a', 'raw'), null);
    expect(files()).toEqual(['a-2.json', 'a.json']);
    await services.savePreset(paper('纸'), 'a.json');
    await expect(services.deletePreset('../other.json')).rejects.toThrow('no longer');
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
    expect(await studio.save(pieceWith('other.wav'))).toBeNull();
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

test('a name means one file in the piece, its undo steps and the saved file, whatever is done', async () => {
  const name = fc.constantFrom('a.wav', 'a-2.wav');
  const place = fc.constantFrom('x', 'y');
  const action = fc.constantFrom('drop', 'choose', 'save', 'saveAs', 'undo', 'rewrite', 'reload');
  let run = 0;
  const property = fc.asyncProperty(
    fc.array(fc.tuple(action, name, place), { minLength: 6, maxLength: 12 }),
    async (steps) => {
      const root = `run-${run++}`;
      for (const file of ['x/a.wav', 'x/a-2.wav', 'y/a.wav', 'y/a-2.wav']) write(`${root}/${file}`, file);
      let file = `${root}/x/p.moyun`;
      write(file, pieceWith());
      const studio = await open(file, 0);
      const { services, handle } = studio;
      // The page: its undo steps, the latest last, each a list of tracks with what they should hold.
      let history = [[]];
      const textOf = (tracks) => pieceWith(...tracks.map(({ source }) => source));
      const held = (tracks) => tracks.map(({ hasContent }) => hasContent);
      const follow = ({ renames }) => {
        const renamed = (track) => ({ ...track, source: new Map(renames).get(track.source) ?? track.source });
        history = history.map((tracks) => tracks.map(renamed));
      };
      const onDisk = () =>
        sourcesIn(file).map((source) => ({ source, hasContent: read(path.join(path.dirname(file), source)) }));
      for (const [index, [act, source, side]] of steps.entries()) {
        const now = history.at(-1);
        if (act === 'drop')
          history.push([...now, { source: await studio.drop(source, `${index}`), hasContent: `${index}` }]);
        if (act === 'choose')
          history.push([
            ...now,
            { source: await studio.choose(`${root}/${side}/${source}`), hasContent: `${side}/${source}` },
          ]);
        if (act === 'undo' && history.length > 1) history.unshift(history.pop());
        if (act === 'saveAs') file = `${root}/${side}/p.moyun`;
        if (act.startsWith('save')) {
          follow(await studio.save(textOf(now), act === 'saveAs' ? file : undefined));
          expect(onDisk()).toEqual(history.at(-1));
        }
        if (act === 'rewrite') {
          write(file, pieceWith(source));
          follow(await services.rereadDocument(handle, 'take'));
          history.push(onDisk());
        }
        if (act === 'reload') {
          await services.keepWork(handle, { title: 'A', text: textOf(now) });
          const { work } = (await services.start()).document;
          history = [
            onDisk(),
            JSON.parse(work).tracks.map(({ source: kept }, track) => ({ ...now[track], source: kept })),
          ];
        }
        for (const tracks of history) expect(await heard(services, handle, textOf(tracks))).toEqual(held(tracks));
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 12 });
}, 60_000);

describe('files outside the piece’s folder', () => {
  let text;
  const questions = ({ dialogs }) => dialogs.ask.mock.calls.map(([{ detail }]) => detail.split('\n\n')[0].split('\n'));
  const NONE = [undefined, undefined, undefined, undefined, 'own'];
  const ALL = ['up', 'far', 'linked', 'deep', 'own'];
  beforeEach(() => {
    text = pieceWith('..\\mine\\up.wav', at('mine/far.wav'), 'link.wav', 'door/deep.wav', 'sub/../own.wav');
    for (const name of ALL) write(`${name === 'own' ? 'got' : 'mine'}/${name}.wav`, name);
    write('got/a.moyun', text);
    fs.symlinkSync('../mine/linked.wav', at('got/link.wav'));
    fs.symlinkSync('../mine', at('got/door'));
  });

  test('are listed once, and if refused are neither read nor copied', async () => {
    const studio = await open('got/a.moyun', 1);
    await studio.services.start();
    await studio.services.rereadDocument(studio.handle, 'take');
    expect(questions(studio)).toEqual([ALL.slice(0, 4).map((name) => at(`mine/${name}.wav`))]);
    expect(await heard(studio.services, studio.handle, text)).toEqual(NONE);
    studio.dialogs.ask.mockResolvedValue(0);
    fs.mkdirSync(at('out'));
    await studio.save(text, 'out/a.moyun');
    expect(fs.readdirSync(at('out'))).toEqual(['a.moyun', 'own.wav']);
    expect(await heard(studio.services, studio.handle, read('out/a.moyun'))).toEqual(NONE);
  });

  test('once allowed, stay allowed for that piece alone, and Save As takes them all along', async () => {
    await (await open('got/a.moyun', 0)).save(text, 'got/b.moyun');
    const again = await open('got/b.moyun');
    expect([questions(again), await heard(again.services, again.handle, text)]).toEqual([[], ALL]);
    fs.mkdirSync(at('out'));
    await again.save(text, 'out/a.moyun');
    expect(fs.readdirSync(at('out')).sort()).toEqual(['a.moyun', 'door', 'far.wav', 'link.wav', 'own.wav', 'up.wav']);
    write('got/c.moyun', text);
    expect(questions(await open('got/c.moyun'))).toHaveLength(1);
  });

  test('are asked about when a change on disk names them, or a piece joins a delivery', async () => {
    write('got/b.moyun', pieceWith());
    const studio = await open('got/b.moyun', 1);
    write('got/b.moyun', text);
    await studio.services.rereadDocument(studio.handle, 'take');
    expect(await heard(studio.services, studio.handle, text)).toEqual(NONE);
    studio.dialogs.chooseFile.mockResolvedValueOnce(at('got/a.moyun'));
    await studio.services.chooseBatchPiece();
    expect(questions(studio).map(({ length }) => length)).toEqual([4, 4]);
  });

  test('stay shut to a poster, to recovered work, and to a link that comes later', async () => {
    const first = await open('got/a.moyun', 1);
    await first.services.keepWork(first.handle, { title: 'A', text });
    await first.end();
    const next = await open();
    const look = await next.services.previewListed(next.launch.pieces.recent[0].id);
    const recovered = await next.services.recoverWork(next.launch.leftWork[0].id);
    for (const { handle } of [look, recovered]) expect(await heard(next.services, handle, text)).toEqual(NONE);
    expect(questions(next)).toEqual([]);
    fs.rmSync(at('got/own.wav'));
    fs.symlinkSync('../mine/up.wav', at('got/own.wav'));
    await expect(next.services.readSource(recovered.handle, 'sub/../own.wav')).rejects.toThrow('outside');
  });

  test('cannot hide at the end of a long list', async () => {
    write(
      'got/a.moyun',
      pieceWith(...Array.from({ length: 14 }, (_, index) => `../art/${index}.wav`), '../mine/a\nb.wav'),
    );
    expect(questions(await open('got/a.moyun'))).toEqual([[`14 files in ${at('art')}`, at('mine/a\uFFFDb.wav')]]);
  });
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a name typed as %s finds, watches and copies its %s file', async (typed, stored) => {
  const name = 'Été/한글.wav';
  const text = pieceWith(name.normalize(typed));
  write('p/a.moyun', text);
  write(`p/${name.normalize(stored)}`, 'bird');
  const studio = await open('p/a.moyun');
  expect(await heard(studio.services, studio.handle, text)).toEqual(['bird']);
  const touch = () => fs.utimesSync(at(`p/${name.normalize(stored)}`), new Date(), new Date());
  await vi.waitFor(
    () => (
      touch(),
      expect(studio.notify).toHaveBeenCalledWith('sourcesChanged', studio.handle, [name.normalize(typed)])
    ),
    {
      timeout: 20_000,
    },
  );
  write(`q/${name.normalize(stored)}`, 'fish');
  await studio.save(text, 'q/a.moyun');
  expect(fs.readdirSync(at('q'))).toHaveLength(2);
  expect(await heard(studio.services, studio.handle, read('q/a.moyun'))).toEqual(['bird']);
  expect(sourcesIn('q/a.moyun')).toEqual(['Été/한글-2.wav'.normalize(typed)]);
});

test('a poster is kept until one of the piece’s files changes', async () => {
  write('a.moyun', pieceWith('a.wav'));
  write('a.wav', 'one');
  await open('a.moyun');
  const { services, launch } = await open();
  const look = () => services.previewListed(launch.pieces.recent[0].id);
  await services.keepPoster((await look()).handle, Buffer.from('poster'));
  expect(`${(await look()).poster}`).toBe('poster');
  write('a.wav', 'another');
  expect((await look()).poster).toBeNull();
});
