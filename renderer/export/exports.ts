import { writePiece } from '@moyun/core';
import type { ExportFormat, ExportJob, StudioServices } from '@moyun/core/bridge';
import { create } from 'zustand';
import { host } from '../app/host';
import { settle, useDocument } from '../document/documentStore';
import { t } from '../i18n/translate';
import { clearNotice, reportFailure, showNotice } from '../notices/notices';
import { currentFraming } from '../stage/stageStore';

type Stem = Parameters<StudioServices['startExport']>[0]['stem'];

/** The host owns the queue; this mirrors it. */
export const useExports = create<{ jobs: readonly ExportJob[] }>(() => ({ jobs: [] }));

export const isPending = ({ state }: ExportJob): boolean => state === 'queued' || state === 'running';

export function startExport(format: ExportFormat, stem?: Stem): Promise<void> {
  return reportFailure('export', 'The export could not start', async () => {
    settle();
    clearNotice('export');
    const { piece, file } = useDocument.getState();
    // Pictures are exported in the layout that the stage shows.
    const layout = format === 'wav' ? undefined : currentFraming().layout;
    const suggestedName = [piece.title, stem ?? layout].filter(Boolean).join(' ');
    await host.startExport({ handle: file.handle, text: writePiece(piece), suggestedName, format, stem, layout });
  });
}

function announce({ id, state, output, messages }: ExportJob): void {
  const lines = [output, ...messages].map((text) => ({ text }));
  // A failure has its own notice, so that the next job's success cannot hide it.
  if (state === 'failed') showNotice({ id, severity: 'error', title: t('The export failed'), lines });
  if (state === 'done') showNotice({ id: 'export', severity: 'done', title: t('Exported'), lines });
}

export function showExports(jobs: readonly ExportJob[]): void {
  const known = useExports.getState().jobs;
  jobs.filter((job) => known.find(({ id }) => id === job.id)?.state !== job.state).forEach(announce);
  useExports.setState({ jobs });
}
