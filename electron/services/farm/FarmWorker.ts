import { type Job, Queue, UnrecoverableError, WaitingError, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { once } from 'node:events';
import { hostname } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { causeOf } from '../files/fileErrors';
import { connectRedis, redisCause, WAIT } from './connectRedis';
import { PREFIX, QUEUE_NAME, type Report, reportOf, workerNames } from './jobs';
import { describeStep } from './order';
import type { RedisAddress } from './redisAddress';
import { StepRunner } from './StepRunner';
import { Store } from './Store';
import { validateJob, type ValidJob, WorkerUnfitError } from './validateJob';

/** A chunk that brings down its worker this often fails its order. */
const MAX_STALLS = 5;
const REPORT_MS = 250;
/** After it has passed a job on, a worker waits for another to take it. */
const HAND_BACK_MS = 1000;
const RETRY_MS = 1000;
const CLOSE_TIMEOUT_MS = 5000;

interface WorkerSetup {
  readonly address: RedisAddress;
  readonly storeFolder: string;
  readonly ffmpeg?: string;
  /** After so long without a word from it, its job goes to another worker. */
  readonly stallMs: number;
  readonly log: (line: string) => void;
}

/** Takes jobs one at a time. Retries, stalls and the order of work are BullMQ's. */
export class FarmWorker {
  private readonly name = `${hostname().replace(/[^\w.-]/g, '_')}-${process.pid}`;
  private readonly runner: StepRunner;
  private readonly queue: Queue;
  private lastWarning = '';

  private constructor(
    private readonly setup: WorkerSetup,
    private readonly redis: Redis,
    private readonly store: Store,
    private readonly stopping: AbortSignal,
  ) {
    this.runner = new StepRunner(setup.ffmpeg);
    this.queue = new Queue(QUEUE_NAME, { connection: redis, prefix: PREFIX }).on('error', () => {});
  }

  /** Works until `stopping`, then hands back the job that it has. Rejects only if it cannot start. */
  static async run(setup: WorkerSetup, stopping: AbortSignal): Promise<void> {
    const redis = await connectRedis(setup.address, WAIT);
    try {
      await new FarmWorker(setup, redis, await Store.open(setup.storeFolder), stopping).serve();
    } finally {
      redis.disconnect();
    }
  }

  private async serve(): Promise<void> {
    const { redis, name, stopping } = this;
    const { address, stallMs, log } = this.setup;
    const timing = { lockDuration: stallMs, stalledInterval: Math.ceil(stallMs / 3), runRetryDelay: RETRY_MS };
    const options = { connection: redis, prefix: PREFIX, name, maxStalledCount: MAX_STALLS, ...timing };
    const worker = new Worker(QUEUE_NAME, (job, token) => this.processJob(job, token!), options);
    worker.on('error', (error) => {
      // A lost connection is told of once, and a lost lock only means that another worker may have the job too.
      const isRoutine = redis.status !== 'ready' || 'syscall' in error || /\block\b|Missing key/i.test(error.message);
      if (!isRoutine && !stopping.aborted) this.warnOnce(`Redis: ${redisCause(address, error)}`);
    });
    redis.on('reconnecting', () => this.warnOnce(`Redis at ${address.shown} does not answer; waiting for it`));
    redis.on('ready', () => {
      this.lastWarning = '';
      log('Redis is back');
    });
    worker.once('ready', () => log(`Worker ${name} is ready, on ${address.shown} with the store ${this.store.path}`));

    if (!stopping.aborted) await once(stopping, 'abort');
    await Promise.race([worker.close(redis.status !== 'ready'), delay(CLOSE_TIMEOUT_MS, null, { ref: false })]);
    await this.runner.release();
    log('Stopped');
  }

  /** Gives the count of frames that the job stands for. */
  private async processJob(job: Job, token: string): Promise<number> {
    const { store, queue, stopping } = this;
    try {
      const context = { store, queue, ffmpeg: this.setup.ffmpeg, timeoutMs: this.setup.stallMs };
      const validJob = await validateJob(job, context, stopping);
      return validJob ? await this.work(job, validJob) : 0;
    } catch (error) {
      if (stopping.aborted) return this.handBack(job, token);
      const message = `${this.name}: ${causeOf(error)}`;
      if (error instanceof WorkerUnfitError) return this.refuse(job, token, message);
      this.setup.log(`error: ${job.id}: ${causeOf(error)}`);
      throw error instanceof UnrecoverableError ? new UnrecoverableError(message) : new Error(message);
    }
  }

  private async work(job: Job, validJob: ValidJob): Promise<number> {
    const { folder, stored, step } = validJob;
    const { chunks, task, output } = stored.order;
    const frames = typeof step === 'number' ? chunks[step].frameCount : chunks.length ? 0 : task.frameCount;
    const what = `${folder.id} ${output}, ${describeStep(stored.order, step)}`;
    const startMs = performance.now();
    let reportedMs = -Infinity;
    const onProgress = (share: number): void => {
      if (performance.now() - reportedMs < REPORT_MS || this.redis.status !== 'ready') return;
      reportedMs = performance.now();
      void this.report(job, { worker: this.name, framesDone: Math.floor(share * frames) });
    };
    this.setup.log(`${what}: started`);
    onProgress(0);
    const outcome = await this.runner.work(validJob, this.stopping, onProgress);
    this.setup.log(`${what}: ${outcome} after ${((performance.now() - startMs) / 1000).toFixed(1)} s`);
    return frames;
  }

  /** One worker that is set up wrongly must not fail a farm's jobs. A job fails once every worker has refused it. */
  private async refuse(job: Job, token: string, reason: string): Promise<never> {
    this.warnOnce(`refused: ${reason}`);
    const refusedBy = [...new Set([...reportOf(job).refusedBy, this.name])];
    const workers = (await workerNames(this.queue, this.setup.address.db)) ?? [];
    if (workers.every((name) => refusedBy.includes(name))) throw new UnrecoverableError(reason);
    await this.report(job, { refusedBy });
    return this.handBack(job, token, HAND_BACK_MS);
  }

  /** Puts a job at the head of the queue, with no attempt counted. */
  private async handBack(job: Job, token: string, restMs = 0): Promise<never> {
    await job.moveToWait(token).catch(() => {});
    await delay(restMs);
    throw new WaitingError();
  }

  /** A job that has been cancelled takes no report. */
  private report(job: Job, changes: Partial<Report>): Promise<void> {
    return job.updateProgress({ ...reportOf(job), ...changes }).catch(() => {});
  }

  private warnOnce(text: string): void {
    if (text !== this.lastWarning) this.setup.log(`warning: ${text}`);
    this.lastWarning = text;
  }
}
