import { formatPath, formatProblem, type Piece, type Problem, sourceUses, writePiece } from '@moyun/core';
import type { RenderPage } from '@moyun/core/bridge';
import { openHeadlessPage } from '../browser/openHeadlessPage';
import { withRenderPage } from '../exports/renderPage';
import { EXIT, say } from './exits';
import { readPieceFile, sourcesOf } from './loadPiece';

export interface CheckFlags {
  readonly json: boolean;
  readonly strict: boolean;
}

interface Findings {
  readonly isValid: boolean;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Only a page can decode pictures, fonts and sound, so a piece that names none needs no browser. */
async function sourceProblems(piece: Piece, file: string, signal: AbortSignal): ReturnType<RenderPage['check']> {
  if (sourceUses(piece).length === 0) return [];
  const sources = sourcesOf(piece, file);
  const services = {
    readSource: (source: string) => sources.read(source),
    write: () => Promise.reject(new Error('a check writes nothing')),
    reportProgress: async () => {},
  };
  return withRenderPage(openHeadlessPage, services, signal, (page) => page.check(writePiece(piece)));
}

async function examine(file: string, signal: AbortSignal): Promise<Findings> {
  const reading = await readPieceFile(file);
  if (!reading.ok) return { isValid: false, errors: reading.errors, warnings: [] };
  const problems = await sourceProblems(reading.value, file, signal);
  return {
    isValid: true,
    errors: problems.filter(({ severity }) => severity === 'error'),
    warnings: [...reading.warnings, ...problems.filter(({ severity }) => severity === 'warning')],
  };
}

const counted = (count: number, noun: string): string => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;

export async function checkCommand(file: string, { json, strict }: CheckFlags, signal: AbortSignal): Promise<number> {
  const { isValid, errors, warnings } = await examine(file, signal);
  const ok = errors.length === 0 && !(strict && warnings.length > 0);
  if (json) {
    const entry = ({ path, message, line }: Problem): object => ({ path: formatPath(path), line, message });
    console.log(JSON.stringify({ file, ok, errors: errors.map(entry), warnings: warnings.map(entry) }, null, 2));
  } else {
    for (const error of errors) say(`error: ${formatProblem(file, error)}`);
    for (const warning of warnings) say(`warning: ${formatProblem(file, warning)}`);
    say(`${file}: ${counted(errors.length, 'error')}, ${counted(warnings.length, 'warning')}`);
  }
  if (!isValid) return EXIT.refused;
  return ok ? EXIT.done : EXIT.failed;
}
