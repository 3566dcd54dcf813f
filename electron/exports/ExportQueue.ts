import type { ExportJob } from '@moyun/core/bridge';
import { randomUUID } from 'node:crypto';
import type { PageOpener } from './renderPage';
import { type RenderJob, runRender } from './runRender';

/** The page hears of progress in steps no finer than this. */
const PROGRESS_STEP = 0.005;

/** Renders jobs one at a time, off-screen. One that fails does not stop the rest. */
export class ExportQueue {
  private readonly jobs = new Map<string, ExportJob>();
  private readonly unfinished = new Map<string, AbortController>();
  private last = Promise.resolve();

  constructor(
    private readonly openPage: PageOpener,
    private readonly onChange: (jobs: readonly ExportJob[]) => void,
  ) {}

  get isBusy(): boolean {
    return this.unfinished.size > 0;
  }

  add(job: RenderJob): string {
    const id = randomUUID();
    const controller = new AbortController();
    this.unfinished.set(id, controller);
    this.update(id, { id, output: job.destination.path, state: 'queued', progress: 0, messages: [] });
    this.last = this.last.then(() => this.run(id, job, controller.signal));
    return id;
  }

  cancel(id: string): void {
    this.unfinished.get(id)?.abort();
    if (this.jobs.get(id)?.state === 'queued') this.finish(id, { state: 'cancelled' });
  }

  /** Resolves once every partial file is gone. */
  cancelAll(): Promise<void> {
    for (const id of this.unfinished.keys()) this.cancel(id);
    return this.last;
  }

  private async run(id: string, job: RenderJob, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    this.update(id, { state: 'running' });
    const onProgress = (progress: number): void => {
      if (progress - this.jobs.get(id)!.progress >= PROGRESS_STEP) this.update(id, { progress });
    };
    try {
      const messages = await runRender(job, { openPage: this.openPage, signal, onProgress });
      this.finish(id, { state: 'done', progress: 1, messages });
    } catch (error) {
      const messages = (error as Error).message.split('\n');
      this.finish(id, signal.aborted ? { state: 'cancelled' } : { state: 'failed', messages });
    }
  }

  private finish(id: string, outcome: Partial<ExportJob>): void {
    this.unfinished.delete(id);
    this.update(id, outcome);
  }

  private update(id: string, changes: Partial<ExportJob>): void {
    this.jobs.set(id, { ...this.jobs.get(id)!, ...changes });
    this.onChange([...this.jobs.values()]);
  }
}
