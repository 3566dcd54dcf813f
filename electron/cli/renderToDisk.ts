import path from 'node:path';
import { openHeadlessPage } from '../browser/openHeadlessPage';
import { type RenderControls, type RenderJob, runRender } from '../exports/runRender';
import { failAs } from '../files/fileErrors';
import { Refusal, say } from './exits';
import { ProgressBar } from './ProgressBar';

interface BatchOptions extends Partial<Pick<RenderControls, 'openPage' | 'ffmpeg'>> {
  /** Such as `2/6`. */
  readonly place?: string;
}

export async function renderToDisk(
  job: RenderJob,
  force: boolean,
  signal: AbortSignal,
  { openPage = openHeadlessPage, ffmpeg, place }: BatchOptions = {},
): Promise<void> {
  const { destination, task } = job;
  if (!force && (await destination.isTaken().catch(failAs(`cannot write ${destination.path}`)))) {
    throw new Refusal(`${destination.path} already exists; give --force to replace it`);
  }
  const startMs = performance.now();
  const bar = 'time' in task ? undefined : new ProgressBar([place, path.basename(destination.path)].join(' ').trim());
  const controls = { openPage, ffmpeg, signal, onProgress: (progress: number) => bar?.update(progress) };
  const warnings = await runRender(job, controls).finally(() => bar?.clear());
  for (const warning of warnings) say(`warning: ${warning}`);
  say(`Wrote ${path.resolve(destination.path)} in ${((performance.now() - startMs) / 1000).toFixed(1)} s`);
}
