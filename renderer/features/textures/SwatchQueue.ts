import type { BakeWorker } from '@moyun/core/picture';
import { LRUCache } from 'lru-cache';
import type { Swatch, SwatchRequest } from './swatch';

const CACHE_BYTES = 160e6;
/** Finishing a stale picture over this size would take longer than starting a new worker. */
const LONG_JOB_SIDE = 2048;

export type SwatchOutcome = Swatch | Error;

interface Job {
  readonly key: string;
  readonly request: SwatchRequest;
  /** Lower goes first. */
  readonly rank: number;
  onDone(outcome: SwatchOutcome): void;
}

/** Paints swatches in one worker, a job at a time, and keeps them by their requests. */
export class SwatchQueue {
  private readonly painted = new LRUCache<string, Swatch>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ pixels }) => pixels.byteLength,
  });
  private readonly jobs = new Set<Job>();
  private running?: Job;

  constructor(private readonly oven: Pick<BakeWorker<SwatchRequest>, 'bake' | 'stop'>) {}

  /**
   * Gives the way to withdraw the request, which drops it if it has not begun. A short job that has begun still
   * reports, so that a drag shows its steps however fast they come.
   */
  request(request: SwatchRequest, rank: number, onDone: Job['onDone']): () => void {
    const job = { key: JSON.stringify(request), request, rank, onDone };
    const known = this.painted.get(job.key);
    if (known) onDone(known);
    else this.jobs.add(job);
    // Requests made together are ranked together.
    queueMicrotask(() => void this.work());
    return () => {
      this.jobs.delete(job);
      if (this.running === job && request.side > LONG_JOB_SIDE) this.oven.stop('it is no longer wanted');
    };
  }

  private async work(): Promise<void> {
    const [job] = [...this.jobs].sort((a, b) => a.rank - b.rank);
    if (!job || this.running) return;
    this.running = job;
    const outcome =
      this.painted.get(job.key) ?? ((await this.oven.bake(job.request).catch((error) => error)) as SwatchOutcome);
    const isWanted = this.jobs.delete(job);
    this.running = undefined;
    if (!(outcome instanceof Error)) this.painted.set(job.key, outcome);
    if (isWanted || !(outcome instanceof Error)) job.onDone(outcome);
    void this.work();
  }
}
