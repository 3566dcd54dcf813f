import type { RenderTask } from '@moyun/core/bridge';
import { mkdir, readdir, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ignoreMissing } from '../files/fileErrors';
import { PendingFile, temporaryName } from '../files/PendingFile';

/** Where a render goes. Nothing appears under a final name before `commit`. */
export interface Output {
  write(file: number, position: number, data: Uint8Array): Promise<void>;
  commit(): Promise<void>;
  /** Removes whatever was not committed. */
  discard(): Promise<void>;
}

export interface Destination {
  readonly path: string;
  /** Whether a commit would replace anything. */
  isTaken(): Promise<boolean>;
  open(): Promise<Output>;
}

const FRAME_DIGITS = 6;
const FRAME_NAME = /^frame-(\d{6})\.png$/;

function frameName(frame: number): string {
  return `frame-${String(frame).padStart(FRAME_DIGITS, '0')}.png`;
}

/** Makes a folder, and gives a function that takes away as much of it as was new and is still empty. */
async function makeFolder(folder: string): Promise<() => Promise<void>> {
  const firstNew = await mkdir(folder, { recursive: true });
  return async () => {
    for (let made = folder; firstNew && made.length >= firstNew.length; made = path.dirname(made)) {
      await rmdir(made).catch(() => {});
    }
  };
}

export function fileDestination(file: string): Destination {
  return {
    path: file,
    isTaken: async () => Boolean(await stat(file).catch(ignoreMissing)),
    async open() {
      const unmake = await makeFolder(path.dirname(path.resolve(file)));
      const pending = await PendingFile.open(file);
      return {
        write: (_file, position, data) => pending.write(position, data),
        commit: () => pending.commit(),
        discard: () => pending.discard().then(unmake),
      };
    },
  };
}

/**
 * Frames keep their numbers in the piece, so ranges can share a folder. A whole piece replaces every
 * older frame there: an editor would take the tail of a longer, earlier cut for part of the film.
 */
export function framesDestination(
  folder: string,
  task: Pick<RenderTask, 'firstFrame' | 'frameCount'>,
  isWholePiece: boolean,
): Destination {
  const { firstFrame, frameCount } = task;
  const isInRange = (frame: number): boolean => frame >= firstFrame && frame < firstFrame + frameCount;
  const framesThere = async (): Promise<number[]> => {
    const names = (await readdir(folder).catch(ignoreMissing)) ?? [];
    return names.flatMap((name) => FRAME_NAME.exec(name)?.[1] ?? []).map(Number);
  };
  return {
    path: folder,
    isTaken: async () => (await framesThere()).some((frame) => isWholePiece || isInRange(frame)),
    async open() {
      const unmake = await makeFolder(path.resolve(folder));
      const staging = path.join(folder, temporaryName());
      await mkdir(staging);
      return {
        write: (file, _position, data) => writeFile(path.join(staging, frameName(firstFrame + file)), data),
        async commit() {
          for (const name of await readdir(staging)) await rename(path.join(staging, name), path.join(folder, name));
          const stale = isWholePiece ? (await framesThere()).filter((frame) => !isInRange(frame)) : [];
          for (const frame of stale) await rm(path.join(folder, frameName(frame)));
        },
        discard: () => rm(staging, { recursive: true, force: true, maxRetries: 3 }).then(unmake),
      };
    },
  };
}
