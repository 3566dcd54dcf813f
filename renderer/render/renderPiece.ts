import { type Piece, readPiece, Sources, translator } from '@moyun/core';
import type { ExportFormat, RenderServices, RenderTask, SheetTask } from '@moyun/core/bridge';
import type { Measures } from '@moyun/core/critique';
import { evenUp, writeMp4, writeWav } from '@moyun/core/encoding';
import { checkSources, type SourceProblem } from '@moyun/core/picture';
import { bakeryOf } from './bakeryOf';
import { drawFrames } from './drawFrames';
import { measurePiece } from './measurePiece';
import { makeSheet } from './sheet/makeSheet';
import { startSoundtrack, trackProblems } from './soundtrack';
import { writePngs } from './writePngs';

interface Work {
  readonly piece: Piece;
  readonly sources: Sources;
  readonly task: RenderTask;
  readonly host: RenderServices;
}

const oneFileOf = (host: RenderServices) => (position: number, data: Uint8Array) => host.write(0, position, data);

function paddingNotice({ width, height }: RenderTask): SourceProblem[] {
  if (width % 2 === 0 && height % 2 === 0) return [];
  const message = `video needs even sides, so ${width}×${height} was padded to ${evenUp(width)}×${evenUp(height)}`;
  return [{ severity: 'warning', path: [], message }];
}

/** Each writes its format and gives its warnings. */
const WRITERS: Partial<Record<ExportFormat, (work: Work) => Promise<SourceProblem[]>>> = {
  async mp4({ piece, sources, task, host }) {
    const frames = drawFrames(piece, sources, task, host.reportProgress);
    const { sound, problems } = startSoundtrack(piece, sources, task);
    await writeMp4({ ...task, fps: piece.fps, frames, sound }, oneFileOf(host));
    return [...paddingNotice(task), ...(await problems())];
  },
  async wav({ piece, sources, task, host }) {
    const { sound, problems } = startSoundtrack(piece, sources, task);
    await writeWav(sound, oneFileOf(host), host.reportProgress);
    return problems();
  },
  async png({ piece, sources, task, host }) {
    await writePngs(drawFrames(piece, sources, task, host.reportProgress), task, (file, png) =>
      host.write(file, 0, png),
    );
    return [];
  },
};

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
    : WRITERS[task.format]!({ piece, sources, task, host });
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
