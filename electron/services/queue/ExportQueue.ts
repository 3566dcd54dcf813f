import { type ExportJob, isPending, nameKey } from '@moyun/core/delivery';
import { withoutOverwriting } from '../exports/outputs';
import type { RenderJob } from '../exports/runRender';
import { TimeEstimator } from '../exports/TimeEstimator';
import type { FarmControls } from '../farm/renderOnFarm';
import { failAs } from '../files/fileErrors';
import { t } from '../system/language';
import { Batch, type StoredJob } from './Batch';
import { restoreBatches } from './restoreBatches';
import type { NewJob } from './tasks';

const PROGRESS_EVERY_MS = 250;

export type Render = (job: RenderJob, controls: FarmControls & Pick<StoredJob, 'farm'>) => Promise<string[]>;

interface Entry {
  readonly batch: Batch;
  readonly job: StoredJob;
}

interface Run {
  readonly stopping: AbortController;
  shown: Pick<ExportJob, 'progress' | 'secondsLeft' | 'messages'>;
}

/**
 * Renders jobs one at a time, or hands them to a farm all at once, and keeps them in `folder` until they are done.
 * One that fails does not stop the rest.
 */
export class ExportQueue {
  private batches: Batch[] = [];
  private restoring?: Promise<void>;
  private readonly runs = new Map<StoredJob, Run>();
  private notifiedMs = -Infinity;
  private running = Promise.resolve();
  private isStopped = false;

  constructor(
    private readonly folder: string,
    private readonly render: Render,
    private readonly onChange: (jobs: readonly ExportJob[]) => void,
  ) {}

  get jobs(): ExportJob[] {
    return this.entries().map(({ batch, job }) => {
      const { id, output, state, weight, messages } = job;
      const shown = this.runs.get(job)?.shown ?? { progress: Number(state === 'done') };
      return { id, batch: batch.id, output, state, weight, messages, ...shown };
    });
  }

  get isBusy(): boolean {
    return this.entries().some(({ job }) => isPending(job));
  }

  /** The names that unfinished jobs will write. */
  get pendingOutputs(): string[] {
    return this.entries().flatMap(({ job }) => (isPending(job) ? job.output : []));
  }

  /** Goes on with what earlier launches left, the first time that it is called. */
  async resume(): Promise<void> {
    await (this.restoring ??= restoreBatches(this.folder).then((batches) => void this.batches.push(...batches)));
    this.advance();
  }

  /** Copies what the jobs need, and gives their ids. */
  async addBatch(jobs: readonly NewJob[]): Promise<string[]> {
    await this.resume();
    const batch = await Batch.create(this.folder, jobs).catch(
      failAs(t('The queue cannot keep its copy of the piece in {folder}', { folder: this.folder })),
    );
    this.batches.push(batch);
    this.advance();
    return batch.jobs.map(({ id }) => id);
  }

  async add(job: NewJob): Promise<string> {
    return (await this.addBatch([job]))[0];
  }

  async cancel(ids: readonly string[]): Promise<void> {
    for (const [{ id }, { stopping }] of this.runs) if (ids.includes(id)) stopping.abort();
    await this.change(this.entries(ids, 'queued'), { state: 'cancelled' });
  }

  /** `mayReplace` is asked about the outputs that exist or are promised. Unless it agrees, those jobs stay as they are. */
  async retry(ids: readonly string[], mayReplace: (outputs: string[]) => Promise<boolean>): Promise<void> {
    const taken: StoredJob[] = [];
    const pendingOutputs = new Set(this.pendingOutputs.map(nameKey));
    for (const { batch, job } of this.entries(ids, 'failed', 'cancelled')) {
      const isTaken = batch.load(job).then(({ destination }) => destination.isTaken());
      if ((await isTaken.catch(() => false)) || pendingOutputs.has(nameKey(job.output))) taken.push(job);
      pendingOutputs.add(nameKey(job.output));
    }
    const isAllowed = taken.length > 0 && (await mayReplace(taken.map(({ output }) => output)));
    const again = this.entries(ids, 'failed', 'cancelled').filter(({ job }) => isAllowed || !taken.includes(job));
    for (const { job } of again) job.mayReplace = taken.includes(job);
    await this.change(again, { state: 'queued', messages: [], crashes: 0 });
  }

  async forget(ids: readonly string[]): Promise<void> {
    const ended = this.entries(ids, 'done', 'failed', 'cancelled');
    for (const { batch, job } of ended) batch.jobs = batch.jobs.filter((each) => each !== job);
    this.batches = this.batches.filter(({ jobs }) => jobs.length);
    await this.change(ended, {});
  }

  /** Leaves unfinished jobs for the next launch. Resolves once no partial file is left. */
  async stop(): Promise<void> {
    this.isStopped = true;
    for (const { stopping } of this.runs.values()) stopping.abort();
    await Promise.all([this.running, this.restoring]);
  }

  private entries(ids?: readonly string[], ...states: StoredJob['state'][]): Entry[] {
    const all = this.batches.flatMap((batch) => batch.jobs.map((job) => ({ batch, job })));
    return ids ? all.filter(({ job }) => ids.includes(job.id) && states.includes(job.state)) : all;
  }

  private async change(entries: readonly Entry[], changes: Partial<StoredJob>): Promise<void> {
    for (const { job } of entries) Object.assign(job, changes);
    const saving = [...new Set(entries.map(({ batch }) => batch))].map((batch) => batch.save());
    this.advance();
    await Promise.all(saving);
  }

  /** Jobs with one output take turns, and one that may replace it goes last. */
  private readyJobs(): Entry[] {
    const names = new Set([...this.runs.keys()].map(({ output }) => nameKey(output)));
    const queued = this.entries().filter(({ job }) => job.state === 'queued');
    const keeping = new Set(queued.flatMap(({ job }) => (job.mayReplace ? [] : nameKey(job.output))));
    return queued.filter(({ job }) => {
      const name = nameKey(job.output);
      return !names.has(name) && !(job.mayReplace && keeping.has(name)) && names.add(name);
    });
  }

  /** Starts the jobs that can start, and tells of the queue as it then is. */
  private advance(): void {
    const queued = this.isStopped ? [] : this.readyJobs();
    const isFree = [...this.runs.keys()].every(({ farm }) => farm);
    const own = queued.find(({ job }) => isFree && !job.farm);
    const starting = queued.filter((entry) => entry === own || entry.job.farm);
    if (!starting.length) return this.onChange(this.jobs);
    for (const { job } of starting) {
      this.runs.set(job, { stopping: new AbortController(), shown: { progress: 0, messages: [] } });
    }
    const saved = this.change(starting, { state: 'running' });
    const ends = starting.map((entry) => saved.then(() => this.runJob(entry, this.runs.get(entry.job)!)));
    this.running = Promise.all([this.running, ...ends]).then(() => {});
  }

  private async runJob(entry: Entry, run: Run): Promise<void> {
    const outcome = await this.renderEntry(entry, run).then(
      (messages): Partial<StoredJob> => ({ state: 'done', messages }),
      ({ message }: Error): Partial<StoredJob> =>
        run.stopping.signal.aborted
          ? { state: this.isStopped ? 'queued' : 'cancelled' }
          : { state: 'failed', messages: message.split('\n') },
    );
    this.runs.delete(entry.job);
    await this.change([entry], outcome);
  }

  private async renderEntry({ batch, job }: Entry, run: Run): Promise<string[]> {
    const loaded = await batch.load(job);
    const destination = job.mayReplace ? loaded.destination : withoutOverwriting(loaded.destination);
    const estimator = new TimeEstimator();
    const onProgress = (progress: number, waitReason?: string): void => {
      const ms = performance.now();
      run.shown = {
        progress,
        secondsLeft: estimator.secondsLeft(progress, ms),
        messages: waitReason ? [waitReason] : [],
      };
      if (ms - this.notifiedMs < PROGRESS_EVERY_MS) return;
      this.notifiedMs = ms;
      this.onChange(this.jobs);
    };
    return this.render(
      { ...loaded, destination },
      { id: job.id, farm: job.farm, signal: run.stopping.signal, isLeaving: () => this.isStopped, onProgress },
    );
  }
}
