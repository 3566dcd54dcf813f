import { FORMATS, type RenderTask, type TextureTask } from '@moyun/core/bridge';
import type { Destination } from '../exports/outputs';
import { planRender, type RenderJob } from '../exports/runRender';
import { textureJob } from '../exports/textureJob';
import type { FarmPlace } from '../farm/order';
import { parsePiece } from '../files/parsePiece';

export type QueuedTask = RenderTask | TextureTask;

export interface NewJob extends RenderJob {
  readonly task: QueuedTask;
  /** Unless given, it may replace what is there as it is queued, which its caller has asked about. */
  readonly mayReplace?: boolean;
  /** With none, this machine renders it. */
  readonly farm?: FarmPlace;
}

/** In pixels drawn: about what it costs to open the page, and to mix a frame's sound. */
const LAUNCH_WEIGHT = 2e7;
const SOUND_WEIGHT = 5e4;

export function weightOf(task: QueuedTask): number {
  if ('texture' in task) return LAUNCH_WEIGHT + task.width * task.height * (task.frames ?? 1);
  const isDrawn = FORMATS[task.format].hasPicture && task.format !== 'html';
  return LAUNCH_WEIGHT + task.frameCount * (isDrawn ? task.width * task.height : SOUND_WEIGHT);
}

export function destinationOf(task: QueuedTask, output: string): Destination {
  if ('texture' in task) return textureJob(task, output).destination;
  return planRender(parsePiece(task.text), task.format, output, task).destination;
}
