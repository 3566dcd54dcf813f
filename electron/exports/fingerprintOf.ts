import { sourceUses } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import { createHash } from 'node:crypto';
import { parsePiece } from '../files/parsePiece';
import type { SourceGrants } from '../files/SourceGrants';
import { readPageFile, RENDER_PAGE } from '../pages';

/** Changes with anything that decides a task's pixels: the piece, its pictures and fonts, the view, and Moyun itself. */
export async function fingerprintOf(task: RenderTask, sources: SourceGrants): Promise<string> {
  const { text, width, height, layout, pass = 'picture', allowMissing = false } = task;
  const hash = createHash('sha256').update(JSON.stringify([text, width, height, layout, pass, allowMissing]));
  // The page names its scripts by their content.
  hash.update((await readPageFile(RENDER_PAGE))?.body ?? '');
  const drawn = sourceUses(parsePiece(text)).filter(({ kind, ownerId }) => ownerId && kind !== 'sound');
  for (const source of new Set(drawn.map((use) => use.source))) {
    hash.update(source).update(await sources.read(source).catch(() => 'unreadable'));
  }
  return hash.digest('hex').slice(0, 16);
}
