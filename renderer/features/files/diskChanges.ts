import { type Piece, readPiece } from '@moyun/core';
import type { DiskState } from '@moyun/core/bridge';
import { currentPiece, edit, useDocument } from '../../base/document/documentStore';
import { inFileTurn } from '../../base/document/fileTurn';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { clearNotice, type Notice, showNotice } from '../../base/notices/notices';
import { reloadSources, rereadSources } from '../../base/sources/sources';
import { followRenames, problemLines, saveDocument } from './files';

const { getState, setState } = useDocument;

/** While the file is gone or broken, nothing counts as saved. This leads from the stand-in back to what did. */
const savedBefore = new WeakMap<Piece, Piece>();

const lastSaved = (): Piece => savedBefore.get(getState().saved) ?? getState().saved;
const isOpen = (handle: string): boolean => getState().file.handle === handle;
const name = (): string => getState().file.fileName ?? '';

function warn(notice: Pick<Notice, 'title' | 'lines' | 'choices'>): void {
  const saved = { ...lastSaved() };
  savedBefore.set(saved, lastSaved());
  setState({ saved });
  showNotice({ ...notice, id: 'disk', severity: 'warning', lasting: true });
}

function reread(handle: string, choice: 'take' | 'overrule'): Promise<void> {
  const before = currentPiece();
  return inFileTurn(() => rereadSince(before, handle, choice));
}

async function rereadSince(before: Piece, handle: string, choice: 'take' | 'overrule'): Promise<void> {
  const read = await host.rereadDocument(handle, choice).catch((error: Error) => error);
  if (!isOpen(handle)) return;
  const isEdited = currentPiece() !== before;
  if (!(read instanceof Error)) followRenames(read.renames);
  const reading = read instanceof Error ? read : readPiece(read.bytes);
  if (reading instanceof Error || !reading.ok) {
    const lines = reading instanceof Error ? [{ text: reading.message }] : problemLines(name(), reading.errors);
    return warn({ title: t('{name} changed on disk, and cannot be read now', { name: name() }), lines });
  }
  if (choice === 'take' && isEdited) return ask(handle);
  clearNotice('disk');
  if (choice === 'take') {
    reloadSources();
    edit(() => reading.value);
    const lines = [{ text: t('Another program changed it. Undo brings back the version before.') }];
    showNotice({
      id: 'disk',
      severity: 'done',
      title: t('{name} was reloaded', { name: name() }),
      lines,
      passing: true,
    });
  }
  setState({ saved: reading.value });
}

function ask(handle: string): void {
  warn({
    title: t('{name} changed on disk', { name: name() }),
    lines: [{ text: t('You have unsaved changes too. Which version do you want?') }],
    choices: [
      { label: t('Keep Mine'), run: () => reread(handle, 'overrule') },
      { label: t('Reload from Disk'), run: () => reread(handle, 'take') },
    ],
  });
}

/** A changed file is reloaded, as one undo step, unless the user has edits of their own. */
export function followDocument(handle: string, state: DiskState): void {
  if (!isOpen(handle)) return;
  if (state === 'changed') return currentPiece() === lastSaved() ? void reread(handle, 'take') : ask(handle);
  if (state === 'gone') {
    const action = { label: t('Save As…'), run: () => saveDocument(true) };
    const lines = [{ text: t('The piece is still open here. Save it to keep it.'), action }];
    return warn({ title: t('{name} was moved or deleted', { name: name() }), lines });
  }
  if (!savedBefore.has(getState().saved)) return;
  setState({ saved: lastSaved() });
  clearNotice('disk');
}

export function followSources(handle: string, changed: readonly string[]): void {
  if (isOpen(handle)) rereadSources(changed);
}
