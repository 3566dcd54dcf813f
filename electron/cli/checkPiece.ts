import { isSameProblem, type Piece, type Problem, sourceUses, translator, writePiece } from '@moyun/core';
import type { RenderPage } from '@moyun/core/bridge';
import { critique, type FoldedRemark, type Measures, planProbes, sortOutRemarks } from '@moyun/core/critique';
import { framesOf } from '@moyun/core/delivery';
import { lacksOf, savedSetFaults } from '@moyun/core/preflight';
import path from 'node:path';
import { openHeadlessPage } from '../services/browser/openHeadlessPage';
import type { SourceGrants } from '../services/files/SourceGrants';
import { withRenderPage } from '../services/pages/renderPage';
import { type OutsideFlag, outsideProblems, readPieceFile, sourcesOf } from './loadPiece';
import { ProgressBar } from './progress';

export interface Findings {
  readonly isValid: boolean;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** What would stop an export of the whole piece, in any of its layouts. Each is among the errors or the warnings. */
  readonly lacks: readonly Problem[];
  readonly remarks: readonly FoldedRemark[];
  readonly dismissed: readonly FoldedRemark[];
  /** Shots whose frames were left unmeasured, to bound the work. */
  readonly skippedShots: number;
}

interface PageFindings {
  readonly problems: Awaited<ReturnType<RenderPage['check']>>;
  readonly measures?: Measures;
}

async function askPage(page: RenderPage, text: string): Promise<PageFindings> {
  const problems = await page.check(text);
  if (problems.some(({ severity }) => severity === 'error')) return { problems };
  return { problems, measures: await page.measure(text) };
}

/** Only a page can decode, draw and mix. Where none opens, a piece with no sources is still judged on its timing. */
async function checkInPage(
  piece: Piece,
  file: string,
  sources: SourceGrants,
  signal: AbortSignal,
): Promise<PageFindings> {
  let bar: ProgressBar | undefined;
  const services = {
    readSource: (source: string) => sources.read(source),
    write: () => Promise.reject(new Error('a check writes nothing')),
    reportProgress: async (progress: number) => bar?.update(progress),
  };
  let hasOpened = false;
  try {
    return await withRenderPage(openHeadlessPage, services, signal, (page) => {
      hasOpened = true;
      if (process.stderr.isTTY) bar = new ProgressBar(path.basename(file));
      return askPage(page, writePiece(piece));
    });
  } catch (error) {
    if (hasOpened || signal.aborted || sourceUses(piece).length > 0) throw error;
    const message = `the frames and the sound were not measured: ${(error as Error).message.replace(/\s+/g, ' ')}`;
    return { problems: [{ severity: 'warning', path: [], message }] };
  } finally {
    bar?.clear();
  }
}

export async function checkPiece(file: string, flags: OutsideFlag, signal: AbortSignal): Promise<Findings> {
  const reading = await readPieceFile(file);
  const refused = { isValid: false, warnings: [], lacks: [], remarks: [], dismissed: [], skippedShots: 0 };
  if (!reading.ok) return { ...refused, errors: reading.errors };
  const piece = reading.value;
  const sources = await sourcesOf(piece, file, flags);
  const outside = await outsideProblems(piece, sources);
  if (outside.length) return { ...refused, errors: outside };
  const { problems, measures } = await checkInPage(piece, file, sources, signal);
  const t = translator('en');
  const scopes = framesOf(piece).map(({ layout }) => ({ picture: { layout: layout ?? undefined }, sound: {} }));
  const lacks = [...lacksOf(piece, scopes, problems, t), ...savedSetFaults(piece, t)];
  const known = [...reading.warnings, ...problems];
  const news = lacks.filter((lack) => !known.some((problem) => isSameProblem(problem, lack)));
  return {
    isValid: true,
    errors: problems.filter(({ severity }) => severity === 'error'),
    warnings: [...reading.warnings, ...problems.filter(({ severity }) => severity === 'warning'), ...news],
    lacks,
    ...sortOutRemarks(critique(piece, measures ?? { frames: [] }, t), piece, t),
    skippedShots: measures ? planProbes(piece).skippedShots : piece.shots.length,
  };
}
