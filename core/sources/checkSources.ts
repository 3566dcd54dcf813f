import type { Problem } from '../piece/problems';
import type { Piece } from '../piece/schema';
import type { Sources } from './Sources';
import { type SourceUse, sourceUses } from './sourceUses';

export interface SourceProblem extends Problem {
  /** An error stops an export; after a warning something else stands in. */
  readonly severity: 'error' | 'warning';
  /** The file at fault, which the user may relink. Absent when an installed font is missing. */
  readonly use?: SourceUse;
}

/** Tries every picture and font that the beats of a piece use. The score reports on its own tracks. */
export async function checkSources(piece: Piece, sources: Sources): Promise<SourceProblem[]> {
  const problems: SourceProblem[] = [];
  for (const use of sourceUses(piece).filter(({ kind }) => kind !== 'sound')) {
    await sources.bytes(use.source).catch(({ message }: Error) => {
      problems.push({ severity: 'error', use, path: use.path, message: `${message} (beat "${use.ownerId}")` });
    });
  }
  return problems;
}
