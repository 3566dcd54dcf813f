import { FlowProducer, type Job, Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { setTimeout as delay } from 'node:timers/promises';
import { succeeds } from '../files/fileErrors';
import { createMutex } from '../system/createMutex';
import { connectRedis, FAIL_FAST } from './connectRedis';
import { jobIdOf, PREFIX, QUEUE_NAME, reportOf, workerNames } from './jobs';
import { farmVersion, type JobData, type Order, partsOf, type Step } from './order';
import type { RedisAddress } from './redisAddress';
import { Store } from './Store';

const RETRIES = { attempts: 3, backoff: { type: 'exponential', delay: 1000 } };
const ROOT_STATES = ['waiting-children', 'wait', 'active', 'delayed', 'completed', 'failed'] as const;
const SNAPSHOT_MS = 200;
/** How long a worker gets to let go of a job that is cancelled. */
const RELEASE_TIMEOUT_MS = 5000;
const RELEASE_POLL_MS = 100;

interface FarmSnapshot {
  readonly active: readonly Job<JobData>[];
  readonly failed: readonly Job<JobData>[];
  readonly workers?: readonly string[];
}

export interface OrderStatus {
  readonly jobData: JobData;
  readonly framesDone: number;
  /** Those that work on it now. */
  readonly workers: readonly string[];
  readonly isDone: boolean;
  readonly failure?: string;
}

/** A farm, for whoever submits to it or looks at it. While Redis is away, what needs it rejects. */
export class Farm {
  /** A batch's files go into the store, and come out of it, one at a time. */
  readonly exclusively = createMutex();
  /** How many orders this machine is waiting for. */
  followed = 0;
  private readonly queue: Queue<JobData>;
  private readonly flows: FlowProducer;
  private latest?: { readonly ms: number; readonly snapshot: Promise<FarmSnapshot> };

  private constructor(
    readonly address: RedisAddress,
    readonly store: Store,
    private readonly redis: Redis,
  ) {
    const options = { connection: redis, prefix: PREFIX };
    // Each call reports its own failure.
    this.queue = new Queue<JobData>(QUEUE_NAME, options).on('error', () => {});
    this.flows = new FlowProducer(options).on('error', () => {});
  }

  static async open(address: RedisAddress, storeFolder: string): Promise<Farm> {
    const redis = await connectRedis(address, FAIL_FAST);
    try {
      const farm = new Farm(address, await Store.open(storeFolder), redis);
      await Promise.all([farm.queue.waitUntilReady(), farm.flows.waitUntilReady()]);
      return farm;
    } catch (error) {
      redis.disconnect();
      throw error;
    }
  }

  get isConnected(): boolean {
    return this.redis.status === 'ready';
  }

  /** Its jobs have fixed ids, so an order that is there already is not doubled. */
  async submit(id: string, order: Order): Promise<void> {
    const version = await farmVersion();
    const job = (step: Step) => ({
      name: String(step),
      queueName: QUEUE_NAME,
      data: { version, order: id, step, output: order.output, frameCount: order.task.frameCount } satisfies JobData,
      opts: { ...RETRIES, jobId: jobIdOf(id, step), removeOnComplete: step !== 'result' },
    });
    await this.flows.add({ ...job('result'), children: partsOf(order).map(job) });
  }

  /** What the whole farm is doing. The orders of a batch share one look. */
  snapshot(): Promise<FarmSnapshot> {
    const look = async (): Promise<FarmSnapshot> => {
      const { queue, address } = this;
      const [active, failed, workers] = await Promise.all([
        queue.getActive(),
        queue.getFailed(),
        workerNames(queue, address.db),
      ]);
      // A job may go while it is being fetched.
      return { active: active.filter(Boolean), failed: failed.filter(Boolean), workers };
    };
    const ms = performance.now();
    if (!this.latest || ms - this.latest.ms > SNAPSHOT_MS) this.latest = { ms, snapshot: look() };
    return this.latest.snapshot;
  }

  /** Undefined if Redis does not know the order. */
  async orderStatus(id: string): Promise<OrderStatus | undefined> {
    const [root, { active, failed }] = await Promise.all([this.rootOf(id), this.snapshot()]);
    if (!root) return undefined;
    // A finished part gives its count of frames.
    const finished = await root.getChildrenValues<number>();
    const isOurs = (job: Job<JobData>): boolean => job.data.order === id && job.timestamp >= root.timestamp;
    const reports = active.filter((job) => isOurs(job) && !(this.queue.toKey(job.id!) in finished)).map(reportOf);
    const counts = [...Object.values(finished), ...reports.map(({ framesDone }) => framesDone)];
    return {
      jobData: root.data,
      framesDone: counts.reduce((sum, count) => sum + count, 0),
      workers: reports.map(({ worker }) => worker).filter(Boolean),
      isDone: root.returnvalue !== null && root.returnvalue !== undefined,
      failure: failed.find(isOurs)?.failedReason,
    };
  }

  /** The orders that Redis knows, oldest first, then any others in the store. */
  async ids(): Promise<string[]> {
    const jobs = (await this.queue.getJobs([...ROOT_STATES])).filter((job) => job?.data.step === 'result');
    const known = jobs.sort((a, b) => a.timestamp - b.timestamp).map(({ data }) => data.order);
    return [...new Set([...known, ...(await this.store.ids())])];
  }

  /** Stops an order's workers and takes it out of the store. Tells whether Redis could be rid of it too. */
  async clear(id: string): Promise<boolean> {
    await this.store.withdraw(id);
    const isRemoved = await succeeds(this.removeJobs(id));
    await this.store.remove(id);
    return isRemoved;
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.queue.close(), this.flows.close()]);
    this.redis.disconnect();
  }

  private rootOf(id: string): Promise<Job<JobData> | undefined> {
    return this.queue.getJob(jobIdOf(id, 'result'));
  }

  /** One that a dead worker holds is left. It comes round again, and is dropped for having no parent. */
  private async removeJobs(id: string): Promise<void> {
    const { unprocessed = [] } = (await (await this.rootOf(id))?.getDependencies()) ?? {};
    // The parent goes first, or the removal of its last child would start it.
    let left = [jobIdOf(id, 'result'), ...unprocessed.map((key) => key.split(':').at(-1)!)];
    for (const until = performance.now() + RELEASE_TIMEOUT_MS; ; await delay(RELEASE_POLL_MS)) {
      const removed = await Promise.all(left.map((jobId) => this.queue.remove(jobId, { removeChildren: false })));
      left = left.filter((_, index) => !removed[index]);
      if (!left.length || performance.now() > until) return;
    }
  }
}
