import { formatProblem, type Piece, type Problem, readPiece } from '@moyun/core';

export const formatProblems = (file: string, problems: readonly Problem[]): string =>
  problems.map((problem) => formatProblem(file, problem)).join('\n');

/** The host writes and renders only what it could open again. */
export function parsePiece(text: string | Uint8Array): Piece {
  const reading = readPiece(text);
  if (reading.ok) return reading.value;
  throw new Error(formatProblems('', reading.errors));
}
