import { type ExportJob, queueProgress } from '@moyun/core/delivery';
import path from 'node:path';
import { runRender } from '../../services/exports/runRender';
import type { FarmConnections } from '../../services/farm/FarmConnections';
import { ExportQueue, type Render } from '../../services/queue/ExportQueue';
import type { Settings } from '../../services/settings/Settings';
import type { StudioShell } from './StudioShell';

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
