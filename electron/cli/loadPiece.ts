import {
  formatProblem,
  LIMITS,
  type Piece,
  type Problem,
  type Reading,
  readPiece,
  refusal,
  sourceUses,
  translator,
} from '@moyun/core';
import { pieceFaults } from '@moyun/core/preflight';
import path from 'node:path';
import { causeOf } from '../services/files/fileErrors';
import { formatProblems } from '../services/files/parsePiece';
import { findSpelling } from '../services/files/paths';
import { readLimited } from '../services/files/readLimited';
import { SourceGrants } from '../services/files/SourceGrants';
import { say, UsageError } from './exits';

export interface LoadedPiece {
  readonly piece: Piece;
  readonly sources: SourceGrants;
  readonly warnings: readonly Problem[];
}

export interface OutsideFlag {
  readonly allowOutside?: boolean;
}

export interface ExportFlags extends OutsideFlag {
  readonly output: string;
  readonly force: boolean;
  readonly allowMissing?: boolean;
}

export async function readPieceFile(file: string): Promise<Reading<Piece>> {
  return readLimited(await findSpelling(file), LIMITS.fileBytes).then(readPiece, (error) => refusal(causeOf(error)));
}

export async function sourcesOf(piece: Piece, file: string, { allowOutside }: OutsideFlag): Promise<SourceGrants> {
  const sources = SourceGrants.of(piece, path.dirname(await findSpelling(path.resolve(file))));
  if (allowOutside) sources.decide(await sources.outside(), true);
  return sources;
}

/** A piece may come from anyone, and could pull the user's own files into a film. */
export async function outsideProblems(piece: Piece, sources: SourceGrants): Promise<Problem[]> {
  const uses = sourceUses(piece).filter(({ ownerId }) => ownerId);
  return (await sources.outside()).flatMap(({ source, file }) => {
    const use = uses.find((each) => each.source === source);
    const message = `${JSON.stringify(source)} leads out of the piece's folder, to ${JSON.stringify(file)}; if you expect that, pass --allow-outside`;
    return use ? { path: use.path, message } : [];
  });
}

/** Prints the piece's warnings, and refuses it if it is invalid or reaches out of its folder without --allow-outside. */
export async function loadPiece(file: string, flags: OutsideFlag): Promise<LoadedPiece> {
  const reading = await readPieceFile(file);
  if (!reading.ok) throw new UsageError(formatProblems(file, reading.errors));
  const { warnings } = reading;
  // An export speaks of these itself, if they concern it.
  const faults = new Set(
    warnings.length ? pieceFaults(reading.value, translator('en')).map(({ path }) => String(path)) : [],
  );
  for (const warning of warnings)
    if (!faults.has(String(warning.path))) say(`warning: ${formatProblem(file, warning)}`);
  const sources = await sourcesOf(reading.value, file, flags);
  const outside = await outsideProblems(reading.value, sources);
  if (outside.length) throw new UsageError(formatProblems(file, outside));
  return { piece: reading.value, sources, warnings };
}
