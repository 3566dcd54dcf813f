import type { Translate } from '../../basics/i18n/english';
import { Family } from '../../piece/family';
import type { FieldPath, Problem } from '../../piece/problems';
import type { Piece } from '../../piece/schema';
import type { SourceProblem } from './checkSources';
import { neededFields } from './neededFields';
import { pieceFaults } from './pieceFaults';
import type { Scope } from './scope';
import { silencedStems } from './silencedStems';

/** Something that an export would leave out, or put something else in the place of. */
export type Lack = Problem & Partial<SourceProblem>;

function isInMutedItem(piece: Piece, [list, index, field, at]: FieldPath): boolean {
  if (list === 'tracks' || list === 'cues') return piece[list][index as number].muted;
  if (list !== 'shots' || field !== 'beats') return false;
  const shot = piece.shots[index as number];
  return Family.of(shot).inherits(shot.beats[at as number], 'muted');
}

/**
 * All that some exports of a piece would lack. `found` is what is wrong with its files and fonts, of which only what
 * those exports read counts. A misspelt key counts in any export: it may be the very time or name that decides.
 */
export function lacksOf(piece: Piece, scopes: readonly Scope[], found: readonly Lack[], t: Translate): Lack[] {
  const faults: Lack[] = [...pieceFaults(piece, t), ...found];
  const lacks = scopes.flatMap((scope) => {
    let needed: Set<string> | undefined;
    const counts = ({ path, meant, layouts }: Lack): boolean => {
      if (meant) return !isInMutedItem(piece, path);
      needed ??= neededFields(piece, scope);
      return needed.has(String(path)) && (layouts?.includes(scope.picture?.layout ?? null) ?? true);
    };
    return [...faults.filter(counts), ...(scope.sound ? silencedStems(piece, scope.sound.stem, t) : [])];
  });
  return [...new Map(lacks.map((lack) => [`${String(lack.path)} ${lack.message}`, lack])).values()];
}
