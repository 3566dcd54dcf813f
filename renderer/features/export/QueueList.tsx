import { type ExportJob, isPending, queueProgress } from '@moyun/core/delivery';
import * as icons from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { IconButton } from '../../base/controls/IconButton';
import { fileName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { actOn, canRetry, hasFailed, progressText, reveal, useQueue } from './queue';

const STATES = {
  queued: { icon: icons.CircleDashed, label: 'Waiting' },
  running: { icon: icons.CircleDot, label: 'Rendering' },
  done: { icon: icons.CircleCheck, label: 'Done' },
  failed: { icon: icons.CircleAlert, label: 'Failed' },
  cancelled: { icon: icons.CircleSlash, label: 'Cancelled' },
};

/** One button, which keeps the focus as the job moves on. */
function JobAction({ job, name }: { job: ExportJob; name: string }): ReactNode {
  if (isPending(job))
    return (
      <IconButton icon={icons.X} label={t('Cancel {name}', { name })} onClick={() => actOn('cancelExports', [job])} />
    );
  if (canRetry(job))
    return (
      <IconButton
        icon={icons.RotateCw}
        label={t('Retry {name}', { name })}
        onClick={() => actOn('retryExports', [job])}
      />
    );
  return (
    <IconButton icon={icons.FolderOpen} label={t('Show {name} in its folder', { name })} onClick={() => reveal(job)} />
  );
}

function Job({ job }: { job: ExportJob }): ReactNode {
  const { icon: Icon, label } = STATES[job.state];
  const name = fileName(job.output);
  const isRunning = job.state === 'running';
  return (
    <li data-state={job.state}>
      <Icon />
      <span className="queue-name" title={job.output}>
        {name}
      </span>
      <span className="queue-state">{isRunning && job.progress ? progressText(job) : t(label)}</span>
      <JobAction job={job} name={name} />
      {isRunning && <progress value={job.progress} aria-label={t('Export progress')} />}
      {job.messages.map((message, index) => (
        <p key={index}>{message}</p>
      ))}
    </li>
  );
}

function outcomeOf(jobs: readonly ExportJob[]): string {
  const counts = {
    done: jobs.filter(({ state }) => state === 'done').length,
    failed: jobs.filter(hasFailed).length,
    total: jobs.length,
  };
  return counts.failed ? t('{done} of {total} done, {failed} failed', counts) : t('{done} of {total} done', counts);
}

export function QueueList(): ReactNode {
  const { jobs } = useQueue();
  if (!jobs.length) return <p className="hint">{t('Exports render here, one by one, while you go on working.')}</p>;
  const whole = queueProgress(jobs);
  return (
    <div className="queue">
      <header>
        <span role="status">{outcomeOf(jobs)}</span>
        <span className="queue-time">{whole && progressText(whole)}</span>
        <CommandButton id="cancelExports" icon={icons.CircleX} />
        <CommandButton id="retryExports" icon={icons.RotateCw} />
        <CommandButton id="clearExports" icon={icons.ListX} />
      </header>
      <ul aria-label={t('Export queue')}>
        {jobs.map((job) => (
          <Job key={job.id} job={job} />
        ))}
      </ul>
    </div>
  );
}
