export const JOB_STATES = ['queued', 'running', 'done', 'failed', 'cancelled'] as const;

export interface ExportJob {
  readonly id: string;
  /** Jobs that were queued together share it. */
  readonly batch: string;
  /** Where it goes, for display. */
  readonly output: string;
  readonly state: (typeof JOB_STATES)[number];
  /** From 0 to 1. */
  readonly progress: number;
  readonly secondsLeft?: number;
  /** How much work it is, beside other jobs. */
  readonly weight: number;
  /** Why it failed, or what the user should know of the result. */
  readonly messages: readonly string[];
}

export const isPending = ({ state }: Pick<ExportJob, 'state'>): boolean => state === 'queued' || state === 'running';

const weigh = (jobs: readonly ExportJob[], share: (job: ExportJob) => number): number =>
  jobs.reduce((sum, job) => sum + job.weight * share(job), 0);

export interface QueueProgress {
  /** From 0 to 1, over every batch that is not finished. */
  readonly progress: number;
  readonly secondsLeft?: number;
}

/** Undefined for an idle queue. The jobs that wait are taken to go at the pace of the one that runs. */
export function queueProgress(jobs: readonly ExportJob[]): QueueProgress | undefined {
  const batches = new Set(jobs.filter(isPending).map(({ batch }) => batch));
  if (!batches.size) return undefined;
  const counted = jobs.filter((job) => batches.has(job.batch) && (isPending(job) || job.state === 'done'));
  const left = weigh(counted, ({ progress }) => 1 - progress);
  const running = counted.find(({ state }) => state === 'running');
  const secondsLeft = running?.secondsLeft && (running.secondsLeft * left) / (running.weight * (1 - running.progress));
  return { progress: 1 - left / weigh(counted, () => 1), secondsLeft };
}

/** `1:05`, or `1:02:05`. */
export function clockText(seconds: number): string {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
