import path from 'node:path';
import { openHeadlessPage } from '../services/browser/openHeadlessPage';
import { type Destination, withoutOverwriting } from '../services/exports/outputs';
import { cannotWrite, type RenderControls, type RenderJob, runRender } from '../services/exports/runRender';
import { say, UsageError } from './exits';
import { startProgress } from './progress';

interface BatchOptions extends Partial<Pick<RenderControls, 'openPage' | 'ffmpeg'>> {
  /** Such as `2/6`. */
  readonly place?: string;
  /** Lines in place of the bar. */
  readonly progress?: boolean;
}

export async function refuseIfTaken(destination: Destination, force: boolean): Promise<void> {
  if (!force && (await destination.isTaken().catch(cannotWrite(destination)))) {
    throw new UsageError(`${destination.path} already exists; give --force to replace it`);
  }
}

export function sayWritten(destination: Destination, warnings: readonly string[], startMs: number): void {
  for (const warning of warnings) say(`warning: ${warning}`);
  say(`Wrote ${path.resolve(destination.path)} in ${((performance.now() - startMs) / 1000).toFixed(1)} s`);
}

export async function renderToDisk(
  job: RenderJob,
  force: boolean,
  signal: AbortSignal,
  { openPage = openHeadlessPage, ffmpeg, place, progress }: BatchOptions = {},
): Promise<void> {
  const { destination, task } = job;
  await refuseIfTaken(destination, force);
  const startMs = performance.now();
  const label = [place, path.basename(destination.path)].join(' ').trim();
  const bar = 'time' in task ? undefined : startProgress(label, progress);
  const controls = { openPage, ffmpeg, signal, onProgress: (share: number) => bar?.update(share) };
  const guarded = force ? job : { ...job, destination: withoutOverwriting(destination) };
  sayWritten(destination, await runRender(guarded, controls).finally(() => bar?.clear()), startMs);
}
