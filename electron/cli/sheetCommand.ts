import { type Language, writePiece } from '@moyun/core';
import path from 'node:path';
import { fileDestination } from '../services/exports/outputs';
import { EXIT, UsageError } from './exits';
import { type ExportFlags, loadPiece } from './loadPiece';
import { renderToDisk } from './renderToDisk';

interface SheetFlags extends ExportFlags {
  readonly lang: Language;
}

export async function sheetCommand(
  name: string,
  { output, lang, force, allowOutside, allowMissing }: SheetFlags,
  signal: AbortSignal,
): Promise<number> {
  const sheet = path.extname(output).slice(1).toLowerCase();
  if (sheet !== 'png' && sheet !== 'pdf')
    throw new UsageError(`${output} must end in .png, for one sheet, or .pdf, for pages`);
  const { piece, ...loaded } = await loadPiece(name, { allowOutside });
  const task = { text: writePiece(piece), sheet, language: lang, allowMissing } as const;
  await renderToDisk({ ...loaded, name, task, destination: fileDestination(output) }, force, signal);
  return EXIT.done;
}
