import { formatProblem, frameCount, type Piece, pieceDuration, type Problem, writePiece } from '@moyun/core';
import {
  type ExportFormat,
  FORMATS,
  type RenderPage,
  type RenderServices,
  type RenderTask,
  type SheetTask,
  takesPass,
  type TextureTask,
} from '@moyun/core/bridge';
import type { PlannedFile } from '@moyun/core/delivery';
import { findFfmpeg } from '../ffmpeg/findFfmpeg';
import { failAs } from '../files/fileErrors';
import type { SourceGrants } from '../files/SourceGrants';
import { type PageOpener, withRenderPage } from '../pages/renderPage';
import { t } from '../system/language';
import { ffmpegOutput } from './ffmpegOutput';
import { MissingInputsError } from './MissingInputsError';
import { openSequence } from './openSequence';
import { type Destination, fileDestination, framesDestination, type Output } from './outputs';
import { environmentOf, type RenderEnvironment } from './renderEnvironment';

export interface RenderJob {
  /** The piece's file, for messages. */
  readonly name: string;
  /** The warnings from reading that file, which know their lines. */
  readonly warnings?: readonly Problem[];
  readonly task: RenderTask | SheetTask | TextureTask;
  readonly sources: SourceGrants;
  readonly destination: Destination;
  /** For a task that is assembled. */
  readonly readFrame?: RenderServices['readFrame'];
}

export interface RenderControls {
  readonly openPage: PageOpener;
  /** Where the user says that ffmpeg is. */
  readonly ffmpeg?: string;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: number) => void;
  /** Is asked before the frames are drawn, and again before they are kept. It rejects if they may not be. */
  readonly checkEnvironment?: (environment: RenderEnvironment, hasDrawn: boolean) => Promise<void>;
}

const isSequence = ({ format, time }: RenderTask): boolean => format === 'png' && time === undefined;
export const cannotWrite = ({ path }: Pick<Destination, 'path'>): ((error: unknown) => never) =>
  failAs(t('cannot write {file}', { file: path }));

export function messagesOf({ name, warnings }: RenderJob, problems: readonly Problem[]): string[] {
  const lineOf = ({ path }: Problem): number | undefined =>
    warnings?.find((each) => String(each.path) === String(path))?.line;
  return [...new Set(problems.map((problem) => formatProblem(name, { ...problem, line: lineOf(problem) })))];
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
): { task: RenderTask; destination: Destination } {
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
  const destination = isSequence(task)
    ? framesDestination(output, task, task.frameCount === frames)
    : fileDestination(output);
  return { task, destination };
}

async function openFile({ task, destination }: RenderJob, controls: RenderControls): Promise<Output> {
  const open = (): Promise<Output> => destination.open().catch(cannotWrite(destination));
  if (!('frameCount' in task)) return open();
  if (!FORMATS[task.format].needsFfmpeg) return open();
  const program = await findFfmpeg(controls.ffmpeg);
  const film = await open();
  if (task.only === 'picture') return ffmpegOutput({ program, task, film, signal: controls.signal });
  // The sound waits beside the film, in a file that is never committed.
  const wav = await open().catch((error) => film.discard().then(() => Promise.reject(error)));
  return ffmpegOutput({ program, task, film, wav, signal: controls.signal });
}

/**
 * Gives what the user should know of the result. After a failure or an abort, the disk is as it was, but for the
 * unfinished frames from which a sequence will resume.
 */
export async function runRender(job: RenderJob, controls: RenderControls): Promise<string[]> {
  const { openPage, signal, onProgress, checkEnvironment } = controls;
  const { task, sources, destination } = job;
  const film = 'frameCount' in task ? task : undefined;
  const fail = cannotWrite(destination);
  // A sequence opens later, since what it can resume depends on the page.
  let output = film && isSequence(film) ? undefined : await openFile(job, controls);
  let environment: RenderEnvironment | undefined;
  let shareKept = 0;
  const services: RenderServices = {
    readSource: (source) => sources.read(source),
    readFrame: job.readFrame,
    write: (file, position, data) => output!.write(file, position, data).catch(fail),
    reportProgress: async (progress) => onProgress(shareKept + (1 - shareKept) * progress),
  };

  async function render(page: RenderPage): ReturnType<RenderPage['render']> {
    if (!film || (output && !checkEnvironment)) return page.render(task);
    environment = await environmentOf(page, film);
    await checkEnvironment?.(environment, false);
    output ??= await openSequence(film, sources, destination, environment).catch(fail);
    const { framesKept = 0 } = output;
    shareKept = framesKept / film.frameCount;
    return page.render({ ...film, firstFrame: film.firstFrame + framesKept, frameCount: film.frameCount - framesKept });
  }

  try {
    const problems = await withRenderPage(openPage, services, signal, render);
    const messages = messagesOf(job, problems);
    if (problems.some(({ severity }) => severity === 'error')) throw new MissingInputsError(messages);
    signal.throwIfAborted();
    if (environment) await checkEnvironment?.(environment, true);
    await output!.commit().catch(fail);
    const count = output!.framesKept;
    if (count) messages.push(t('resumed, with {count} frames from an earlier run', { count }));
    return messages;
  } finally {
    await output?.discard();
  }
}

/** The task and the destination for one file of a delivery. */
export function planFile(
  piece: Piece,
  { format, pass, quality, stem, layout, width, height, seed }: PlannedFile,
  output: string,
  changes?: Partial<RenderTask>,
): ReturnType<typeof planRender> {
  return planRender({ ...piece, seed }, format, output, { pass, quality, stem, layout, width, height, ...changes });
}
