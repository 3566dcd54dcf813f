import { LRUCache } from 'lru-cache';
import { upcomingOrders } from '../picture/scene/upcomingOrders';
import type { View } from '../picture/scene/view';
import type { Piece } from '../piece/schema';
import { Sources } from '../sources/Sources';
import { bytesIn } from './buffers';
import type { BakeMessage, Detail, MarkOrder, Order } from './order';
import { Oven } from './Oven';

export interface BakeryOptions {
  /** Starts a worker that calls `serveBakes`. */
  readonly createWorker: () => Worker;
  /** How many full bakes run at once. Coarse ones have a worker of their own, so that they never wait for these. */
  readonly workers?: number;
  readonly cacheBytes?: number;
  /** Gives what a gesture would gather from files and fonts, where that was done beforehand. */
  readonly gather?: (order: MarkOrder) => Promise<unknown>;
}

export type Outcome = { readonly baked: unknown; readonly bytes: number } | { readonly error: Error };

interface Job {
  readonly key: string;
  readonly order: Order;
  readonly detail: Detail;
  readonly sources: Sources;
  /** Who wants it without waiting. It is dropped from the queue once they all want something else. */
  readonly wantedBy: Set<string>;
  readonly waiting: ((outcome: Outcome) => void)[];
  oven?: Oven;
}

const DEFAULT_CACHE_BYTES = 288e6;
const MAX_ENTRIES = 4096;
const AHEAD = '\0ahead';

/** Runs bakes in workers, and keeps the results by their inputs under a memory cap. */
export class Bakery {
  /** The files of the piece being drawn. */
  sources = new Sources(() => Promise.reject(new Error('the piece has no folder')));
  private readonly outcomes: LRUCache<string, Outcome>;
  private readonly jobs = new Map<string, Job>();
  private readonly ovens: Record<Detail, Oven[]>;
  private readonly listeners = new Set<() => void>();
  private readonly gather: BakeryOptions['gather'];

  constructor({ createWorker, workers = 2, cacheBytes = DEFAULT_CACHE_BYTES, gather }: BakeryOptions) {
    this.gather = gather;
    this.outcomes = new LRUCache({ max: MAX_ENTRIES, maxSize: cacheBytes });
    const full = Array.from({ length: workers }, () => new Oven(createWorker));
    this.ovens = { coarse: [new Oven(createWorker)], full };
  }

  get cachedBytes(): number {
    return this.outcomes.calculatedSize;
  }

  /** Calls the listener whenever a bake ends. Returns the function that stops it. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Starts the bakes that the next seconds will need, in place of those asked for the last time. */
  bakeAhead(piece: Piece, view: View): void {
    this.want(AHEAD, upcomingOrders(piece, view), 'full');
  }

  /** Lets go of every result but those that the next seconds will need. */
  forgetPast(piece: Piece, view: View): void {
    const needed = new Set(upcomingOrders(piece, view).map((order) => this.keyOf(order, 'full')));
    for (const key of [...this.outcomes.keys()]) if (!needed.has(key)) this.outcomes.delete(key);
    // An idle worker never collects the scratch arrays of its last bake.
    const busy = new Set([...this.jobs.values()].map(({ oven }) => oven));
    for (const oven of this.ovens.full) if (!busy.has(oven)) oven.stop('it was idle');
  }

  /** Names a result, which may depend on the files beside the piece as well as on the order. */
  keyOf(order: Order, detail: Detail): string {
    const readsFiles =
      order.kind === 'mark' &&
      (order.cut ||
        Object.entries(order.gesture.params).some(([name, { kind }]) => kind === 'source' && order.params[name]));
    return `${detail} ${readsFiles ? this.sources.id : ''} ${order.key}`;
  }

  peek(order: Order, detail: Detail): Outcome | undefined {
    if (order.kind === 'mark' && !order.gesture.bake) return { baked: undefined, bytes: 0 };
    return this.outcomes.get(this.keyOf(order, detail));
  }

  /** Queues bakes without waiting, and withdraws whatever the same `asker` wanted before at that detail. */
  want(asker: string, orders: readonly Order[], detail: Detail): void {
    const wanted = new Set(orders.filter((order) => !this.peek(order, detail)).map((order) => this.job(order, detail)));
    for (const job of this.jobs.values()) {
      if (wanted.has(job)) job.wantedBy.add(asker);
      else if (job.detail === detail) job.wantedBy.delete(asker);
      if (!job.oven && !job.wantedBy.size && !job.waiting.length) this.jobs.delete(job.key);
    }
    this.fillOvens();
  }

  /** Waits for a bake. It never rejects: a failure is an outcome, and is remembered like any other. */
  async bake(order: Order, detail: Detail = 'full'): Promise<Outcome> {
    return (
      this.peek(order, detail) ??
      new Promise((resolve) => {
        this.job(order, detail).waiting.push(resolve);
        this.fillOvens();
      })
    );
  }

  dispose(): void {
    const error = new Error('baking was stopped');
    for (const job of this.jobs.values()) for (const resolve of job.waiting) resolve({ error });
    this.jobs.clear();
    this.listeners.clear();
    for (const oven of Object.values(this.ovens).flat()) oven.stop(error.message);
    this.outcomes.clear();
  }

  private job(order: Order, detail: Detail): Job {
    const key = this.keyOf(order, detail);
    const job = this.jobs.get(key) ?? { key, order, detail, sources: this.sources, wantedBy: new Set(), waiting: [] };
    this.jobs.set(key, job);
    return job;
  }

  private fillOvens(): void {
    // What is on screen comes first, then what someone awaits, then what lies ahead.
    const rank = ({ wantedBy, waiting }: Job): number =>
      wantedBy.size > Number(wantedBy.has(AHEAD)) ? 0 : waiting.length ? 1 : 2;
    const jobs = [...this.jobs.values()].sort((a, b) => rank(a) - rank(b));
    const busy = new Set(jobs.map(({ oven }) => oven));
    for (const job of jobs.filter(({ oven }) => !oven)) {
      job.oven = this.ovens[job.detail].find((oven) => !busy.has(oven));
      busy.add(job.oven);
      if (job.oven) void this.run(job, job.oven);
    }
  }

  private async run(job: Job, oven: Oven): Promise<void> {
    const outcome = await messageFor(job, this.gather)
      .then((message) => (this.jobs.has(job.key) ? oven.bake(message) : undefined))
      .then(
        (baked) => ({ baked, bytes: bytesIn(baked) }),
        (error: Error) => ({ error }),
      );
    if (!this.jobs.delete(job.key)) return;
    // A result larger than the whole cache still has to stay long enough to be drawn.
    const size = Math.min(this.outcomes.maxSize, job.key.length + ('bytes' in outcome ? outcome.bytes : 0));
    this.outcomes.set(job.key, outcome, { size });
    for (const resolve of job.waiting) resolve(outcome);
    this.fillOvens();
    for (const listener of this.listeners) listener();
  }
}

async function messageFor({ order, detail, sources }: Job, gather: BakeryOptions['gather']): Promise<BakeMessage> {
  if (order.kind === 'paper') return { paper: order.paper, texture: order.texture };
  const { gesture, params, seed, paper, aspect, texture, cut } = order;
  const gathered = await (gather ? gather(order) : gesture.gather?.(params, sources, cut));
  return { gesture: gesture.name, input: { params, seed, paper, aspect, texture, cut, detail, gathered } };
}
