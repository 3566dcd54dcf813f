import type { FrameRange } from '@moyun/core/bridge';
import { randomBytes } from 'node:crypto';
import { copyFile, link, readdir, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { MACHINE, ownerTag } from '../files/leftovers';
import { makeFolder } from '../files/makeFolder';
import { replaceFile } from '../files/replaceFile';
import { isRunning } from '../system/isRunning';
import { frameName, isWholePng } from './frameFiles';

/**
 * The range, the fingerprint, and while a run holds it, that run's machine and process. The hidden ones of Moyun 0.1
 * are known too, so that they get cleared.
 */
const STAGING_NAME = /^(?:unfinished|\.moyun)-frames-(\d+)-(\d+)-(\w+)(?:-(\w+)-(\d+)-\w+)?\.partial$/;
/** Another machine's run that has written no frame for this long is taken for dead. */
const SILENT_MS = 600_000;

interface Neighbour {
  readonly folder: string;
  readonly fingerprint: string;
  readonly isAbandoned: boolean;
}

const randomName = (): string => randomBytes(4).toString('hex');
const removeFolder = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });
const changedMs = async (folder: string): Promise<number> => (await stat(folder).catch(() => null))?.mtimeMs ?? NaN;

/** The other runs' folders for any of these frames. Ages go by the disk's clock, which machines share. */
async function neighboursOf(own: string, { firstFrame, frameCount }: FrameRange): Promise<Neighbour[]> {
  const [parent, now] = [path.dirname(own), await changedMs(own)];
  const found: Neighbour[] = [];
  for (const name of await readdir(parent)) {
    const [, from, to, fingerprint, machine, pid] = STAGING_NAME.exec(name) ?? [];
    const folder = path.join(parent, name);
    if (folder === own || !(Number(from) < firstFrame + frameCount && Number(to) > firstFrame)) continue;
    const isDead = machine === MACHINE ? !isRunning(Number(pid)) : now - (await changedMs(folder)) > SILENT_MS;
    found.push({ folder, fingerprint, isAbandoned: !machine || isDead });
  }
  return found;
}

async function reuseFrame(name: string, from: readonly Neighbour[], into: string): Promise<boolean> {
  for (const { folder } of from) {
    const [theirs, ours] = [path.join(folder, name), path.join(into, name)];
    if (!(await isWholePng(theirs))) continue;
    // Not every disk has links, and a living run may take its frame away meanwhile.
    await link(theirs, ours)
      .catch(() => copyFile(theirs, ours))
      .catch(() => {});
    if (await isWholePng(ours)) return true;
  }
  return false;
}

/**
 * A folder where a sequence's frames wait until all are there, so that older ones stay whole till then. Each
 * run has its own, so a task that is retried while its first try still runs disturbs nothing.
 */
export class FrameStaging {
  private readonly writes = new Set<Promise<void>>();

  private constructor(
    readonly folder: string,
    private readonly range: FrameRange,
    /** Where its frames are left for a later run, if one could know them. */
    private readonly resumeFolder: string | undefined,
    readonly framesKept: number,
  ) {}

  /** Takes up the frames of other runs with this fingerprint, and clears what dead runs left of the same range. */
  static async open(parent: string, range: FrameRange, fingerprint?: string): Promise<FrameStaging> {
    const { firstFrame, frameCount } = range;
    const base = path.join(
      parent,
      `unfinished-frames-${firstFrame}-${firstFrame + frameCount}-${fingerprint ?? randomName()}`,
    );
    const folder = `${base}-${ownerTag()}.partial`;
    await makeFolder(folder);
    const neighbours = await neighboursOf(folder, range);
    const alike = neighbours.filter((other) => other.fingerprint === fingerprint);
    let kept = 0;
    // The last is always drawn, so that the run still gives the piece's warnings.
    while (kept < frameCount - 1 && (await reuseFrame(frameName(firstFrame + kept), alike, folder))) kept++;
    for (const other of neighbours) if (other.isAbandoned) await removeFolder(other.folder).catch(() => {});
    return new FrameStaging(folder, range, fingerprint && `${base}.partial`, kept);
  }

  write(frame: number, png: Uint8Array): Promise<void> {
    const file = path.join(this.folder, frameName(frame));
    const written = writeFile(file, png)
      .catch((error) => rm(file, { force: true }).then(() => Promise.reject(error)))
      .finally(() => this.writes.delete(written));
    this.writes.add(written);
    return written;
  }

  /** Moves the frames into `into`, once all are there. */
  async commit(into: string): Promise<void> {
    const { folder, range } = this;
    const names = Array.from({ length: range.frameCount }, (_, index) => frameName(range.firstFrame + index));
    const there = new Set(await readdir(folder));
    const missing = names.find((name) => !there.has(name));
    if (missing) throw Object.assign(new Error(missing), { code: 'ENOENT' });
    for (const name of names) await replaceFile(path.join(folder, name), path.join(into, name));
    // Renaming one link to a file over another leaves both.
    await removeFolder(folder);
  }

  /** Keeps the folder only if it holds frames to resume from. */
  async leave(): Promise<void> {
    const { folder, resumeFolder } = this;
    await Promise.allSettled(this.writes);
    if (!resumeFolder) return removeFolder(folder);
    await rmdir(folder)
      .catch(() => rename(folder, resumeFolder))
      .catch(() => removeFolder(folder));
  }
}
