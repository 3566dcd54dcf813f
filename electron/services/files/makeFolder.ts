import { mkdir, rmdir } from 'node:fs/promises';
import path from 'node:path';
import { isFolder } from './paths';

/** Makes a folder, and gives a function that takes away as much of it as was new and is still empty. */
export async function makeFolder(folder: string, mode?: number): Promise<() => Promise<void>> {
  const missing: string[] = [];
  for (let at = path.resolve(folder); !missing.includes(at) && !(await isFolder(at)); at = path.dirname(at)) {
    missing.push(at);
  }
  // One at a time: Node's recursive mkdir reports a read-only or full disk as a missing folder.
  for (const each of [...missing].reverse()) {
    await mkdir(each, { mode }).catch(async (error) => (await isFolder(each)) || Promise.reject(error));
  }
  return async () => {
    for (const made of missing) await rmdir(made).catch(() => {});
  };
}
