import type { PieceListServices } from '@moyun/core/bridge';
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { writeAtomically } from '../files/PendingFile';
import type { Desk } from './Desk';
import type { PieceList } from './PieceList';

const MAX_POSTERS = 60;

async function removeOldest(folder: string): Promise<void> {
  const files = (await readdir(folder)).map((name) => path.join(folder, name));
  const dated = await Promise.all(files.map(async (file) => ({ file, time: (await stat(file)).mtimeMs })));
  for (const { file } of dated.sort((a, b) => b.time - a.time).slice(MAX_POSTERS)) await rm(file);
}

/** What the start screen needs. A poster is painted once for each version of a piece, and kept in `posterFolder`. */
export function pieceListServices(desk: Desk, pieces: PieceList, posterFolder: string): PieceListServices {
  const posterOf = (bytes: Uint8Array): string =>
    path.join(posterFolder, `${createHash('sha256').update(bytes).digest('hex')}.jpg`);
  return {
    openListed: async (id) => desk.open(pieces.fileOf(id)),

    async previewListed(id) {
      const document = await desk.open(pieces.fileOf(id));
      return { ...document, poster: await readFile(posterOf(document.bytes)).catch(() => null) };
    },

    async keepPoster(handle, poster) {
      await mkdir(posterFolder, { recursive: true });
      await writeAtomically(posterOf(desk.get(handle).bytes), poster);
      await removeOldest(posterFolder);
    },

    forgetRecent: (id) => pieces.forget(id),
  };
}
