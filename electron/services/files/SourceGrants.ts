import { type Piece, type SourceKind, sourceUses } from '@moyun/core';
import { sourceKindSchema } from '@moyun/core/bridge';
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { t } from '../system/language';
import { causeOf } from './fileErrors';
import { findSpelling, isInside } from './paths';
import { readSourceFile } from './sourceKinds';
import { numbered } from './writeUnderFreeName';

export const grantSchema = z.object({
  kind: sourceKindSchema,
  file: z.string(),
  /** A piece named it, and the user did not: it is read only if it really lies in this folder. */
  within: z.string().optional(),
  /** The user was asked about it, and said no. */
  isRefused: z.boolean().optional(),
  /** The file is the studio's own copy, which goes when the piece is closed. */
  isPassing: z.boolean().optional(),
});
export type Grant = Readonly<z.infer<typeof grantSchema>>;

/** A source that leads out of its piece's folder, and the file that it leads to. */
interface OutsideFile {
  readonly source: string;
  readonly file: string;
}

/** New names by old ones, which all take effect at once. */
export type Renames = Map<string, string>;

/** Pieces move between systems, so either slash separates folders. */
export function locate(folder: string, source: string): string {
  return path.resolve(folder, source.replaceAll('\\', '/'));
}

/** What a piece in `folder` calls a file, if the file lies there. */
export function nameIn(folder: string, file: string): string | undefined {
  const source = path.relative(folder, file).split(path.sep).join('/');
  return isInside(folder, file) && locate(folder, source) === file ? source : undefined;
}

export function namedBy(folder: string, source: string, kind: SourceKind): Grant {
  return { kind, file: locate(folder, source), within: folder };
}

async function fileOutside({ file, within }: Grant): Promise<string | undefined> {
  if (!within) return undefined;
  // The disk is not asked: on Windows, a look at \\host\file sends the user's credentials to that host.
  if (!isInside(within, file)) return file;
  const real = await realpath(await findSpelling(file)).catch(() => undefined);
  return real && !isInside(await realpath(within), real) ? real : undefined;
}

/** The files that a page may read for one piece: those that it names in its folder, and those that the user allows. */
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

  get(source: string): Grant | undefined {
    return this.grants.get(source);
  }

  /** Grants what a piece in `folder` names. */
  addNamed(piece: Piece, folder: string): Renames {
    const named = sourceUses(piece).map(({ source, kind }) => [source, namedBy(folder, source, kind)] as const);
    return this.assign(new Map(named.filter(([source, { file }]) => this.get(source)?.file !== file)));
  }

  /**
   * Gives names their files, in place of the names in `given`. A name means one file, in the piece on disk and in
   * every undo step, so another file that had one of the names is given a free one. Gives all the renames.
   */
  assign(named: ReadonlyMap<string, Grant>, given: Renames = new Map()): Renames {
    const renames = new Map([...given].filter(([from, to]) => from !== to));
    const isTaken = (name: string): boolean => this.grants.has(name) || named.has(name);
    for (const [source, { file }] of named) {
      const other = this.get(source);
      if (!other || other.file === file || given.has(source)) continue;
      let count = 2;
      while (isTaken(numbered(source, count))) count++;
      renames.set(source, numbered(source, count));
      this.grants.set(numbered(source, count), other);
    }
    for (const source of given.keys()) this.grants.delete(source);
    for (const [source, grant] of named) this.grants.set(source, grant);
    return renames;
  }

  /** Gives the name to store in the piece: the one wanted, unless a different file has it. */
  async grant(wanted: string, bytes: Uint8Array, grant: Grant): Promise<string> {
    for (let count = 1; ; count++) {
      const source = numbered(wanted, count);
      const taken = this.get(source);
      if (!taken || taken.file === grant.file) {
        this.grants.set(source, grant);
        return source;
      }
      const held = await this.read(source).catch(() => undefined);
      if (held && !Buffer.compare(held, bytes)) return source;
    }
  }

  /** What the piece names beyond its folder, and the user has neither allowed nor refused. */
  async outside(): Promise<OutsideFile[]> {
    const found: OutsideFile[] = [];
    for (const [source, grant] of this.entries) {
      const file = !grant.isRefused && (await fileOutside(grant));
      if (file) found.push({ source, file });
    }
    return found;
  }

  decide(files: readonly OutsideFile[], isAllowed: boolean): void {
    for (const { source } of files) {
      const grant = this.get(source);
      if (grant) this.grants.set(source, isAllowed ? { ...grant, within: undefined } : { ...grant, isRefused: true });
    }
  }

  /** Where a source is on the disk. Undefined for one that may not be read. */
  async fileOf(source: string): Promise<string | undefined> {
    const grant = this.get(source);
    return grant && !(await fileOutside(grant)) ? findSpelling(grant.file) : undefined;
  }

  async read(source: string): Promise<Uint8Array> {
    const grant = this.get(source);
    if (!grant) throw new Error(t('it was neither named by the opened piece nor chosen'));
    const file = await this.fileOf(source);
    if (!file) throw new Error(t('it lies outside the piece’s folder, and was not allowed'));
    return readSourceFile(file, grant.kind).catch((error) => {
      throw new Error(causeOf(error));
    });
  }
}
