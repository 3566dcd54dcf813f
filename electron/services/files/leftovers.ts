// A process that is killed cannot clear up, so its temporary files are named for it, and a later one clears them.
import { createHash, randomBytes } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import path from 'node:path';
import { isRunning } from '../system/isRunning';

export const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const OWNER = new RegExp(`^${MACHINE}-(\\d+)-[0-9a-f]{8}(\\.partial)?$`);

/** This machine, this process, and something new each time. */
export const ownerTag = (): string => `${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}`;

/** Removes what is named `prefix` and then the tag of a process that has gone. Never rejects. */
export async function removeLeftovers(folder: string, prefix: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = name.startsWith(prefix) && OWNER.exec(name.slice(prefix.length))?.[1];
    if (pid && !isRunning(Number(pid))) await rm(path.join(folder, name), { recursive: true }).catch(() => {});
  }
}
