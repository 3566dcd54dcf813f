import { lstat, readdir, stat } from 'node:fs/promises';
import path from 'node:path';

/**
 * A path as the disk spells it. An accent, or a Korean or Japanese syllable, is one character as it is typed and several
 * as macOS often stores it, and other systems tell the two apart. What is not there under any spelling stays as given.
 */
export async function findSpelling(file: string): Promise<string> {
  const parent = path.dirname(file);
  if (parent === file || (await lstat(file).catch(() => undefined))) return file;
  const [folder, name] = [await findSpelling(parent), path.basename(file)];
  const names = await readdir(folder).catch((): string[] => []);
  const twin = names.includes(name) ? name : names.find((each) => each.normalize() === name.normalize());
  return path.join(folder, twin ?? name);
}

export async function isFolder(file: string): Promise<boolean> {
  return (await stat(file).catch(() => undefined))?.isDirectory() ?? false;
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}
