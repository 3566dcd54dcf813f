// How orders appear in BullMQ.
import type { Job, Queue } from 'bullmq';
import { z } from 'zod';
import type { Step } from './order';

export const QUEUE_NAME = 'render';
export const PREFIX = 'moyun';

export const jobIdOf = (order: string, step: Step): string => `${order}-${step}`;

/** What a worker says of the job that it has, or had last. */
const reportSchema = z.object({
  worker: z.string().catch(''),
  framesDone: z.number().catch(0),
  /** The workers that cannot do it. */
  refusedBy: z.array(z.string()).catch([]),
});
export type Report = z.infer<typeof reportSchema>;

export function reportOf({ progress }: Job): Report {
  return reportSchema.safeParse(progress).data ?? reportSchema.parse({});
}

/** The names of the workers that are connected. Undefined where Redis does not let its clients be listed. */
export async function workerNames(queue: Queue, db: number): Promise<string[] | undefined> {
  const clients = await queue.getWorkers().catch(() => undefined);
  if (!clients?.every(({ rawname }) => rawname)) return undefined;
  return clients.filter((client) => Number(client.db) === db).map(({ rawname }) => rawname.split(':w:')[1]);
}
