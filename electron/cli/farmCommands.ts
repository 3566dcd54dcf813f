// Loaded only by the commands that use a farm, so that no other waits for BullMQ.
import { Farm, type OrderStatus } from '../services/farm/Farm';
import { FarmWorker } from '../services/farm/FarmWorker';
import { chosenFfmpeg } from './chosenFfmpeg';
import { printable, say, UsageError } from './exits';
import { addressFrom, type FarmFlags } from './farmFlags';

interface JobStatus {
  readonly id: string;
  readonly output: string | null;
  /** `stranded` is a folder in the store of which Redis knows nothing. */
  readonly state: 'waiting' | 'rendering' | 'done' | 'failed' | 'stranded';
  readonly framesDone: number;
  readonly frameCount: number;
  readonly workers: readonly string[];
  readonly error?: string;
}

export async function withFarm<Result>(flags: FarmFlags, work: (farm: Farm) => Promise<Result>): Promise<Result> {
  const farm = await Farm.open(addressFrom(flags.redis), flags.store);
  return work(farm).finally(() => farm.close());
}

export async function workerCommand(
  flags: FarmFlags & { readonly ffmpeg?: string; readonly stall: number },
  signal: AbortSignal,
): Promise<void> {
  const setup = {
    address: addressFrom(flags.redis),
    storeFolder: flags.store,
    ffmpeg: await chosenFfmpeg(flags.ffmpeg),
  };
  await FarmWorker.run({ ...setup, stallMs: Math.round(flags.stall * 1000), log: say }, signal);
}

function statusOf(id: string, status?: OrderStatus): JobStatus {
  if (!status) return { id, output: null, state: 'stranded', framesDone: 0, frameCount: 0, workers: [] };
  const { jobData, workers, isDone, failure } = status;
  const { output, frameCount } = jobData;
  const state = failure !== undefined ? 'failed' : isDone ? 'done' : workers.length ? 'rendering' : 'waiting';
  return {
    id,
    output,
    state,
    framesDone: isDone ? frameCount : status.framesDone,
    frameCount,
    workers,
    error: failure,
  };
}

function lineOf({ id, output, state, framesDone, frameCount, workers, error }: JobStatus): string {
  if (state === 'stranded') return `${id}  stranded   in the store, but not in Redis`;
  const percent = `${Math.floor((100 * framesDone) / frameCount)}%`.padStart(4);
  const detail = error ?? (workers.length ? `on ${workers.join(', ')}` : '');
  return `${id}  ${state.padEnd(9)}  ${percent}  ${framesDone}/${frameCount} frames  ${output}  ${detail}`.trimEnd();
}

export function statusCommand(flags: FarmFlags & { readonly json: boolean }): Promise<void> {
  return withFarm(flags, async (farm) => {
    const jobs = await Promise.all((await farm.ids()).map(async (id) => statusOf(id, await farm.orderStatus(id))));
    const { workers = null } = await farm.snapshot();
    const lines = [
      `Workers: ${workers ? workers.join(', ') || 'none' : 'this Redis does not list its clients'}`,
      ...(jobs.length ? jobs.map(lineOf) : ['No jobs']),
    ];
    console.log(flags.json ? JSON.stringify({ workers, jobs }, null, 2) : lines.map(printable).join('\n'));
  });
}

export function cancelCommand(named: string[], flags: FarmFlags & { readonly all: boolean }): Promise<void> {
  if (flags.all === named.length > 0) throw new UsageError('name jobs, as moyun farm status lists them, or give --all');
  return withFarm(flags, async (farm) => {
    const known = await farm.ids();
    const unknown = named.find((id) => !known.includes(id));
    if (unknown !== undefined) throw new UsageError(`the farm has no job "${unknown}"; moyun farm status lists them`);
    const ids = flags.all ? known : named;
    // All are withdrawn first, so that no worker leaves one only to start on the next.
    for (const id of ids) await farm.store.withdraw(id);
    for (const id of ids) {
      if (!(await farm.clear(id)))
        throw new Error(`${id} is out of the store, but Redis did not answer; cancel it again`);
      say(`Cancelled ${id}`);
    }
    if (!ids.length) say('No jobs');
  });
}
