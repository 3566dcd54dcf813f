import { clockText, type ExportJob, isPending } from '@moyun/core/delivery';
import { create } from 'zustand';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { clearNotice, type NoticeAction, reportFailure, showNotice } from '../../base/notices/notices';
import { inWorkspace } from '../../base/workspace/workspace';

/** The host owns the queue; this mirrors it. */
export const useQueue = create<{ jobs: readonly ExportJob[]; isShown: boolean }>(() => ({ jobs: [], isShown: false }));

export const showQueue = (isShown: boolean): void => useQueue.setState({ isShown });
export const hasFailed = ({ state }: ExportJob): boolean => state === 'failed';
export const canRetry = (job: ExportJob): boolean => hasFailed(job) || job.state === 'cancelled';

export function actOn(
  action: 'cancelExports' | 'retryExports' | 'forgetExports',
  jobs: readonly ExportJob[],
): Promise<void> {
  for (const { batch } of jobs) clearNotice(batch);
  return reportFailure('export', 'The queue could not be changed', () => host[action](jobs.map(({ id }) => id)));
}

export function reveal({ id }: ExportJob): Promise<void> {
  return reportFailure('reveal', 'The file could not be shown', () => host.revealExport(id));
}

/** The time left once it is known, and until then the share that is done. */
export function progressText({ progress, secondsLeft }: Pick<ExportJob, 'progress' | 'secondsLeft'>): string {
  return secondsLeft ? t('{time} left', { time: clockText(secondsLeft) }) : `${Math.floor(progress * 100)}%`;
}

function announce(batch: readonly ExportJob[]): void {
  const tell = (jobs: readonly ExportJob[], choice: NoticeAction) => ({
    lines: jobs.flatMap(({ output, messages }) => [output, ...messages]).map((text) => ({ text })),
    choices: [choice],
  });
  const [failed, done] = [batch.filter(hasFailed), batch.filter(({ state }) => state === 'done')];
  if (failed.length) {
    // A failure has its own notice, so that the next batch's success cannot hide it.
    const title = batch.length > 1 ? t('Part of the delivery failed') : t('The export failed');
    const retry = { label: t('Retry'), run: () => actOn('retryExports', failed) };
    showNotice({ id: failed[0].batch, severity: 'error', title, ...tell(failed, retry) });
  } else if (done.length) {
    const show = { label: t('Show in folder'), run: () => reveal(done[0]) };
    showNotice({ id: 'export', severity: 'done', title: t('Exported'), ...tell(done, show) });
  }
}

/** A batch is announced as its last job ends, unless the queue is in sight to say so itself. */
export function showExports(jobs: readonly ExportJob[]): void {
  const { jobs: before, isShown } = useQueue.getState();
  useQueue.setState({ jobs });
  if (isShown || inWorkspace('delivery')) return;
  for (const id of new Set(before.filter(isPending).map(({ batch }) => batch))) {
    const batch = jobs.filter((job) => job.batch === id);
    if (!batch.some(isPending)) announce(batch);
  }
}
