import { JOB_STATES } from '@moyun/core/delivery';
import { randomUUID } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import type { RenderJob } from '../exports/runRender';
import { farmPlaceSchema } from '../farm/order';
import { claimFolder, isHeldByAnother } from '../files/folderOwner';
import { readRecord, writeRecord } from '../files/records';
import { type Grant, SourceGrants } from '../files/SourceGrants';
import { createMutex } from '../system/createMutex';
import { t } from '../system/language';
import { copySources } from './copySources';
import { destinationOf, type NewJob, type QueuedTask, weightOf } from './tasks';

const jobSchema = z.object({
  id: z.uuid(),
  output: z.string(),
  state: z.enum(JOB_STATES),
  weight: z.number().positive(),
  messages: z.array(z.string()),
  mayReplace: z.boolean(),
  /** How often the studio has died while rendering it. */
  crashes: z.number(),
  farm: farmPlaceSchema.optional(),
});
export type StoredJob = z.infer<typeof jobSchema>;

interface Snapshot {
  readonly name: string;
  readonly task: QueuedTask;
  readonly sources: [string, Grant][];
}

/** Jobs that were queued together, in a folder that holds all that they need to run, even after a restart. */
export class Batch {
  jobs: StoredJob[] = [];
  private readonly exclusively = createMutex();
  private readonly folder: string;
  private readonly jobsFile: string;

  private constructor(
    parent: string,
    readonly id: string,
  ) {
    this.folder = path.join(parent, id);
    this.jobsFile = path.join(this.folder, 'jobs.json');
  }

  static async create(parent: string, jobs: readonly NewJob[]): Promise<Batch> {
    // Names sort by age.
    const batch = new Batch(parent, `${Date.now()}-${randomUUID()}`);
    try {
      await batch.fill(jobs);
      return batch;
    } catch (error) {
      await batch.remove();
      throw error;
    }
  }

  /** Takes over the batches that no running studio holds, oldest first. */
  static async *adopt(parent: string): AsyncGenerator<Batch> {
    for (const id of (await readdir(parent).catch(() => [])).sort()) {
      const batch = new Batch(parent, id);
      if (await isHeldByAnother(batch.folder)) continue;
      batch.jobs = z.array(jobSchema).safeParse(await readRecord(batch.jobsFile)).data ?? [];
      await claimFolder(batch.folder).catch(console.error);
      yield batch;
    }
  }

  async load({ id, output }: StoredJob): Promise<RenderJob> {
    const snapshot = (await readRecord(this.snapshotFile(id))) as Snapshot | undefined;
    if (!snapshot) throw new Error(t('The queue has lost its copy of the piece. Export it again.'));
    const { name, task, sources } = snapshot;
    return { name, task, sources: new SourceGrants(sources), destination: destinationOf(task, output) };
  }

  /** Once every job is done, nothing is left to keep. Never rejects: a queue that cannot remember still renders. */
  save(): Promise<void> {
    if (this.jobs.every(({ state }) => state === 'done')) return this.remove();
    return this.exclusively(() => writeRecord(this.jobsFile, this.jobs).catch(console.error));
  }

  remove(): Promise<void> {
    return this.exclusively(() => rm(this.folder, { recursive: true, force: true }).catch(console.error));
  }

  private async fill(jobs: readonly NewJob[]): Promise<void> {
    await claimFolder(this.folder);
    const copies = new Map<SourceGrants, Snapshot['sources']>();
    for (const job of jobs) {
      const { name, task, sources, destination, farm } = job;
      const id = randomUUID();
      if (!copies.has(sources)) copies.set(sources, await copySources(job, this.folder));
      await writeRecord(this.snapshotFile(id), { name, task, sources: copies.get(sources)! } satisfies Snapshot);
      const mayReplace = job.mayReplace ?? (await destination.isTaken().catch(() => false));
      const output = destination.path;
      this.jobs.push({
        id,
        output,
        state: 'queued',
        weight: weightOf(task),
        messages: [],
        mayReplace,
        crashes: 0,
        farm,
      });
    }
    await writeRecord(this.jobsFile, this.jobs);
  }

  private snapshotFile(id: string): string {
    return path.join(this.folder, `${id}.json`);
  }
}
