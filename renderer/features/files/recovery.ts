import { writePiece } from '@moyun/core';
import type { LeftWork } from '@moyun/core/bridge';
import { hasPiece, useDocument } from '../../base/document/documentStore';
import { shownTitle } from '../../base/document/names';
import { useTyping } from '../../base/document/typing';
import { host } from '../../base/host/host';
import { LANGUAGE, t } from '../../base/i18n/translate';
import { clearNotice, reportFailure, showNotice } from '../../base/notices/notices';
import { openDocument } from './files';

/** From the first edit, not the last, so that steady work is kept too. */
const KEEP_DELAY_MS = 600;

/** Hands unsaved work to the host. Text counts as it is typed, and a drag once it is dropped. */
export function keepWorkSafe(): void {
  let timer: number | undefined;
  const keep = async (): Promise<void> => {
    clearTimeout(timer);
    timer = undefined;
    const { file, piece, base, saved } = useDocument.getState();
    try {
      const done = useTyping.getState().typed?.(base ?? piece) ?? base ?? piece;
      await host.keepWork(
        file.handle,
        done === saved ? null : { title: shownTitle(done, file), text: writePiece(done) },
      );
      clearNotice('keep');
    } catch (error) {
      const title = t('Unsaved work would not survive a crash');
      showNotice({
        id: 'keep',
        severity: 'warning',
        title,
        lines: [{ text: (error as Error).message }],
        lasting: true,
      });
    }
  };
  const keepSoon = (): void => {
    if (hasPiece()) timer ??= window.setTimeout(() => void keep(), KEEP_DELAY_MS);
  };
  useDocument.subscribe((now, before) => {
    const isSame = (now.base ?? now.piece) === (before.base ?? before.piece) && now.saved === before.saved;
    if (!isSame) keepSoon();
  });
  useTyping.subscribe(keepSoon);
  // A page that is reloaded cannot wait.
  window.addEventListener('beforeunload', () => timer !== undefined && void keep());
}

export function offerLeftWork({ id, title, fileName, keptAt }: LeftWork): void {
  const when = new Date(keptAt).toLocaleString(LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });
  const text = fileName
    ? t('Changes to {name} were kept on {when}.', { name: fileName, when })
    : t('This piece had no file yet. It was kept on {when}.', { when });
  const recover = async (): Promise<void> => {
    if (await openDocument(() => host.recoverWork(id))) clearNotice(id);
  };
  const discard = (): Promise<void> =>
    reportFailure('discard', 'The work could not be discarded', async () => {
      if (await host.discardWork(id)) clearNotice(id);
    });
  showNotice({
    id,
    severity: 'warning',
    title: t('“{title}” has unsaved work', { title }),
    lines: [{ text }],
    choices: [
      { label: t('Recover'), run: recover },
      { label: t('Discard…'), run: discard },
    ],
    lasting: true,
  });
}
