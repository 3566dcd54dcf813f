import {
  createPiece,
  formatProblem,
  isUntitled,
  type Piece,
  type Problem,
  readPiece,
  relinkSources,
  updatePiece,
  writePiece,
} from '@moyun/core';
import type { DocumentFile, OpenedDocument, SourceRenames } from '@moyun/core/bridge';
import { enterDraft } from '../../base/controls/useDraft';
import {
  type Edit,
  type History,
  isUnsaved,
  loadDocument,
  rewriteHistory,
  settle,
  useDocument,
} from '../../base/document/documentStore';
import { inFileTurn } from '../../base/document/fileTurn';
import { shownTitle } from '../../base/document/names';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { clearNotice, type NoticeLine, reportFailure, showNotice } from '../../base/notices/notices';
import { bestMoment } from '../../base/playback/bestMoment';
import { transport } from '../../base/playback/transport';
import { select } from '../../base/selection/selection';
import { reloadSources } from '../../base/sources/sources';
import { inWorkspace, showWorkspace } from '../../base/workspace/workspace';
import { replacedIds } from './replacedIds';

type Format = Partial<Pick<Piece, 'width' | 'height' | 'fps'>>;

export function problemLines(name: string, problems: readonly Problem[]): NoticeLine[] {
  return problems.map((problem) => ({ text: formatProblem(name, problem) }));
}

function show(file: DocumentFile, piece: Piece, history?: History): void {
  transport.pause();
  ['save', 'warnings', 'disk', 'open', 'recovered'].forEach(clearNotice);
  reloadSources(file.handle);
  loadDocument(file, piece, history);
  const firstBeat = piece.shots[0].beats.at(0);
  select(firstBeat ? { kind: 'beat', id: firstBeat.id } : { kind: 'piece' });
  transport.seek(bestMoment(piece.shots[0]));
  if (inWorkspace('start')) showWorkspace('stage');
}

/** Recovered work lies one undo step after the saved version, if there is one. */
function showRecovered(file: DocumentFile, piece: Piece, savedBytes: Uint8Array): void {
  const saved = readPiece(savedBytes);
  show(file, piece, saved.ok ? { saved: saved.value, past: [saved.value] } : { saved: { ...piece } });
  const lines = [{ text: t('Save the piece to keep it.') }];
  showNotice({ id: 'recovered', severity: 'done', title: t('Your unsaved work is back'), lines });
}

/** Shows the piece in a file. If it has errors, says so and leaves the open piece as it is. */
export function openFile({ bytes, work, ...file }: OpenedDocument, name = file.fileName ?? t('The piece')): boolean {
  const reading = readPiece(work ?? bytes);
  if (!reading.ok) {
    const title = t('{name} could not be opened', { name });
    showNotice({ id: 'open', severity: 'error', title, lines: problemLines(name, reading.errors) });
    return false;
  }
  if (work) showRecovered(file, reading.value, bytes);
  else show(file, reading.value);
  if (reading.warnings.length) {
    const title = t('{name} opened with warnings', { name });
    showNotice({ id: 'warnings', severity: 'warning', title, lines: problemLines(name, reading.warnings) });
  }
  return true;
}

/** Follows the host in what it has renamed, and gives the way to do the same to an earlier piece. */
export function followRenames(renames: SourceRenames, title?: string): Edit {
  if (!renames.length && title === undefined) return (piece) => piece;
  if (renames.length) reloadSources();
  const paths = new Map(renames);
  return rewriteHistory((piece) =>
    relinkSources(title !== undefined && isUntitled(piece.title) ? updatePiece(piece, { title }) : piece, paths),
  );
}

/** Says whether the piece was written. */
export function saveDocument(chooseFile = false): Promise<boolean> {
  return inFileTurn(() => save(chooseFile));
}

async function save(chooseFile: boolean): Promise<boolean> {
  enterDraft();
  settle();
  const { piece, past, file } = useDocument.getState();
  try {
    const text = writePiece(piece);
    const written = await host.saveDocument({
      handle: file.handle,
      text,
      chooseFile,
      replacedIds: replacedIds([...past, piece]),
    });
    if (!written) return false;
    ['save', 'disk', 'recovered'].forEach(clearNotice);
    // Another piece may have been opened while this one was being written.
    if (useDocument.getState().file.handle !== file.handle) return true;
    const { title, renames, ...saved } = written;
    // In another folder, a name that had no file may have one.
    if (chooseFile || !file.fileName) reloadSources();
    const follow = followRenames(renames, title === piece.title ? undefined : title);
    useDocument.setState({ file: saved, saved: follow(piece) });
    return true;
  } catch (error) {
    const action = { label: t('Save As…'), run: () => void saveDocument(true) };
    const lines = [{ text: (error as Error).message, action }];
    // Each failure unfolds it again.
    clearNotice('save');
    showNotice({ id: 'save', severity: 'error', title: t('The piece was not saved'), lines, lasting: true });
    return false;
  }
}

let isAsking = false;

/** Asks about unsaved work, and says whether the open piece may go. */
async function mayLeave(): Promise<boolean> {
  enterDraft();
  settle();
  if (!isUnsaved()) return true;
  if (isAsking) return false;
  isAsking = true;
  const { piece, file } = useDocument.getState();
  try {
    const answer = await host.askAboutUnsaved(shownTitle(piece, file));
    return answer === 'save' ? await saveDocument() : answer === 'discard';
  } finally {
    isAsking = false;
  }
}

export function newDocument(format: Format = {}): Promise<void> {
  return reportFailure('open', 'A new piece could not be started', async () => {
    if (await mayLeave()) show(await host.newDocument(), createPiece({ title: t('Untitled'), ...format }));
  });
}

/** Asks about unsaved work, then opens what the host gives. Says whether it did. */
export async function openDocument(fetch = () => host.openDocument(), name?: string): Promise<boolean> {
  let isOpened = false;
  await reportFailure('open', 'The file could not be opened', async () => {
    const file = (await mayLeave()) && (await fetch());
    if (file) isOpened = openFile(file, name);
  });
  return isOpened;
}

export function openListed(id: string): Promise<boolean> {
  return openDocument(() => host.openListed(id));
}

export function closeWindow(): Promise<void> {
  return reportFailure('close', 'The window could not be closed', async () => {
    if (await mayLeave()) await host.closeWindow();
  });
}
