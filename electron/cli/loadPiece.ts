import { formatProblem, LIMITS, type Piece, type Reading, readPiece, refusal } from '@moyun/core';
import path from 'node:path';
import { causeOf } from '../files/fileErrors';
import { readLimited } from '../files/readLimited';
import { SourceGrants } from '../files/SourceGrants';
import { Refusal, say } from './exits';

export interface LoadedPiece {
  readonly piece: Piece;
  readonly sources: SourceGrants;
}

export function readPieceFile(file: string): Promise<Reading<Piece>> {
  return readLimited(file, LIMITS.fileBytes).then(readPiece, (error) => refusal(causeOf(error)));
}

export function sourcesOf(piece: Piece, file: string): SourceGrants {
  return SourceGrants.of(piece, path.dirname(path.resolve(file)));
}

/** Prints the piece's warnings, and refuses it if it is invalid. */
export async function loadPiece(file: string): Promise<LoadedPiece> {
  const reading = await readPieceFile(file);
  if (!reading.ok) throw new Refusal(reading.errors.map((problem) => formatProblem(file, problem)).join('\n'));
  for (const warning of reading.warnings) say(`warning: ${formatProblem(file, warning)}`);
  return { piece: reading.value, sources: sourcesOf(reading.value, file) };
}
