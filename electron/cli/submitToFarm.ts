import { setMaxListeners } from 'node:events';
import path from 'node:path';
import { withoutOverwriting } from '../services/exports/outputs';
import { orderId } from '../services/farm/order';
import { canSplit } from '../services/farm/planChunks';
import { renderOnFarm } from '../services/farm/renderOnFarm';
import type { FarmJob } from '../services/farm/Store';
import { weightOf } from '../services/queue/tasks';
import { say } from './exits';
import { withFarm } from './farmCommands';
import type { FarmFlags } from './farmFlags';
import { startProgress } from './progress';
import { refuseIfTaken, sayWritten } from './renderToDisk';

interface Submission extends FarmFlags {
  readonly chunk?: number;
  readonly force: boolean;
  readonly progress?: boolean;
  /** Throws only once the work has been stopped. */
  readonly onFailure: (job: FarmJob, error: unknown) => void;
}

/** Submits every file at once, and writes each as the farm finishes it. Stopping cancels the rest. */
export function submitToFarm(jobs: readonly FarmJob[], submission: Submission, signal: AbortSignal): Promise<void> {
  const { chunk: chunkFrames, force, progress, onFailure } = submission;
  setMaxListeners(0, signal);
  return withFarm(submission, async (farm) => {
    for (const format of new Set(jobs.map(({ task }) => task.format))) {
      if (!canSplit(format)) say(`A .${format} cannot be split, so one worker makes each whole.`);
    }
    const startMs = performance.now();
    const bar = startProgress(
      jobs.length > 1 ? `${jobs.length} files` : path.basename(jobs[0].destination.path),
      progress,
    );
    const totalWeight = jobs.reduce((sum, { task }) => sum + weightOf(task), 0);
    let weightDone = 0;
    let lastWaitReason: string | undefined;

    async function render(job: FarmJob): Promise<void> {
      let counted = 0;
      const count = (share: number): void => {
        weightDone += (share - counted) * weightOf(job.task);
        counted = share;
      };
      const onProgress = (share: number, waitReason?: string): void => {
        if (waitReason && waitReason !== lastWaitReason) {
          bar.clear();
          say(`warning: ${waitReason}`);
        }
        lastWaitReason = waitReason;
        count(share);
        if (weightDone) bar.update(Math.min(1, weightDone / totalWeight));
      };
      try {
        await refuseIfTaken(job.destination, force);
        // A farm may take hours, in which a file may appear.
        const destination = force ? job.destination : withoutOverwriting(job.destination);
        const controls = { id: orderId(), chunkFrames, signal, onProgress };
        const warnings = await renderOnFarm(farm, { ...job, destination }, controls).finally(() => bar.clear());
        sayWritten(destination, warnings, startMs);
      } catch (error) {
        onFailure(job, error);
      }
      count(1);
    }
    await Promise.allSettled(jobs.map(render));
    signal.throwIfAborted();
  });
}
