import { formatProblem, frameCount, type Piece, pieceDuration, writePiece } from '@moyun/core';
import type { ExportFormat, RenderTask, SheetTask } from '@moyun/core/bridge';
import { failAs } from '../files/fileErrors';
import type { SourceGrants } from '../files/SourceGrants';
import { type Destination, fileDestination, framesDestination } from './outputs';
import { type PageOpener, withRenderPage } from './renderPage';

export interface RenderJob {
  /** The piece's file, for messages. */
  readonly name: string;
  readonly task: RenderTask | SheetTask;
  readonly sources: SourceGrants;
  readonly destination: Destination;
}

export interface RenderControls {
  readonly openPage: PageOpener;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: number) => void;
}

export function pieceFrames(piece: Piece): number {
  return frameCount(pieceDuration(piece), piece.fps);
}

/** The whole piece at its own size, but for any `changes`. */
export function planRender(
  piece: Piece,
  format: ExportFormat,
  output: string,
  changes: Partial<RenderTask>,
): Pick<RenderJob, 'task' | 'destination'> {
  const { width, height } = piece;
  const frames = pieceFrames(piece);
  const task = { text: writePiece(piece), format, width, height, firstFrame: 0, frameCount: frames, ...changes };
  const isSequence = format === 'png' && task.time === undefined;
  const destination = isSequence
    ? framesDestination(output, task, task.frameCount === frames)
    : fileDestination(output);
  return { task, destination };
}

/** Gives what the user should know of the result. After a failure or an abort, the disk is as it was. */
export async function runRender(job: RenderJob, { openPage, signal, onProgress }: RenderControls): Promise<string[]> {
  const cannotWrite = failAs(`cannot write ${job.destination.path}`);
  const output = await job.destination.open().catch(cannotWrite);
  try {
    const problems = await withRenderPage(
      openPage,
      {
        readSource: (source) => job.sources.read(source),
        write: (file, position, data) => output.write(file, position, data).catch(cannotWrite),
        reportProgress: async (progress) => onProgress(progress),
      },
      signal,
      (page) => page.render(job.task),
    );
    const messages = problems.map((problem) => formatProblem(job.name, problem));
    if (problems.some(({ severity }) => severity === 'error')) throw new Error(messages.join('\n'));
    signal.throwIfAborted();
    await output.commit().catch(cannotWrite);
    return messages;
  } finally {
    await output.discard();
  }
}
