// The page has no permission to use the clipboard, so it answers the browser's own copy, cut and paste events.
import { type Clipping, copyItems, deletableItems, formatProblem, pasteClipping, readClipping } from '@moyun/core';
import { keysOf } from '../commands/keys';
import { currentPiece, edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { clearNotice, reportFailure } from '../notices/notices';
import { transport } from '../playback/transport';
import { bakery } from '../sources/sources';
import { useWorkspace } from '../workspace/workspace';
import { hasSelection, selectedSpan } from './actions';
import { adoptFiles, withFiles } from './clippingFiles';
import { deleting } from './editModes';
import { addAndSelectAll, liveSelection, currentShot } from './itemKinds';
import { selectedIds } from './selection';

const NOTICE = 'paste';

/** What this window copied last. A menu pastes it if the browser will not hand over the clipboard. */
let lastCopied = '';
let isWriting = false;

function write(clipping: Clipping, event?: ClipboardEvent): void {
  lastCopied = JSON.stringify(clipping);
  if (event) return writeTo(event);
  isWriting = true;
  document.execCommand('copy');
  isWriting = false;
}

function writeTo(event: ClipboardEvent): void {
  event.clipboardData?.setData('text/plain', lastCopied);
  event.preventDefault();
}

/** The items are there at once, and their files as soon as those have been read. */
async function copy(ids: Iterable<string>, event?: ClipboardEvent): Promise<void> {
  const clipping = copyItems(currentPiece(), ids, bakery.sources);
  write(clipping, event);
  const written = lastCopied;
  const whole = await withFiles(clipping);
  if ((whole.files.length || whole.largeFiles?.length) && lastCopied === written) write(whole);
}

export function copySelection(event?: ClipboardEvent): void {
  if (hasSelection()) void copy(selectedIds(), event);
}

export function cutSelection(event?: ClipboardEvent): void {
  const ids = new Set(deletableItems(currentPiece(), selectedIds()).map(({ id }) => id));
  if (!ids.size) return;
  void copy(ids, event);
  edit(deleting(ids));
}

function pasteText(text: string): Promise<void> {
  return reportFailure(NOTICE, 'Nothing was pasted', async () => {
    const reading = readClipping(text);
    if (!reading) throw new Error(t('The clipboard holds no beats, shots or sounds. Copy some first.'));
    if (!reading.ok) throw new Error(formatProblem(t('Clipboard'), reading.errors[0]));
    const clipping = await adoptFiles(reading.value);
    const followsShot = clipping.shots.length > 0 && liveSelection().kind === 'shot';
    const time = followsShot ? currentShot().start : transport.time;
    clearNotice(NOTICE);
    if (!addAndSelectAll((piece) => pasteClipping(piece, clipping, time)).length) return;
    const { from, to } = selectedSpan();
    if (clipping.shots.length) transport.reveal(from, to, from);
  });
}

/** For a menu, whose click brings no paste event with it. */
export async function pasteFromMenu(): Promise<void> {
  if (document.execCommand('paste')) return;
  await pasteText(await navigator.clipboard.readText().catch(() => lastCopied));
}

function concernsItems({ target }: Event): boolean {
  const isInField = target instanceof Element && target.closest('input, textarea, dialog');
  return !isInField && ['stage', 'storyboard', 'puppets'].includes(useWorkspace.getState().workspace);
}

document.addEventListener('copy', (event) => {
  if (isWriting) writeTo(event);
  else if (concernsItems(event) && !getSelection()?.toString()) copySelection(event);
});
document.addEventListener('cut', (event) => concernsItems(event) && cutSelection(event));
document.addEventListener('paste', (event) => {
  if (!concernsItems(event)) return;
  event.preventDefault();
  void pasteText(event.clipboardData?.getData('text/plain') ?? '');
});
// Kept from the shortcuts, this key takes its default course, which is the only one that reads the clipboard unasked.
window.addEventListener('keydown', (event) => event.key && keysOf(event) === 'Mod+V' && event.stopPropagation(), {
  capture: true,
});
