import { nameKey } from '@moyun/core/delivery';
import { lstat, readFile } from 'node:fs/promises';
import path from 'node:path';
import { ignoreMissing } from './fileErrors';
import { makeFolder } from './makeFolder';
import { findSpelling } from './paths';
import { writeAtomically } from './PendingFile';

/** `logo.svg`, `logo-2.svg`, `logo-3.svg`… */
export function numbered(name: string, count: number): string {
  const extension = path.extname(name);
  return count === 1 ? name : `${name.slice(0, name.length - extension.length)}-${count}${extension}`;
}

export async function hasContent(file: string, bytes: Uint8Array): Promise<boolean> {
  return (await readFile(file).catch(() => undefined))?.equals(bytes) ?? false;
}

/** Gives the path written. A different file of the same name is left alone, an equal one will do, and none is made at a reserved path. */
export async function writeUnderFreeName(
  wanted: string,
  bytes: Uint8Array,
  reserved: readonly string[] = [],
): Promise<string> {
  for (let count = 1; ; count++) {
    const file = numbered(wanted, count);
    const spelt = await findSpelling(file);
    const isThere = await lstat(spelt).catch(ignoreMissing);
    if (isThere && (await hasContent(spelt, bytes))) return file;
    if (isThere || reserved.some((other) => nameKey(other) === nameKey(file))) continue;
    await makeFolder(path.dirname(spelt));
    await writeAtomically(spelt, bytes);
    return file;
  }
}
