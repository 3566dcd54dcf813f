import type { FileRequest, FolderListing } from '@moyun/core/bridge';
import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { failAs } from '../../services/files/fileErrors';
import { findSpelling, isFolder } from '../../services/files/paths';
import { t } from '../../services/system/language';

/** What a user means by a name typed into the picker, where `~` is their home. */
export function resolveTyped(folder: string, name: string): Promise<string> {
  const expanded = name.replace(/^~(?=$|[/\\])/, () => homedir());
  return findSpelling(path.resolve(folder, expanded));
}

/** Folders, then the files that can be chosen. Null if `folder` is none. */
export async function listFolder(folder: string, { mode, filter }: FileRequest): Promise<FolderListing | null> {
  if (!(await isFolder(folder))) return null;
  const names = await readdir(folder).catch(failAs(t('Cannot open {file}', { file: folder })));
  const shown = names.filter((name) => !name.startsWith('.'));
  const all = await Promise.all(
    shown.map(async (name) => ({ name, isFolder: await isFolder(path.join(folder, name)) })),
  );
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const isListed = (name: string): boolean =>
    filter ? filter.extensions.includes(path.extname(name).slice(1).toLowerCase()) : mode === 'open';
  const entries = all
    .filter((entry) => entry.isFolder || isListed(entry.name))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compare(a.name, b.name));
  const parent = path.dirname(folder);
  return { folder, parent: parent === folder ? null : parent, entries };
}
