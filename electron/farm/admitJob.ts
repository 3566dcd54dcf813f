import { FORMATS } from '@moyun/core/bridge';
import { type Job, type Queue, UnrecoverableError } from 'bullmq';
import { findFfmpeg } from '../ffmpeg/findFfmpeg';
import { causeOf } from '../files/fileErrors';
import { eventually } from './eventually';
import { jobIdOf } from './jobs';
import { farmVersion, partsOf, type Step, ticketSchema } from './order';
import type { Frozen, OrderFolder } from './OrderFolder';
import type { Store } from './Store';
import { Unfit } from './Unfit';

export interface Admitted {
  readonly folder: OrderFolder;
  readonly frozen: Frozen;
  readonly step: Step;
}

interface Gate {
  readonly store: Store;
  readonly queue: Queue;
  readonly ffmpeg?: string;
  /** How long the store may take to show an order. */
  readonly patienceMs: number;
}

function invalid(why: string): never {
  throw new UnrecoverableError(`the job is not valid: ${why}`);
}

/** Checks a job, its order and its piece before any work. Undefined for one that has been cancelled. */
export async function admitJob({ data }: Job, gate: Gate, signal: AbortSignal): Promise<Admitted | undefined> {
  // Another version may shape the rest differently.
  const theirs = ticketSchema.pick({ version: true }).safeParse(data).data?.version ?? invalid('it names no version');
  const version = await farmVersion();
  if (theirs !== version) throw new Unfit(`the job is from Moyun ${theirs}, and this worker has version ${version}`);
  const { order: id, step } = ticketSchema.safeParse(data).data ?? invalid('it names no order and step');

  const folder = gate.store.folderOf(id);
  const look = async (): Promise<'stands' | 'cancelled' | undefined> => {
    if (await folder.stands()) return 'stands';
    return (await gate.queue.getJob(jobIdOf(id, 'result'))) ? undefined : 'cancelled';
  };
  const found = await eventually(look, signal, gate.patienceMs);
  if (found === 'cancelled') return undefined;
  if (!found) throw new Unfit(`the job is not in this worker's store, ${gate.store.path}`);

  const frozen = await folder.read().catch((error) => {
    if (error.code) throw new Unfit(`${folder.path} cannot be read: ${causeOf(error)}`);
    return invalid(error.message);
  });
  if (step !== 'result' && !partsOf(frozen.order).includes(step)) invalid('its order has no such step');
  if (FORMATS[frozen.task.format].needsFfmpeg && step !== 'sound') {
    await findFfmpeg(gate.ffmpeg).catch(({ message }) => Promise.reject(new Unfit(message)));
  }
  return { folder, frozen, step };
}
