import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { formatProblem, type Piece, readPiece, sourceUses } from '@moyun/core';

/** A piece file with the bytes of its sources. Its warnings are printed, and its errors thrown. */
export async function loadPiece(path: string): Promise<{ piece: Piece; files: Record<string, Uint8Array> }> {
  const reading = readPiece(await readFile(path));
  if (!reading.ok) throw new Error(reading.errors.map((problem) => formatProblem(path, problem)).join('\n'));
  for (const warning of reading.warnings) console.warn(formatProblem(path, warning));
  const files: Record<string, Uint8Array> = {};
  for (const { source } of sourceUses(reading.value)) {
    files[source] = new Uint8Array(await readFile(resolve(dirname(path), source)));
  }
  return { piece: reading.value, files };
}
