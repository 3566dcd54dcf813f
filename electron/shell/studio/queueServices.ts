import type { ExportServices } from '@moyun/core/bridge';
import { type ExportJob, queueProgress } from '@moyun/core/delivery';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { runRender } from '../../services/exports/runRender';
import type { FarmConnections } from '../../services/farm/FarmConnections';
import { failAs } from '../../services/files/fileErrors';
import { ExportQueue, type Render } from '../../services/queue/ExportQueue';
import type { Settings } from '../../services/settings/Settings';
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

/** A studio's queue, which keeps the page and the taskbar informed, and the machine awake while it has work. */
export function openQueue(shell: StudioShell, settings: Settings, connections: FarmConnections): ExportQueue {
  let letSleep: (() => void) | undefined;
  const render: Render = async (job, { farm, ...controls }) =>
    farm
      ? connections.render(farm, job, controls)
      : runRender(job, { ...controls, openPage: shell.openRenderPage, ffmpeg: (await settings.read()).ffmpeg });
  const show = (jobs: readonly ExportJob[]): void => {
    const isRendering = jobs.some(({ state }) => state === 'running');
    if (!isRendering) letSleep?.();
    letSleep = isRendering ? (letSleep ?? shell.keepAwake()) : undefined;
    shell.showProgress(queueProgress(jobs)?.progress);
    shell.notify('exportsChanged', jobs);
  };
  return new ExportQueue(path.join(settings.folder, 'queue'), render, show);
}
