import type { FileRequest } from '@moyun/core/bridge';
import { nameKey, safeName } from '@moyun/core/delivery';
import path from 'node:path';
import { type Destination, fileDestination } from '../../services/exports/outputs';
import { failAs } from '../../services/files/fileErrors';
import { writeAtomically } from '../../services/files/PendingFile';
import type { ExportQueue } from '../../services/queue/ExportQueue';
import { t } from '../../services/system/language';
import { resolveNameConflicts, type WantedJob } from './resolveNameConflicts';
import { confirm, type Dialogs } from './StudioShell';

const MAX_NAME_CHARACTERS = 60;

/** A title as a file name that every system takes. */
export function fileNameFrom(title: string, extension?: string): string {
  const name =
    safeName([...safeName(title.replace(/\.(moyun|mp4|wav)$/i, ''))].slice(0, MAX_NAME_CHARACTERS).join('')) ||
    'Untitled';
  return extension ? `${name}.${extension}` : name;
}

type Request = Omit<FileRequest, 'mode'>;

interface Choice {
  readonly file: string;
  /** The dialog has already asked about replacing it. */
  readonly wasConfirmed: boolean;
}

/** Supplies a missing extension. */
async function chooseName(dialogs: Dialogs, request: Request): Promise<Choice | null> {
  const chosen = await dialogs.chooseFile({ ...request, mode: 'save' });
  if (chosen === null) return null;
  const extensions = request.filter?.extensions;
  if (!extensions) return { file: chosen, wasConfirmed: false };
  return extensions.includes(path.extname(chosen).slice(1).toLowerCase())
    ? { file: chosen, wasConfirmed: dialogs.confirmsReplacing }
    : { file: `${chosen}.${extensions[0]}`, wasConfirmed: false };
}

async function agreesToReplace(
  dialogs: Dialogs,
  { filter }: Request,
  { file, wasConfirmed }: Choice,
): Promise<boolean> {
  const name = path.basename(file);
  const message = filter ? t('Replace “{name}”?', { name }) : t('Replace the frames in “{name}”?', { name });
  const detail = t('What is there now, in {folder}, will be lost.', { folder: path.dirname(file) });
  return wasConfirmed || confirm(dialogs, message, detail, t('Replace'));
}

const isTaken = (destination: Destination): Promise<boolean> => destination.isTaken().catch(() => false);

/** Asks where to write, and makes sure before anything is replaced. */
export async function chooseOutput(
  dialogs: Dialogs,
  request: Request,
  destinationAt: (file: string) => Destination,
): Promise<string | null> {
  const choice = await chooseName(dialogs, request);
  if (!choice) return null;
  const isFree = !(await isTaken(destinationAt(choice.file)));
  return isFree || (await agreesToReplace(dialogs, request, choice)) ? choice.file : null;
}

/** As `chooseOutput`, for a job, which it queues. It also asks about a name that an unfinished job will write. */
export async function queueExport(
  dialogs: Dialogs,
  request: Request,
  queue: ExportQueue,
  at: WantedJob['at'],
): Promise<string | null> {
  const choice = await chooseName(dialogs, request);
  if (!choice) return null;
  if (queue.pendingOutputs.map(nameKey).includes(nameKey(choice.file))) {
    const [job] = (await resolveNameConflicts(dialogs, [{ output: choice.file, at }], queue.pendingOutputs)) ?? [];
    return job ? queue.add(job) : null;
  }
  const job = at(choice.file);
  const mayReplace = await isTaken(job.destination);
  return !mayReplace || (await agreesToReplace(dialogs, request, choice)) ? queue.add({ ...job, mayReplace }) : null;
}

/** Asks where, and writes the bytes there. Gives the path. */
export async function saveCopy(dialogs: Dialogs, request: Request, bytes: Uint8Array): Promise<string | null> {
  const file = await chooseOutput(dialogs, request, fileDestination);
  if (file) await writeAtomically(file, bytes).catch(failAs(t('{file} was not saved', { file })));
  return file;
}
