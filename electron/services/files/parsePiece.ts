import { formatProblem, type Piece, readPiece } from '@moyun/core';

/** The host writes and renders only what it could open again. */
export function parsePiece(text: string | Uint8Array): Piece {
  const reading = readPiece(text);
  if (reading.ok) return reading.value;
  throw new Error(reading.errors.map((problem) => formatProblem('', problem)).join('\n'));
}
