import { uptime } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { isRunning } from '../system/isRunning';
import { readRecord, writeRecord } from './records';

const ownerSchema = z.object({ pid: z.number().int().positive(), since: z.number() });

const ownerFile = (folder: string): string => path.join(folder, 'owner.json');

/** Marks a folder as this process's, since two studios may run at once. */
export function claimFolder(folder: string): Promise<void> {
  return writeRecord(ownerFile(folder), { pid: process.pid, since: Date.now() });
}

export async function isHeldByAnother(folder: string): Promise<boolean> {
  const owner = ownerSchema.safeParse(await readRecord(ownerFile(folder))).data;
  // Process numbers start again when the machine does.
  if (!owner || owner.since < Date.now() - uptime() * 1000) return false;
  return owner.pid !== process.pid && isRunning(owner.pid);
}
