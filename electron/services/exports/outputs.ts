import type { FrameRange } from '@moyun/core/bridge';
import { lstat, mkdir, readFile, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { ignoreMissing } from '../files/fileErrors';
import { makeFolder } from '../files/makeFolder';
import { PendingFile } from '../files/PendingFile';
import { withFolderLock } from '../files/withFolderLock';
import { hasContent, numbered } from '../files/writeUnderFreeName';
import { t } from '../system/language';
import { frameName, framesIn } from './frameFiles';
import { FrameStaging } from './FrameStaging';

/** Where a render goes. Nothing appears under a final name before `commit`. */
export interface Output {
  /** Where a single file grows, for another program to write it. */
  readonly temporary?: string;
  /** How many frames of a sequence an earlier run left whole. `write` counts from the one after them. */
  readonly framesKept?: number;
  write(file: number, position: number, data: Uint8Array): Promise<void>;
  commit(): Promise<void>;
  /** Removes whatever was not committed, but for frames that a later run can take up. */
  discard(): Promise<void>;
}

/**
 * An export replaces only what was there when it was first opened. If another has taken the name since, both are kept,
 * and the commit rejects with where this one is.
 */
export interface Destination {
  readonly path: string;
  /** Whether a commit would replace anything. */
  isTaken(): Promise<boolean>;
  /** A sequence opened with a fingerprint of all that decides its pixels resumes one that had the same. */
  open(fingerprint?: string): Promise<Output>;
}

/** Tells one file from another that takes its place. Undefined if there is none. */
async function versionOf(file: string): Promise<string | undefined> {
  const stats = await stat(file).catch(ignoreMissing);
  return stats && `${stats.size} ${stats.mtimeMs}`;
}

async function commitUnderFreeName(wanted: string, commit: (free: string) => Promise<void>): Promise<never> {
  let count = 1;
  while (await lstat(numbered(wanted, count)).catch(ignoreMissing)) count++;
  const file = numbered(wanted, count);
  await commit(file);
  throw new Error(t('something else was written there meanwhile, so this export is kept as {file}', { file }));
}

/** A file that `isShared` is one that any of several workers may make, to the same effect. */
export function fileDestination(file: string, { isShared = false } = {}): Destination {
  let atFirst: Promise<string | undefined> | undefined;

  async function commit(pending: PendingFile): Promise<void> {
    const now = await versionOf(pending.target);
    if (!now || now === (await atFirst)) return pending.commit();
    return commitUnderFreeName(pending.target, (free) => pending.commit(free));
  }

  return {
    path: file,
    isTaken: async () => Boolean(await versionOf(file)),
    async open() {
      await (atFirst ??= versionOf(file));
      const unmake = await makeFolder(path.dirname(file));
      await PendingFile.removeAbandoned(file);
      const pending = await PendingFile.open(file).catch((error) => unmake().then(() => Promise.reject(error)));
      return {
        temporary: pending.temporary,
        write: (_file, position, data) => pending.write(position, data),
        commit: () =>
          isShared ? pending.commit() : withFolderLock(path.dirname(pending.target), () => commit(pending)),
        discard: () => pending.discard().then(unmake),
      };
    },
  };
}

/**
 * Frames keep their numbers in the piece, so ranges can share a folder. A whole piece replaces every
 * older frame there: an editor would take the tail of a longer, earlier cut for part of the film.
 */
export function framesDestination(folder: string, task: FrameRange, isWholePiece: boolean): Destination {
  const { firstFrame, frameCount } = task;
  const isInRange = (frame: number): boolean => frame >= firstFrame && frame < firstFrame + frameCount;
  const replaced = async (): Promise<number[]> =>
    (await framesIn(folder)).filter((frame) => isWholePiece || isInRange(frame));
  let atFirst: Promise<Map<string, string | undefined>> | undefined;

  async function versions(): Promise<Map<string, string | undefined>> {
    const found = new Map<string, string | undefined>();
    for (const name of (await replaced()).map(frameName)) found.set(name, await versionOf(path.join(folder, name)));
    return found;
  }

  /** The same frames, as from a task that a render manager started twice, are no loss. */
  async function wouldLoseFrames(staging: FrameStaging): Promise<boolean> {
    for (const [name, version] of await versions()) {
      if (version === (await atFirst)!.get(name)) continue;
      if (!(await hasContent(path.join(staging.folder, name), await readFile(path.join(folder, name))))) return true;
    }
    return false;
  }

  async function commit(staging: FrameStaging): Promise<void> {
    if (await wouldLoseFrames(staging)) {
      return commitUnderFreeName(path.join(folder, 'other-export'), (free) =>
        mkdir(free).then(() => staging.commit(free)),
      );
    }
    await staging.commit(folder);
    for (const frame of await replaced()) {
      if (!isInRange(frame)) await rm(path.join(folder, frameName(frame)), { force: true });
    }
  }

  return {
    path: folder,
    isTaken: async () => (await replaced()).length > 0,
    async open(fingerprint) {
      await (atFirst ??= versions());
      const unmake = await makeFolder(folder);
      const staging = await FrameStaging.open(folder, task, fingerprint);
      return {
        framesKept: staging.framesKept,
        write: (file, _position, data) => staging.write(firstFrame + staging.framesKept + file, data),
        commit: () => withFolderLock(folder, () => commit(staging)),
        discard: () => staging.leave().then(unmake),
      };
    },
  };
}

/** A destination that replaces nothing, since the user has not agreed to that. */
export function withoutOverwriting(destination: Destination): Destination {
  return {
    ...destination,
    async open(fingerprint) {
      // Opening comes first: whatever appears after it is safe anyway.
      const output = await destination.open(fingerprint);
      if (!(await destination.isTaken().catch(() => true))) return output;
      await output.discard();
      throw new Error(t('something of that name is there now; retry to replace it'));
    },
  };
}
