import type { ExportServices } from '@moyun/core/bridge';
import { stat } from 'node:fs/promises';
import { failAs } from '../../services/files/fileErrors';
import type { ExportQueue } from '../../services/queue/ExportQueue';
import { t } from '../../services/system/language';
import { listNames } from './resolveNameConflicts';
import { confirm, type StudioShell } from './StudioShell';

export function queueServices(
  shell: StudioShell,
  exports: ExportQueue,
): Pick<ExportServices, 'cancelExports' | 'retryExports' | 'forgetExports' | 'revealExport'> {
  const mayReplace = (outputs: string[]): Promise<boolean> =>
    confirm(shell.dialogs, t('Replace what is already there?'), listNames(outputs), t('Replace'));
  return {
    cancelExports: (ids) => exports.cancel(ids),
    retryExports: (ids) => exports.retry(ids, mayReplace),
    forgetExports: (ids) => exports.forget(ids),

    async revealExport(id) {
      const file = exports.jobs.find((job) => job.id === id)?.output;
      if (!file) throw new Error(t('That export is no longer in the queue.'));
      await stat(file).catch(failAs(file));
      await shell.reveal(file).catch(failAs(t('The file manager cannot be started')));
    },
  };
}
