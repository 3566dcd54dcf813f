import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { frameName } from '../exports/frameFiles';
import { cannotWrite } from '../exports/runRender';
import { causeOf, failAs } from '../files/fileErrors';
import { t } from '../system/language';
import { redisCause } from './connectRedis';
import type { Farm } from './Farm';
import { farmVersion, type Order } from './order';
import type { OrderFolder } from './OrderFolder';
import { pollUntilFound } from './pollUntilFound';
import type { FarmJob } from './Store';

const POLL_MS = 250;
/** Each order of a large batch is looked at less often. */
const POLL_MS_AN_ORDER = 10;
const BLOCK_BYTES = 4e6;

export interface FarmControls {
  /** An order that is in the store under this id is taken up where it stands. */
  readonly id: string;
  readonly chunkFrames?: number;
  /** Cancels the order, unless `isLeaving` says that it should go on without this machine. */
  readonly signal: AbortSignal;
  readonly isLeaving?: () => boolean;
  /** With what holds the whole farm up, if anything does. */
  readonly onProgress: (progress: number, waitReason?: string) => void;
}

/** Resolves once the result is in the store. If Redis has lost the order, it is submitted again. */
async function follow(farm: Farm, folder: OrderFolder, order: Order, controls: FarmControls): Promise<void> {
  const { signal, onProgress } = controls;
  let progress = 0;
  for (; ; await delay(Math.max(POLL_MS, farm.followed * POLL_MS_AN_ORDER), undefined, { signal })) {
    if (!(await folder.exists())) throw new Error(t('The job was cancelled on the farm, or its store is gone.'));
    let failure: string | undefined;
    try {
      const status = await farm.orderStatus(folder.id);
      if (!status) await farm.submit(folder.id, order);
      if (status?.isDone) return;
      failure = status?.failure;
      progress = Math.min(1, Math.max(progress, (status?.framesDone ?? 0) / order.task.frameCount));
      const hasNoWorkers = (await farm.snapshot()).workers?.length === 0;
      onProgress(progress, hasNoWorkers ? t('No worker is connected. The job waits for one.') : undefined);
    } catch (error) {
      const why = farm.isConnected ? redisCause(farm.address, error) : t('it does not answer');
      onProgress(progress, t('Waiting for Redis at {address}: {why}', { address: farm.address.shown, why }));
    }
    if (failure !== undefined) throw new Error(failure);
  }
}

/** Copies the result to where it was asked for, and gives its warnings. */
async function collect(folder: OrderFolder, order: Order, job: FarmJob, signal: AbortSignal): Promise<string[]> {
  const warnings = await pollUntilFound(() => folder.receiptOf('result'), signal);
  if (!warnings) throw new Error(t('The job is done, but its result is not in the store.'));
  const { format, firstFrame, frameCount } = order.task;
  const result = folder.outputOf(order, 'result');
  const fail = cannotWrite(job.destination);
  const output = await job.destination.open().catch(fail);
  const write: typeof output.write = (...args) => {
    signal.throwIfAborted();
    return output.write(...args).catch(fail);
  };
  try {
    if (format === 'png') {
      for (let index = 0; index < frameCount; index++) {
        await write(index, 0, await readFile(path.join(result, frameName(firstFrame + index))));
      }
    } else {
      let position = 0;
      for await (const block of createReadStream(result, { highWaterMark: BLOCK_BYTES })) {
        await write(0, position, block);
        position += block.length;
      }
    }
    await output.commit().catch(fail);
    return warnings;
  } finally {
    await output.discard();
  }
}

/** The studio has been updated since it sent this order, so today's workers cannot match the chunks that it has. */
async function isHalfMadeByAnother(folder: OrderFolder): Promise<boolean> {
  const stored = await folder.read().catch(() => undefined);
  return !!stored && stored.order.version !== (await farmVersion()) && !(await folder.receiptOf('result'));
}

/** As `runRender`, but the farm does the work. Afterwards the store holds nothing of it, unless it is said to. */
export async function renderOnFarm(farm: Farm, job: FarmJob, controls: FarmControls): Promise<string[]> {
  const { id, chunkFrames, signal, isLeaving } = controls;
  const folder = farm.store.folderOf(id);
  let isKept = false;
  farm.followed++;
  try {
    const { order } = await farm.exclusively(async () => {
      signal.throwIfAborted();
      // An output that cannot be written should be known before the work, not after.
      await (await job.destination.open().catch(cannotWrite(job.destination))).discard();
      if (await isHalfMadeByAnother(folder)) await farm.clear(id);
      if (!(await folder.exists())) await farm.store.addOrder(id, job, chunkFrames);
      return folder.read().catch(failAs(folder.path));
    });
    await follow(farm, folder, order, controls);
    return await farm.exclusively(() =>
      collect(folder, order, job, signal).catch((error) => {
        isKept = !signal.aborted;
        const kept = t('What the farm made is kept at {file}', { file: folder.outputOf(order, 'result') });
        throw new Error(`${causeOf(error)}\n${kept}`);
      }),
    );
  } finally {
    farm.followed--;
    // What a disk will not let go of shows in `moyun farm status`.
    if (!isKept && !(signal.aborted && isLeaving?.())) await farm.clear(id).catch(() => {});
  }
}
