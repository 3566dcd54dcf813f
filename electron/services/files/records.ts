import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { makeFolder } from './makeFolder';
import { writeAtomically } from './PendingFile';

/** For the studio's own records. One that is missing or damaged is undefined. */
export function readRecord(file: string): Promise<unknown> {
  return readFile(file, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
}

export async function writeRecord(file: string, record: object): Promise<void> {
  await makeFolder(path.dirname(file), 0o700);
  await writeAtomically(file, Buffer.from(JSON.stringify(record, null, 2)));
}
