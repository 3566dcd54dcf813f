import { keepAwake } from '../system/keepAwake';
import { ReusedPage } from './ReusedPage';
import { runStep } from './runStep';
import { type ValidJob, WorkerUnfitError } from './validateJob';

const WATCH_MS = 250;
/** After so long with no work, the browser's memory goes back and the machine may sleep. */
const IDLE_MS = 60_000;

type Outcome = 'done' | 'done by another worker' | 'cancelled';

/** Where a worker does one step at a time. */
export class StepRunner {
  private readonly page = new ReusedPage();
  private idling?: NodeJS.Timeout;
  /** By order. It is offered their chunks again and again, and need not start a browser each time to refuse. */
  private readonly refusals = new Map<string, WorkerUnfitError>();
  private letSleep?: () => void;

  constructor(private readonly ffmpeg?: string) {}

  /** Gives up a step whose order is withdrawn, or that another worker finishes first. */
  async work(job: ValidJob, stopping: AbortSignal, onProgress: (share: number) => void): Promise<Outcome> {
    const { folder, stored, step } = job;
    const earlyOutcome = async (): Promise<Outcome | undefined> => {
      if (!(await folder.exists())) return 'cancelled';
      return (await folder.receiptOf(step)) && 'done by another worker';
    };
    const already = await earlyOutcome();
    if (already) return already;
    stopping.throwIfAborted();
    const isChunk = typeof step === 'number';
    if (isChunk && this.refusals.has(folder.id)) throw this.refusals.get(folder.id);

    clearTimeout(this.idling);
    this.letSleep ??= keepAwake();
    const working = new AbortController();
    const { signal } = working;
    const stop = (): void => working.abort();
    let isOver = false;
    const watch = setInterval(async () => (await earlyOutcome()) && !isOver && stop(), WATCH_MS);
    stopping.addEventListener('abort', stop);
    try {
      const openPage = this.page.openerFor(folder.id);
      await runStep(folder, stored, step, { openPage, ffmpeg: this.ffmpeg, signal, onProgress });
      return 'done';
    } catch (error) {
      if (isChunk && error instanceof WorkerUnfitError) this.refusals.set(folder.id, error);
      // A page that has failed is not trusted with more.
      await this.page.close();
      return (await earlyOutcome()) ?? Promise.reject(error);
    } finally {
      isOver = true;
      clearInterval(watch);
      stopping.removeEventListener('abort', stop);
      this.idling = setTimeout(() => this.release(), IDLE_MS).unref();
    }
  }

  async release(): Promise<void> {
    this.refusals.clear();
    this.letSleep?.();
    this.letSleep = undefined;
    await this.page.close();
  }
}
