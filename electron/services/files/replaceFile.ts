import { rename } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';

const WAITS_MS = [50, 100, 250, 500, 1000];
const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];

/** Renames over any older file. Windows refuses while a player or a virus scanner has either open, so it is asked again. */
export async function replaceFile(from: string, to: string, move = rename, platform = process.platform): Promise<void> {
  for (const waitMs of [...WAITS_MS, undefined]) {
    try {
      return await move(from, to);
    } catch (error) {
      if (platform !== 'win32' || !IN_USE.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      // It says EPERM, which would send the user to look at permissions.
      if (waitMs === undefined) throw Object.assign(error as Error, { code: 'EBUSY' });
      await delay(waitMs);
    }
  }
}
