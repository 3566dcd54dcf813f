import { type Language, writePiece } from '@moyun/core';
import path from 'node:path';
import { fileDestination } from '../exports/outputs';
import { EXIT, Refusal } from './exits';
import { loadPiece, type OutsideFlag } from './loadPiece';
import { renderToDisk } from './renderToDisk';

export interface SheetFlags extends OutsideFlag {
  readonly output: string;
  readonly lang: Language;
  readonly force: boolean;
}

export async function sheetCommand(
  name: string,
  { output, lang, force, allowOutside }: SheetFlags,
  signal: AbortSignal,
): Promise<number> {
  const sheet = path.extname(output).slice(1).toLowerCase();
  if (sheet !== 'png' && sheet !== 'pdf')
    throw new Refusal(`${output} must end in .png, for one sheet, or .pdf, for pages`);
  const { piece, sources } = await loadPiece(name, { allowOutside });
  const task = { text: writePiece(piece), sheet, language: lang } as const;
  await renderToDisk({ name, task, sources, destination: fileDestination(output) }, force, signal);
  return EXIT.done;
}
