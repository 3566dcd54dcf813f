import { createPiece, updatePiece } from '@moyun/core';
import { beforeEach, expect, it, vi } from 'vitest';
import { currentPiece, edit, isUnsaved, loadDocument } from '../../base/document/documentStore';
import { importSource } from '../../base/sources/sources';
import { queuePiece } from '../export/exports';
import { followDocument } from './diskChanges';
import { saveDocument } from './files';

const host = vi.hoisted(() => {
  vi.stubGlobal('navigator', { language: 'en', platform: '' });
  return { saveDocument: vi.fn(), rereadDocument: vi.fn(), importSource: vi.fn(), readSource: vi.fn() };
});
vi.mock('../../base/host/host', () => ({ host }));
vi.mock('../../base/controls/useDraft', () => ({ enterDraft() {} }));
vi.mock('../../base/playback/transport', () => ({ transport: {}, useTransport: {} }));
vi.mock('../../base/mix/score', () => ({}));
vi.mock('../stage/stageStore', () => ({}));

const FILE = { handle: 'handle', fileName: 'a.moyun' };
const RENAMES = [['a.wav', 'a-2.wav']];
const pieceWith = (source, title = 'Mine') => createPiece({ title, tracks: [{ source }] });
const sourceIn = (text) => JSON.parse(text).tracks[0].source;
const idle = () => new Promise(setImmediate);

/** The host's next answer is held back until the function that this gives is called. */
function held(service, answer) {
  let give;
  service.mockReturnValueOnce(new Promise((resolve) => (give = () => resolve(answer))));
  return () => (give(), idle());
}
const heldSave = () => held(host.saveDocument, { ...FILE, title: 'Mine', renames: RENAMES });
const heldReread = () =>
  held(host.rereadDocument, { bytes: Buffer.from(JSON.stringify(pieceWith('a.wav', 'Theirs'))), renames: RENAMES });

beforeEach(() => {
  vi.resetAllMocks();
  host.saveDocument.mockResolvedValue({ ...FILE, title: 'Mine', renames: [] });
  host.readSource.mockResolvedValue(new Uint8Array(1));
  loadDocument(FILE, pieceWith('a.wav'));
});

it('saves a second time only with the names that the first save gave, and keeps an edit made meanwhile', async () => {
  const answer = heldSave();
  void saveDocument();
  await idle();
  edit((piece) => updatePiece(piece, { seed: 5 }));
  void saveDocument();
  await idle();
  await answer();
  const { text } = host.saveDocument.mock.calls[1][0];
  expect([sourceIn(text), JSON.parse(text).seed, isUnsaved()]).toEqual(['a-2.wav', 5, false]);
});

it('rereads only once a save is over, even one that fails', async () => {
  const answerSave = held(host.saveDocument, { then: (_, fail) => fail(new Error('full')) });
  const answerReread = heldReread();
  void saveDocument();
  followDocument(FILE.handle, 'changed');
  await idle();
  expect(host.rereadDocument).not.toHaveBeenCalled();
  await answerSave();
  await answerReread();
  expect(currentPiece().title).toBe('Theirs');
});

it('keeps an edit that is made during a reread, and saves it with its own file', async () => {
  const answer = heldReread();
  followDocument(FILE.handle, 'changed');
  await idle();
  edit((piece) => updatePiece(piece, { seed: 5 }));
  void saveDocument();
  await idle();
  await answer();
  expect(JSON.parse(host.saveDocument.mock.calls[0][0].text)).toMatchObject({
    seed: 5,
    tracks: [{ source: 'a-2.wav' }],
  });
});

it('exports by the names that a save under way gives, and holds up no save while it asks where', async () => {
  const [answer, start] = [heldSave(), vi.fn(() => new Promise(() => {}))];
  void saveDocument();
  void queuePiece(async () => [], start);
  await idle();
  await answer();
  expect(start.mock.calls.map(([{ text }]) => sourceIn(text))).toEqual(['a-2.wav']);
  expect(await saveDocument()).toBe(true);
});

it('does not rename a file that is added during a save, and takes a name which that save has freed', async () => {
  const answer = heldSave();
  host.importSource.mockResolvedValue('a.wav');
  void saveDocument();
  const adding = importSource('sound', 'a.wav', new Uint8Array(1)).then((source) =>
    edit((piece) => ({ ...piece, tracks: [...piece.tracks, { ...piece.tracks[0], id: 'added', source }] })),
  );
  await idle();
  await answer();
  await adding;
  expect(currentPiece().tracks.map(({ source }) => source)).toEqual(['a-2.wav', 'a.wav']);
});
