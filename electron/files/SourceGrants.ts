import { type Piece, type SourceKind, sourceUses } from '@moyun/core';
import path from 'node:path';
import { t } from '../language';
import { causeOf, failAs } from './fileErrors';
import { isInside } from './isInside';
import { readSourceFile } from './sourceKinds';
import { holds, numbered, writeUnderFreeName } from './writeUnderFreeName';

export interface Grant {
  readonly kind: SourceKind;
  readonly file: string;
  /** How the saved piece names it. The page goes on using the name that it was first given. */
  readonly savedAs: string;
  /** The file is the studio's own copy, which goes when the piece is closed. */
  readonly isPassing?: boolean;
}

/** Pieces move between systems, so either slash separates folders. */
function locate(folder: string, source: string): string {
  return path.resolve(folder, source.replaceAll('\\', '/'));
}

export function sourceName(folder: string, file: string): string {
  return path.relative(folder, file).split(path.sep).join('/');
}

/** The files that a page may read for one piece: those that its file names, and those that the user chose. */
export class SourceGrants {
  private readonly grants: Map<string, Grant>;

  constructor(entries: Iterable<readonly [string, Grant]> = []) {
    this.grants = new Map(entries);
  }

  static of(piece: Piece, folder: string): SourceGrants {
    const granted = new SourceGrants();
    granted.addNamed(piece, folder);
    return granted;
  }

  get entries(): [string, Grant][] {
    return [...this.grants];
  }

  /** Grants what a piece in `folder` names. A name already in use keeps its meaning, unless told otherwise. */
  addNamed(piece: Piece, folder: string, { replace = false } = {}): void {
    for (const { source, kind } of sourceUses(piece)) {
      if (replace || !this.grants.has(source)) {
        this.grants.set(source, { kind, file: locate(folder, source), savedAs: source });
      }
    }
  }

  /** Gives the name to store in the piece: the one wanted, unless a different file has it. */
  async grant(wanted: string, bytes: Uint8Array, grant: Omit<Grant, 'savedAs'>): Promise<string> {
    for (let count = 1; ; count++) {
      const source = numbered(wanted, count);
      const taken = this.grants.get(source);
      if (!taken) this.grants.set(source, { ...grant, savedAs: source });
      if (!taken || (await holds(taken.file, bytes))) return source;
    }
  }

  async read(source: string): Promise<Uint8Array> {
    const grant = this.grants.get(source);
    if (!grant) throw new Error(t('it was neither named by the opened piece nor chosen'));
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
    const file =
      isInside(folder, grant.file) && !grant.isPassing
        ? grant.file
        : await writeUnderFreeName(wanted, bytes).catch(failAs(t('"{source}" cannot be copied beside it', { source })));
    const savedAs = sourceName(folder, file);
    this.grants.set(source, { kind: grant.kind, file, savedAs });
    return savedAs;
  }
}
