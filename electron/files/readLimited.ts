import { readFile, stat } from 'node:fs/promises';

/** Refuses what is too large, or might never end, before reading any of it. */
export async function readLimited(file: string, limitBytes: number): Promise<Uint8Array> {
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (stats.size > limitBytes) throw new Error(`the file is over the limit of ${limitBytes / 1e6} MB`);
  return readFile(file);
}
