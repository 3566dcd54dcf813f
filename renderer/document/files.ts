import { createPiece, formatProblem, type Piece, type Problem, readPiece, writePiece } from '@moyun/core';
import type { DocumentFile, OpenedDocument } from '@moyun/core/bridge';
import { host } from '../app/host';
import { enterDraft } from '../controls/useDraft';
import { t } from '../i18n/translate';
import { clearNotice, reportFailure, showNotice } from '../notices/notices';
import { bestMoment } from '../playback/bestMoment';
import { transport } from '../playback/transport';
import { select } from '../selection/selection';
import { isUnsaved, loadDocument, settle, useDocument } from './documentStore';
import { reloadSources } from './sources';

function show(file: DocumentFile, piece: Piece): void {
  transport.pause();
  ['save', 'warnings'].forEach(clearNotice);
  reloadSources(file.handle);
  loadDocument(file, piece);
  const firstBeat = piece.shots[0].beats.at(0);
  select(firstBeat ? { kind: 'beat', id: firstBeat.id } : { kind: 'piece' });
  transport.seek(bestMoment(piece.shots[0]));
}

/** Shows the piece in a file. If it has errors, says so and leaves the open piece as it is. */
export function openFile({ bytes, ...file }: OpenedDocument): boolean {
  const name = file.fileName ?? t('The example');
  const lines = (problems: readonly Problem[]): { text: string }[] =>
    problems.map((problem) => ({ text: formatProblem(name, problem) }));
  const reading = readPiece(bytes);
  if (!reading.ok) {
    const title = t('{name} could not be opened', { name });
    showNotice({ id: 'open', severity: 'error', title, lines: lines(reading.errors) });
    return false;
  }
  clearNotice('open');
  show(file, reading.value);
  if (reading.warnings.length) {
    const title = t('{name} opened with warnings', { name });
    showNotice({ id: 'warnings', severity: 'warning', title, lines: lines(reading.warnings) });
  }
  return true;
}

export async function startBlank(): Promise<void> {
  show(await host.newDocument(), createPiece());
}

/** Says whether the piece was written. */
export async function saveDocument(chooseFile = false): Promise<boolean> {
  settle();
  const { piece, file } = useDocument.getState();
  try {
    const text = writePiece(piece);
    const written = await host.saveDocument({ handle: file.handle, text, suggestedName: piece.title, chooseFile });
    if (!written) return false;
    clearNotice('save');
    // Another piece may have been opened while this one was being written.
    if (useDocument.getState().file.handle !== file.handle) return true;
    useDocument.setState({ file: written, saved: piece });
    return true;
  } catch (error) {
    const action = { label: t('Save As…'), run: () => void saveDocument(true) };
    const lines = [{ text: (error as Error).message, action }];
    showNotice({ id: 'save', severity: 'error', title: t('The piece was not saved'), lines, lasting: true });
    return false;
  }
}

/** Asks about unsaved work, and says whether the open piece may go. */
async function mayLeave(): Promise<boolean> {
  enterDraft();
  settle();
  if (!isUnsaved()) return true;
  const answer = await host.askAboutUnsaved(useDocument.getState().piece.title);
  return answer === 'save' ? saveDocument() : answer === 'discard';
}

export function newDocument(): Promise<void> {
  return reportFailure('open', 'A new piece could not be started', async () => {
    if (await mayLeave()) await startBlank();
  });
}

export function openDocument(): Promise<void> {
  return reportFailure('open', 'The file could not be opened', async () => {
    const file = (await mayLeave()) && (await host.openDocument());
    if (file) openFile(file);
  });
}

export function closeWindow(): Promise<void> {
  return reportFailure('close', 'The window could not be closed', async () => {
    if (await mayLeave()) await host.closeWindow();
  });
}

/** The host titles the window, and must know whether closing it would lose anything. */
export function keepHostInformed(): void {
  let told = '';
  const tell = (): void => {
    const state = { title: useDocument.getState().piece.title, unsaved: isUnsaved() };
    if (JSON.stringify(state) !== told) void host.showDocumentState(state);
    told = JSON.stringify(state);
  };
  useDocument.subscribe(tell);
  tell();
}
