import { access, constants, type FileHandle, open, readlink, realpath, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { ignoreMissing } from './fileErrors';
import { ownerTag, removeLeftovers } from './leftovers';
import { replaceFile } from './replaceFile';

const PERMISSION_BITS = 0o777;
/** Not hidden, so that what a killed process leaves cannot fill a disk, or go to a client, unseen. */
const TEMPORARY_PREFIX = 'moyun-unfinished-';

/** Where a write to `file` lands, even through a link to a file that is not there yet. */
async function followLinks(file: string): Promise<string> {
  const real = await realpath(file).catch(ignoreMissing);
  if (real) return real;
  const link = await readlink(file).catch(ignoreMissing);
  return link ? followLinks(path.resolve(await realpath(path.dirname(file)), link)) : file;
}

/** A file that takes its name only once it is whole. Until `commit`, any older file is untouched. */
export class PendingFile {
  private constructor(
    readonly target: string,
    readonly temporary: string,
    private readonly handle: FileHandle,
  ) {}

  static async open(file: string): Promise<PendingFile> {
    const target = await followLinks(file);
    const older = await stat(target).catch(ignoreMissing);
    if (older && !older.isFile())
      throw new Error(older.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    // A rename would get round a read-only file.
    if (older) await access(target, constants.W_OK);
    const temporary = path.resolve(path.dirname(target), `${TEMPORARY_PREFIX}${ownerTag()}.partial`);
    const handle = await open(temporary, 'wx');
    if (older) {
      // Some disks have neither owners nor modes.
      await handle.chown(older.uid, older.gid).catch(() => {});
      await handle.chmod(older.mode & PERMISSION_BITS).catch(() => {});
    }
    return new PendingFile(target, temporary, handle);
  }

  /** Clears up after processes that were killed while they wrote any file beside this one. */
  static async removeAbandoned(file: string): Promise<void> {
    await removeLeftovers(path.dirname(await followLinks(file).catch(() => file)), TEMPORARY_PREFIX);
  }

  async write(position: number, data: Uint8Array): Promise<void> {
    // A disk that fills takes part of a write without complaint; only the next one fails.
    for (let done = 0; done < data.length;) {
      done += (await this.handle.write(data, done, data.length - done, position + done)).bytesWritten;
    }
  }

  async commit(file = this.target): Promise<void> {
    await this.handle.sync();
    await this.handle.close();
    await replaceFile(this.temporary, file);
  }

  /** Does nothing after a commit. */
  async discard(): Promise<void> {
    await this.handle.close().catch(() => {});
    await rm(this.temporary, { force: true });
  }
}

export async function writeAtomically(file: string, data: Uint8Array): Promise<void> {
  const pending = await PendingFile.open(file);
  try {
    await pending.write(0, data);
    await pending.commit();
  } finally {
    await pending.discard();
  }
}
