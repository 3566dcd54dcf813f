import { readFile, stat } from 'node:fs/promises';
import { t } from '../system/language';

export function refuseOver(limitBytes: number, size: number): void {
  if (size > limitBytes) throw new Error(t('the file is over the limit of {limit} MB', { limit: limitBytes / 1e6 }));
}

/** Refuses what is too large, or might never end, before reading any of it. */
export async function readLimited(file: string, limitBytes: number): Promise<Uint8Array> {
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  refuseOver(limitBytes, stats.size);
  return readFile(file);
}
