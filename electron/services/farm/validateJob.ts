import { FORMATS } from '@moyun/core/bridge';
import { type Job, type Queue, UnrecoverableError } from 'bullmq';
import { findFfmpeg } from '../ffmpeg/findFfmpeg';
import { causeOf } from '../files/fileErrors';
import { jobIdOf } from './jobs';
import { farmVersion, jobDataSchema, partsOf, type Step } from './order';
import type { OrderFolder, StoredOrder } from './OrderFolder';
import { pollUntilFound } from './pollUntilFound';
import type { Store } from './Store';

export interface ValidJob {
  readonly folder: OrderFolder;
  readonly stored: StoredOrder;
  readonly step: Step;
}

interface Context {
  readonly store: Store;
  readonly queue: Queue;
  readonly ffmpeg?: string;
  /** How long the store may take to show an order. */
  readonly timeoutMs: number;
}

/** This worker cannot do a job, though another might. */
export class WorkerUnfitError extends Error {}

function invalid(why: string): never {
  throw new UnrecoverableError(`the job is not valid: ${why}`);
}

/** Checks a job, its order and its piece before any work. Undefined for one that has been cancelled. */
export async function validateJob({ data }: Job, context: Context, signal: AbortSignal): Promise<ValidJob | undefined> {
  // Another version may shape the rest differently.
  const theirs = jobDataSchema.pick({ version: true }).safeParse(data).data?.version ?? invalid('it names no version');
  const version = await farmVersion();
  if (theirs !== version)
    throw new WorkerUnfitError(`the job is from Moyun ${theirs}, and this worker has version ${version}`);
  const { order: id, step } = jobDataSchema.safeParse(data).data ?? invalid('it names no order and step');

  const folder = context.store.folderOf(id);
  const look = async (): Promise<'exists' | 'cancelled' | undefined> => {
    if (await folder.exists()) return 'exists';
    return (await context.queue.getJob(jobIdOf(id, 'result'))) ? undefined : 'cancelled';
  };
  const found = await pollUntilFound(look, signal, context.timeoutMs);
  if (found === 'cancelled') return undefined;
  if (!found) throw new WorkerUnfitError(`the job is not in this worker's store, ${context.store.path}`);

  const stored = await folder.read().catch((error) => {
    if (error.code) throw new WorkerUnfitError(`${folder.path} cannot be read: ${causeOf(error)}`);
    return invalid(error.message);
  });
  if (step !== 'result' && !partsOf(stored.order).includes(step)) invalid('its order has no such step');
  if (FORMATS[stored.task.format].needsFfmpeg && step !== 'sound') {
    await findFfmpeg(context.ffmpeg).catch(({ message }) => Promise.reject(new WorkerUnfitError(message)));
  }
  return { folder, stored, step };
}
