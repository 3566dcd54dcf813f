import { nameKey } from '@moyun/core/delivery';
import path from 'node:path';
import { numbered } from '../../services/files/writeUnderFreeName';
import type { NewJob } from '../../services/queue/tasks';
import { t } from '../../services/system/language';
import { type Dialogs, listLines } from './StudioShell';

const MAX_LISTED = 6;
const ANSWERS = ['keepBoth', 'replace', 'skip'] as const;

export interface WantedJob {
  readonly output: string;
  at(output: string): NewJob;
}

export const listNames = (files: readonly string[]): string =>
  listLines(
    files.map((file) => path.basename(file)),
    MAX_LISTED,
  );

/** Asks once about all the outputs that exist, or that are `promised` to other jobs. Null if the user cancels. */
export async function resolveNameConflicts(
  dialogs: Dialogs,
  wanted: readonly WantedJob[],
  pendingOutputs: readonly string[],
): Promise<NewJob[] | null> {
  const claimed = new Set(pendingOutputs.map(nameKey));
  const isTaken = async ({ destination }: NewJob): Promise<boolean> =>
    claimed.has(nameKey(destination.path)) || destination.isTaken().catch(() => false);

  const jobs = wanted.map(({ output, at }) => ({ ...at(output), mayReplace: false }));
  const conflicts = await Promise.all(jobs.map(isTaken));
  const conflicting = wanted.filter((_, index) => conflicts[index]).map(({ output }) => output);
  if (!conflicting.length) return jobs;

  const button = await dialogs.ask({
    message: t('Files of these names are already there, or in the queue'),
    detail: listNames(conflicting),
    buttons: [t('Keep Both'), t('Replace'), t('Skip These'), t('Cancel')],
  });
  const answer = ANSWERS[button];
  if (!answer) return null;
  if (answer === 'skip') return jobs.filter((_, index) => !conflicts[index]);
  if (answer === 'replace') return jobs.map((job, index) => ({ ...job, mayReplace: conflicts[index] }));

  for (const { output } of wanted) claimed.add(nameKey(output));
  for (const [index, { output, at }] of wanted.entries()) {
    for (let count = 2; conflicts[index] && (await isTaken(jobs[index])); count++)
      jobs[index] = { ...at(numbered(output, count)), mayReplace: false };
    claimed.add(nameKey(jobs[index].destination.path));
  }
  return jobs;
}
