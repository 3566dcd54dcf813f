import { LRUCache } from 'lru-cache';
import { Sources } from '../../basics/Sources';
import type { Piece } from '../../piece/schema';
import type { View } from '../../scene/view';
import { BakeWorker } from './BakeWorker';
import { bytesIn } from './buffers';
import { type BakeMessage, type BakeRequest, type Detail, keyOf, type Outcome } from './requests';
import { upcomingRequests } from './upcomingRequests';

export interface BakeryOptions {
  /** Starts a worker that calls `serveBakes`. */
  readonly createWorker: () => Worker;
  /** How many full bakes run at once. Coarse ones and wet sheets each have a worker of their own, and never wait for these. */
  readonly workers?: number;
  readonly cacheBytes?: number;
}

interface Job {
  readonly key: string;
  readonly request: BakeRequest;
  readonly detail: Detail;
  /** Who wants it without waiting. It is dropped from the queue once they all want something else. */
  readonly wantedBy: Set<string>;
  readonly waiting: ((outcome: Outcome) => void)[];
  worker?: BakeWorker<BakeMessage>;
  isSent?: boolean;
  readonly queuedAt: number;
}

const DEFAULT_CACHE_BYTES = 288e6;
const MIXING_BYTES = 150e6;
const MAX_ENTRIES = 4096;
/** A drag passes through many places, and only that where it rests is worth a wet sheet. */
const PATIENCE_MS = 120;
const AHEAD = '\0ahead';
const DROPPED = new Error('it was no longer wanted');

/** Runs bakes in workers, and keeps the results by their inputs under a memory cap. */
export class Bakery {
  /** The files of the piece being drawn. */
  sources = new Sources(() => Promise.reject(new Error('the piece has no folder')));
  private readonly outcomes: LRUCache<string, Outcome>;
  /** Kept apart, or the bakes of their own marks would push them out. */
  private readonly mixings = new LRUCache<string, Outcome>({ max: MAX_ENTRIES, maxSize: MIXING_BYTES });
  private readonly jobs = new Map<string, Job>();
  private readonly workers: Record<Detail | 'mixing', BakeWorker<BakeMessage>[]>;
  private readonly watched = new WeakSet<Promise<void>>();
  private readonly listeners = new Set<() => void>();

  constructor({ createWorker, workers = 2, cacheBytes = DEFAULT_CACHE_BYTES }: BakeryOptions) {
    this.outcomes = new LRUCache({ max: MAX_ENTRIES, maxSize: cacheBytes });
    const full = Array.from({ length: workers }, () => new BakeWorker<BakeMessage>(createWorker));
    const one = (): BakeWorker<BakeMessage>[] => [new BakeWorker<BakeMessage>(createWorker)];
    this.workers = { coarse: one(), mixing: one(), full };
  }

  get cachedBytes(): number {
    return this.outcomes.calculatedSize + this.mixings.calculatedSize;
  }

  /** Calls the listener whenever a bake ends. Returns the function that stops it. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Calls the listeners when any of these has ended too. */
  watch(pending: readonly Promise<void>[]): void {
    for (const decoding of pending.filter((each) => !this.watched.has(each))) {
      this.watched.add(decoding);
      void decoding.then(() => this.announce());
    }
  }

  /** Starts the bakes that the next seconds will need, in place of those asked for the last time. None is for a shot that starts after `until`. */
  bakeAhead(piece: Piece, view: View, until?: number): void {
    this.want(AHEAD, this.upcoming(piece, view, until), 'full');
  }

  /** Lets go of every result but those that the next seconds will need. */
  forgetPast(piece: Piece, view: View): void {
    const needed = new Set(this.upcoming(piece, view).map((request) => keyOf(request, 'full')));
    for (const cache of [this.outcomes, this.mixings])
      for (const key of [...cache.keys()]) if (!needed.has(key)) cache.delete(key);
    // An idle worker never collects the scratch arrays of its last bake.
    const busy = new Set([...this.jobs.values()].map(({ worker }) => worker));
    for (const worker of [...this.workers.full, ...this.workers.mixing])
      if (!busy.has(worker)) worker.stop('it was idle');
  }

  /** @internal */
  peek(request: BakeRequest, detail: Detail): Outcome | undefined {
    if (request.gesture && !request.gesture.bake) return { baked: undefined, bytes: 0 };
    return this.cacheOf(request).get(keyOf(request, detail));
  }

  /** @internal Queues bakes without waiting, and withdraws whatever the same `asker` wanted before at that detail. */
  want(asker: string, requests: readonly BakeRequest[], detail: Detail): void {
    const wanted = new Set(
      requests.filter((request) => !this.peek(request, detail)).map((request) => this.job(request, detail)),
    );
    for (const job of this.jobs.values()) {
      if (wanted.has(job)) job.wantedBy.add(asker);
      else if (job.detail === detail) job.wantedBy.delete(asker);
      if (!job.wantedBy.size && !job.waiting.length) this.drop(job);
    }
    this.startJobs();
  }

  /** @internal Waits for a bake. It never rejects: a failure is an outcome, and is remembered like any other. */
  async bake(request: BakeRequest, detail: Detail = 'full'): Promise<Outcome> {
    return (
      this.peek(request, detail) ??
      new Promise((resolve) => {
        this.job(request, detail).waiting.push(resolve);
        this.startJobs();
      })
    );
  }

  dispose(): void {
    const error = new Error('baking was stopped');
    for (const job of this.jobs.values()) for (const resolve of job.waiting) resolve({ error });
    this.jobs.clear();
    this.listeners.clear();
    for (const worker of Object.values(this.workers).flat()) worker.stop(error.message);
    this.outcomes.clear();
    this.mixings.clear();
  }

  private cacheOf({ isMixing }: BakeRequest): LRUCache<string, Outcome> {
    return isMixing ? this.mixings : this.outcomes;
  }

  private upcoming(piece: Piece, view: View, until?: number): BakeRequest[] {
    return upcomingRequests(piece, { ...view, sources: this.sources }, until);
  }

  private job(request: BakeRequest, detail: Detail): Job {
    const key = keyOf(request, detail);
    const job = this.jobs.get(key) ?? {
      key,
      request,
      detail,
      wantedBy: new Set(),
      waiting: [],
      queuedAt: performance.now(),
    };
    this.jobs.set(key, job);
    return job;
  }

  /** A bake that has begun is finished, as it may be wanted again. A wet sheet takes too long for that. */
  private drop(job: Job): void {
    if (job.worker && !job.request.isMixing) return;
    this.jobs.delete(job.key);
    if (job.isSent) job.worker!.stop(DROPPED.message);
  }

  private startJobs(): void {
    // What is on screen comes first, then what someone awaits, then what lies ahead.
    const rank = ({ wantedBy, waiting }: Job): number =>
      wantedBy.size > Number(wantedBy.has(AHEAD)) ? 0 : waiting.length ? 1 : 2;
    const jobs = [...this.jobs.values()].sort((a, b) => rank(a) - rank(b));
    const busy = new Set(jobs.map(({ worker }) => worker));
    for (const job of jobs.filter(({ worker }) => !worker)) {
      job.worker = this.workers[job.request.isMixing ? 'mixing' : job.detail].find((worker) => !busy.has(worker));
      busy.add(job.worker);
      if (job.worker) void this.run(job, job.worker);
    }
  }

  private async run(job: Job, worker: BakeWorker<BakeMessage>): Promise<void> {
    const isCurrent = (): boolean => this.jobs.get(job.key) === job;
    const patience = job.request.isMixing && !job.waiting.length ? job.queuedAt + PATIENCE_MS - performance.now() : 0;
    if (patience > 0) await new Promise((resolve) => setTimeout(resolve, patience));
    const outcome = await job.request
      .message(job.detail, (request, detail) =>
        isCurrent() ? this.bake(request, detail) : Promise.resolve({ error: DROPPED }),
      )
      .then((message) => {
        job.isSent = true;
        return isCurrent() ? worker.bake(message) : undefined;
      })
      .then(
        (baked) => ({ baked, bytes: bytesIn(baked) }),
        (error: Error) => ({ error }),
      );
    if (!isCurrent()) return;
    this.jobs.delete(job.key);
    // A result larger than the whole cache still has to stay long enough to be drawn.
    const cache = this.cacheOf(job.request);
    const size = Math.min(cache.maxSize, job.key.length + ('bytes' in outcome ? outcome.bytes : 0));
    cache.set(job.key, outcome, { size });
    for (const resolve of job.waiting) resolve(outcome);
    this.startJobs();
    this.announce();
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
