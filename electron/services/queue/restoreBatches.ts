import { t } from '../system/language';
import { Batch, type StoredJob } from './Batch';

/** A job that brings the studio down must not do so at every launch. */
const MAX_CRASHES = 2;

function afterCrash({ crashes }: StoredJob): Partial<StoredJob> {
  if (crashes + 1 < MAX_CRASHES) return { state: 'queued', crashes: crashes + 1 };
  return { state: 'failed', messages: [t('Moyun stopped twice while rendering this, so it was not started again.')] };
}

/** The batches that earlier launches left with work to do, or with a failure to look at. */
export async function restoreBatches(folder: string): Promise<Batch[]> {
  const batches: Batch[] = [];
  for await (const batch of Batch.adopt(folder)) {
    for (const job of batch.jobs.filter(({ state }) => state === 'running')) Object.assign(job, afterCrash(job));
    const isWanted = batch.jobs.some(({ state }) => state === 'queued' || state === 'failed');
    if (isWanted) batches.push(batch);
    await (isWanted ? batch.save() : batch.remove());
  }
  return batches;
}
