import type { PieceListServices } from '@moyun/core/bridge';
import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { makeFolder } from '../../services/files/makeFolder';
import { writeAtomically } from '../../services/files/PendingFile';
import { t } from '../../services/system/language';
import type { OpenDocuments } from './OpenDocuments';
import type { PieceDocument } from './PieceDocument';
import type { PieceList } from './PieceList';

const MAX_POSTERS = 60;

async function removeOldest(folder: string): Promise<void> {
  const files = (await readdir(folder)).map((name) => path.join(folder, name));
  const dated = await Promise.all(files.map(async (file) => ({ file, time: (await stat(file)).mtimeMs })));
  for (const { file } of dated.sort((a, b) => b.time - a.time).slice(MAX_POSTERS)) await rm(file);
}

/** Changes with the piece, with any of its files, and with which of them it may read. */
async function posterName({ bytes, sources }: PieceDocument): Promise<string> {
  const hash = createHash('sha256').update(bytes);
  for (const [source] of sources.entries) {
    const file = await sources.fileOf(source);
    const stats = file ? await stat(file).catch(() => undefined) : undefined;
    hash.update(JSON.stringify([file, stats?.size, stats?.mtimeMs]));
  }
  return `${hash.digest('hex')}.jpg`;
}

/** What the start screen needs. A poster is painted once for each version of a piece, and kept in `posterFolder`. */
export function pieceListServices(
  documents: OpenDocuments,
  pieces: PieceList,
  posterFolder: string,
): PieceListServices {
  const posterOf = async (handle: string): Promise<string> =>
    path.join(posterFolder, await posterName(documents.get(handle)));
  return {
    openListed: async (id) => documents.open(pieces.fileOf(id)),

    async previewListed(id) {
      const document = await documents.open(pieces.fileOf(id), { isLook: true }).catch((error: Error) => error);
      if (document instanceof Error) {
        const { code } = Object(document.cause);
        return { problem: code === 'ENOENT' ? t('It cannot be found') : t('It cannot be read') };
      }
      return { ...document, poster: await readFile(await posterOf(document.handle)).catch(() => null) };
    },

    async keepPoster(handle, poster) {
      await makeFolder(posterFolder);
      await writeAtomically(await posterOf(handle), poster);
      await removeOldest(posterFolder);
    },

    forgetRecent: (id) => pieces.forget(id),
  };
}
