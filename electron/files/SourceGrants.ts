import { type Piece, type SourceKind, sourceUses } from '@moyun/core';
import { lstat, mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { causeOf, failAs, ignoreMissing } from './fileErrors';
import { isInside } from './isInside';
import { writeAtomically } from './PendingFile';
import { readSourceFile } from './sourceKinds';

interface Grant {
  readonly kind: SourceKind;
  readonly file: string;
  /** How the saved piece names it. The page goes on using the name that it was first given. */
  readonly savedAs: string;
}

/** Pieces move between systems, so either slash separates folders. */
function locate(folder: string, source: string): string {
  return path.resolve(folder, source.replaceAll('\\', '/'));
}

function sourceName(folder: string, file: string): string {
  return path.relative(folder, file).split(path.sep).join('/');
}

/** `logo.svg`, `logo-2.svg`, `logo-3.svg`… */
function numbered(name: string, count: number): string {
  const extension = path.extname(name);
  return count === 1 ? name : `${name.slice(0, name.length - extension.length)}-${count}${extension}`;
}

/** Gives the copy's path. A different file of the same name is left alone. */
async function copyBeside(bytes: Uint8Array, wanted: string): Promise<string> {
  for (let count = 1; ; count++) {
    const file = numbered(wanted, count);
    if (!(await lstat(file).catch(ignoreMissing))) {
      await mkdir(path.dirname(file), { recursive: true });
      await writeAtomically(file, bytes);
      return file;
    }
    if ((await readFile(file).catch(() => undefined))?.equals(bytes)) return file;
  }
}

/** The files that a page may read for one piece: those that its file names, and those that the user chose. */
export class SourceGrants {
  private readonly grants = new Map<string, Grant>();

  static of(piece: Piece, folder: string): SourceGrants {
    const granted = new SourceGrants();
    for (const { source, kind } of sourceUses(piece)) {
      granted.grants.set(source, { kind, file: locate(folder, source), savedAs: source });
    }
    return granted;
  }

  /** Gives the name to store in a piece that is kept in `folder`. */
  grant(file: string, kind: SourceKind, folder: string | null): string {
    const wanted = folder && isInside(folder, file) ? sourceName(folder, file) : path.basename(file);
    for (let count = 1; ; count++) {
      const source = numbered(wanted, count);
      if ((this.grants.get(source)?.file ?? file) !== file) continue;
      this.grants.set(source, { kind, file, savedAs: source });
      return source;
    }
  }

  async read(source: string): Promise<Uint8Array> {
    const grant = this.grants.get(source);
    if (!grant) throw new Error('it was neither named by the opened piece nor chosen');
    return readSourceFile(grant.file, grant.kind).catch((error) => {
      throw new Error(causeOf(error));
    });
  }

  /** Makes a source reachable from `folder`, by a copy if need be, and gives its name from there. */
  async bringTo(folder: string, source: string): Promise<string> {
    const grant = this.grants.get(source);
    if (!grant) return source;
    const expected = locate(folder, grant.savedAs);
    if (expected === grant.file) return grant.savedAs;
    // A source that is already lost must not stop a save.
    const bytes = await readSourceFile(grant.file, grant.kind).catch(() => undefined);
    if (!bytes) return grant.savedAs;
    const wanted = isInside(folder, expected) ? expected : path.join(folder, path.basename(expected));
    const file = isInside(folder, grant.file)
      ? grant.file
      : await copyBeside(bytes, wanted).catch(failAs(`"${source}" cannot be copied beside it`));
    const savedAs = sourceName(folder, file);
    this.grants.set(source, { ...grant, file, savedAs });
    return savedAs;
  }
}
