import { type Piece, readPiece, Sources, translator } from '@moyun/core';
import type { RenderServices, RenderTask, SheetTask } from '@moyun/core/bridge';
import type { Measures } from '@moyun/core/critique';
import { checkSources, type SourceProblem } from '@moyun/core/picture';
import { bakeryOf } from './bakeryOf';
import { measurePiece } from './measurePiece';
import { makeSheet } from './sheet/makeSheet';
import { trackProblems } from './soundtrack';
import { type Work, WRITERS } from './writers';

async function writeSheet(
  piece: Piece,
  sources: Sources,
  task: SheetTask,
  host: RenderServices,
): Promise<SourceProblem[]> {
  const options = { format: task.sheet, bakery: bakeryOf(sources), t: translator(task.language) };
  await host.write(0, 0, await makeSheet(piece, { ...options, report: host.reportProgress }));
  return [];
}

function open(text: string, host: RenderServices): Pick<Work, 'piece' | 'sources'> {
  const reading = readPiece(text);
  if (!reading.ok) throw new Error(reading.errors[0].message);
  return { piece: reading.value, sources: new Sources((source) => host.readSource(source)) };
}

export async function renderPiece(task: RenderTask | SheetTask, host: RenderServices): Promise<SourceProblem[]> {
  const { piece, sources } = open(task.text, host);
  const isSheet = 'sheet' in task;
  const problems = !isSheet && task.format === 'wav' ? [] : await checkSources(piece, sources);
  if (problems.some(({ severity }) => severity === 'error')) return problems;
  const written = isSheet
    ? writeSheet(piece, sources, task, host)
    : WRITERS[task.format]({ piece, sources, task, host });
  return [...problems, ...(await written)];
}

export async function checkPiece(text: string, host: RenderServices): Promise<SourceProblem[]> {
  const { piece, sources } = open(text, host);
  return (await Promise.all([checkSources(piece, sources), trackProblems(piece, sources)])).flat();
}

export function takeMeasures(text: string, host: RenderServices): Promise<Measures> {
  const { piece, sources } = open(text, host);
  return measurePiece(piece, bakeryOf(sources), host.reportProgress);
}
