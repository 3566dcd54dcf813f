import { sourceUses } from '@moyun/core';
import { SOURCE_KINDS } from '@moyun/core/bridge';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { parsePiece } from '../files/parsePiece';
import { writeAtomically } from '../files/PendingFile';
import type { Grant } from '../files/SourceGrants';
import type { NewJob } from './tasks';

/**
 * Copies the files that a job's film uses into `folder`, so that it renders them as they are now.
 * One that cannot be read is left where it is: the job says why, and a retry finds it once it is back.
 */
export async function copySources({ task, sources }: NewJob, folder: string): Promise<[string, Grant][]> {
  const uses = 'text' in task ? sourceUses(parsePiece(task.text)) : [];
  const used = new Set(uses.filter(({ ownerId }) => ownerId).map(({ source }) => source));
  const copies: [string, Grant][] = [];
  for (const [source, grant] of sources.entries.filter(([name]) => used.has(name))) {
    const bytes = await sources.read(source).catch(() => undefined);
    const file = path.join(folder, `${randomUUID()}.${SOURCE_KINDS[grant.kind].extensions[0]}`);
    if (bytes) await writeAtomically(file, bytes);
    copies.push([source, bytes ? { kind: grant.kind, file } : grant]);
  }
  return copies;
}
