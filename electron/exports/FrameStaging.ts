import type { RenderTask } from '@moyun/core/bridge';
import { randomBytes } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import path from 'node:path';

export type FrameRange = Pick<RenderTask, 'firstFrame' | 'frameCount'>;

const FRAME_DIGITS = 6;
export const FRAME_NAME = /^frame-(\d{6})\.png$/;
const STAGING_NAME = /^\.moyun-frames-(\d+)-(\d+)-\w+\.partial$/;
const PNG_END = Buffer.from('49454e44ae426082', 'hex');

export function frameName(frame: number): string {
  return `frame-${String(frame).padStart(FRAME_DIGITS, '0')}.png`;
}

/** A full disk or a crash may have cut it short. */
async function isWholePng(file: string): Promise<boolean> {
  const handle = await open(file).catch(() => undefined);
  if (!handle) return false;
  try {
    const position = Math.max(0, (await handle.stat()).size - PNG_END.length);
    return (await handle.read({ buffer: Buffer.alloc(PNG_END.length), position })).buffer.equals(PNG_END);
  } finally {
    await handle.close();
  }
}

const removeFolder = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });

/** A hidden folder where a sequence's frames wait until all are there, so that older ones stay whole till then. */
export class FrameStaging {
  private readonly writes = new Set<Promise<void>>();

  private constructor(
    private readonly folder: string,
    private readonly range: FrameRange,
    private readonly isResumable: boolean,
    readonly framesKept: number,
  ) {}

  /** Takes up the frames of an earlier run with this fingerprint, and clears those of any other for the same frames. */
  static async open(parent: string, range: FrameRange, fingerprint?: string): Promise<FrameStaging> {
    const { firstFrame, frameCount } = range;
    const end = firstFrame + frameCount;
    const name = `.moyun-frames-${firstFrame}-${end}-${fingerprint ?? randomBytes(8).toString('hex')}.partial`;
    for (const other of await readdir(parent)) {
      const [, from, to] = (STAGING_NAME.exec(other) ?? []).map(Number);
      if (other !== name && from < end && to > firstFrame) await removeFolder(path.join(parent, other));
    }
    const folder = path.join(parent, name);
    await mkdir(folder, { recursive: true });
    let kept = 0;
    // The last is always drawn, so that the run still gives the piece's warnings.
    while (kept < frameCount - 1 && (await isWholePng(path.join(folder, frameName(firstFrame + kept))))) kept++;
    return new FrameStaging(folder, range, fingerprint !== undefined, kept);
  }

  write(frame: number, png: Uint8Array): Promise<void> {
    const file = path.join(this.folder, frameName(frame));
    const written = writeFile(file, png)
      .catch((error) => rm(file, { force: true }).then(() => Promise.reject(error)))
      .finally(() => this.writes.delete(written));
    this.writes.add(written);
    return written;
  }

  async commit(): Promise<void> {
    const { folder, range } = this;
    const names = Array.from({ length: range.frameCount }, (_, index) => frameName(range.firstFrame + index));
    const there = new Set(await readdir(folder));
    const missing = names.find((name) => !there.has(name));
    if (missing) throw Object.assign(new Error(missing), { code: 'ENOENT' });
    for (const name of names) await rename(path.join(folder, name), path.join(path.dirname(folder), name));
  }

  /** Keeps the folder only if it holds frames to resume from. */
  async leave(): Promise<void> {
    await Promise.allSettled(this.writes);
    await (this.isResumable ? rmdir(this.folder).catch(() => {}) : removeFolder(this.folder));
  }
}
