import { type Piece, sourceUses } from '@moyun/core';
import path from 'node:path';
import { failAs } from '../../services/files/fileErrors';
import { isInside } from '../../services/files/paths';
import { type Grant, locate, namedBy, nameIn, type Renames, SourceGrants } from '../../services/files/SourceGrants';
import { writeUnderFreeName } from '../../services/files/writeUnderFreeName';
import { t } from '../../services/system/language';

/** A source that a save cannot take along. */
export interface LeftSource {
  readonly source: string;
  readonly cause: string;
  /** The saved piece would find another file under its name. */
  readonly hasNamesake: boolean;
}

interface Gathering {
  readonly left: readonly LeftSource[];
  /** Copies the rest, and gives what `SourceGrants.assign` takes once the piece is written. */
  copy(): Promise<{ named: Map<string, Grant>; renames: Renames }>;
}

/** Plans how a piece that lay in `from` will find its sources from `folder`. */
export async function gatherSources(
  piece: Piece,
  sources: SourceGrants,
  from: string | null,
  folder: string,
): Promise<Gathering> {
  const kinds = new Map(sourceUses(piece).map(({ source, kind }) => [source, kind]));
  const there = SourceGrants.of(piece, folder);
  const left: LeftSource[] = [];
  const moving = new Map<string, Grant>();
  for (const source of kinds.keys()) {
    const grant = sources.get(source);
    const isInPlace = grant?.file === locate(folder, source);
    if (isInPlace && from === folder) continue;
    const failure = await failureToRead(sources, source);
    if (!failure) moving.set(source, grant!);
    else {
      const hasNamesake = !(await failureToRead(there, source));
      // A name with no file anywhere loses nothing by staying where it is.
      if (grant || hasNamesake || from !== folder) left.push({ source, cause: failure.message, hasNamesake });
    }
  }

  const nameThere = (source: string, { file, isPassing }: Grant): string | undefined => {
    const name = isPassing ? undefined : nameIn(folder, file);
    return name && file === locate(folder, source) && !path.isAbsolute(source) ? source : name;
  };
  // A copy must not take the name of a source that is still to come, or is missing.
  const awaited = [...kinds.keys()].filter((source) => !moving.has(source) || !nameThere(source, moving.get(source)!));

  async function copyOf(source: string): Promise<string> {
    const expected = locate(folder, source);
    const wanted = isInside(folder, expected) ? expected : path.join(folder, path.basename(expected));
    const reserved = awaited.filter((other) => other !== source).map((other) => locate(folder, other));
    const file = await writeUnderFreeName(wanted, await sources.read(source), reserved);
    return file === expected && !path.isAbsolute(source) ? source : nameIn(folder, file)!;
  }

  return {
    left,
    async copy() {
      const named = new Map(left.map(({ source }) => [source, namedBy(folder, source, kinds.get(source)!)]));
      const renames: Renames = new Map(left.map(({ source }) => [source, source]));
      for (const [source, grant] of moving) {
        const name =
          nameThere(source, grant) ??
          (await copyOf(source).catch(failAs(t('"{source}" cannot be copied beside it', { source }))));
        named.set(name, { kind: grant.kind, file: locate(folder, name) });
        renames.set(source, name);
      }
      return { named, renames };
    },
  };
}

function failureToRead(sources: SourceGrants, source: string): Promise<Error | undefined> {
  return sources.read(source).then(
    () => undefined,
    (error: Error) => error,
  );
}
