import { formatProblem, frameCount, type Piece, pieceDuration, writePiece } from '@moyun/core';
import {
  type ExportFormat,
  FORMATS,
  type RenderTask,
  type SheetTask,
  takesPass,
  type TextureTask,
} from '@moyun/core/bridge';
import { failAs } from '../files/fileErrors';
import type { SourceGrants } from '../files/SourceGrants';
import { t } from '../language';
import { type Destination, fileDestination, framesDestination } from './outputs';
import { type PageOpener, withRenderPage } from './renderPage';

export interface RenderJob {
  /** The piece's file, for messages. */
  readonly name: string;
  readonly task: RenderTask | SheetTask | TextureTask;
  readonly sources: SourceGrants;
  readonly destination: Destination;
}

export interface RenderControls {
  readonly openPage: PageOpener;
  /** Where the user says that ffmpeg is. */
  readonly ffmpeg?: string;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: number) => void;
}

export function pieceFrames(piece: Piece): number {
  return frameCount(pieceDuration(piece), piece.fps);
}

/** The whole piece at its own size, but for any `changes`. Refuses a pass that the format cannot hold. */
export function planRender(
  piece: Piece,
  format: ExportFormat,
  output: string,
  changes: Partial<RenderTask>,
): Pick<RenderJob, 'task' | 'destination'> {
  if (!takesPass(format, changes.pass ?? 'picture')) {
    const slots = { format: t(FORMATS[format].label) };
    throw new Error(
      FORMATS[format].hasPicture
        ? t('{format} cannot hold alpha; use WebM, ProRes or PNG frames, or the matte pass', slots)
        : t('{format} has no picture, and so no passes', slots),
    );
  }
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
