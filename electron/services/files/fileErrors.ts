import { existsSync } from 'node:fs';
import path from 'node:path';
import { t } from '../system/language';

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way of a folder',
  EFBIG: 'the file is too large for this disk',
  EISDIR: 'it is a folder',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of its path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
};

/** Some system folders, and those that Windows guards, say of a new file or folder that there is no such thing. */
function wasRefusedByFolder({ code, syscall, path: file = '' }: NodeJS.ErrnoException): boolean {
  const wasNew = syscall === 'mkdir' || (syscall === 'open' && file.endsWith('.partial'));
  return code === 'ENOENT' && wasNew && existsSync(path.dirname(file));
}

/** The cause in a user's words, without the system call or any temporary name. */
export function causeOf(error: unknown): string {
  if (wasRefusedByFolder(error as Error)) return t('the folder is read-only');
  const { code, message } = error as NodeJS.ErrnoException;
  return t(CAUSES[code ?? ''] ?? message);
}

/** For `catch`: rethrows as "what failed: why". */
export function failAs(what: string): (error: unknown) => never {
  return (error) => {
    throw new Error(t('{what}: {why}', { what, why: causeOf(error) }), { cause: error });
  };
}

/** For `catch`: a missing file is undefined, and any other failure stands. */
export function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

export const succeeds = (work: Promise<unknown>): Promise<boolean> => work.then(() => true).catch(() => false);
