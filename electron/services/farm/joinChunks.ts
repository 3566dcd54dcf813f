import { frameTime } from '@moyun/core';
import { FORMATS } from '@moyun/core/bridge';
import { type FilmParts, joinFilm } from '@moyun/core/encoding';
import { open, stat } from 'node:fs/promises';
import path from 'node:path';
import { frameName, isWholePng } from '../exports/frameFiles';
import { fileDestination, type Output } from '../exports/outputs';
import { Ffmpeg } from '../ffmpeg/Ffmpeg';
import { joinArguments } from '../ffmpeg/ffmpegArguments';
import { findFfmpeg } from '../ffmpeg/findFfmpeg';
import type { OrderFolder, StoredOrder } from './OrderFolder';

const MIXED_ENCODERS =
  'the workers have unlike H.264 encoders, so the film is tagged avc3, which some editors do not read; x264 and ProRes avoid this';

interface Joining extends StoredOrder {
  readonly folder: OrderFolder;
  readonly ffmpeg?: string;
  readonly signal: AbortSignal;
}

/** Holds no file open between reads, so that a cancelled order can be removed on any system. */
async function partAt(file: string): Promise<FilmParts['sound']> {
  return {
    size: (await stat(file)).size,
    async read(start, end) {
      const blocks = await open(file).then((handle) => handle.createReadStream({ start, end: end - 1 }).toArray());
      return Buffer.concat(blocks);
    },
  };
}

async function copyPackets({ folder, order, piece, signal }: Joining, output: Output): Promise<string[]> {
  const pictures = [];
  for (const [index, { frameCount }] of order.chunks.entries()) {
    pictures.push({ ...(await partAt(folder.outputOf(order, index))), frameCount });
  }
  const sound = await partAt(folder.outputOf(order, 'sound'));
  const format = order.task.format === 'mp4' ? 'mp4' : 'webm';
  const { isMixed } = await joinFilm({ format, fps: piece.fps, pictures, sound }, async (position, data) => {
    signal.throwIfAborted();
    await output.write(0, position, data);
  });
  return isMixed ? [MIXED_ENCODERS] : [];
}

async function concatenate({ folder, order, task, piece, ffmpeg, signal }: Joining, output: Output): Promise<string[]> {
  // Lengths are stated in whole microseconds, taken from the film's start so that no error adds up.
  const microseconds = (frame: number): number => Math.round(1e6 * frameTime(frame - task.firstFrame, piece.fps));
  const list = order.chunks.map(({ firstFrame, frameCount }, index) => {
    const quoted = folder.outputOf(order, index).replaceAll("'", "'\\''");
    return `file 'file:${quoted}'\nduration ${microseconds(firstFrame + frameCount) - microseconds(firstFrame)}us\n`;
  });
  const args = joinArguments(task, folder.outputOf(order, 'sound'), output.temporary!);
  const program = new Ffmpeg(await findFfmpeg(ffmpeg), args);
  const stop = (): Promise<void> => program.stop();
  signal.addEventListener('abort', stop);
  try {
    signal.throwIfAborted();
    await program.feed(Buffer.from(list.join('')));
    await program.finish();
    return [];
  } finally {
    signal.removeEventListener('abort', stop);
    await stop();
  }
}

/** Makes an order's result of its finished parts, with no picture encoded again. Gives its own warnings. */
export async function joinChunks(joining: Joining): Promise<string[]> {
  const { format, firstFrame, frameCount } = joining.task;
  const result = joining.folder.outputOf(joining.order, 'result');
  if (format === 'png') {
    for (let frame = firstFrame; frame < firstFrame + frameCount; frame++) {
      if (!(await isWholePng(path.join(result, frameName(frame))))) throw new Error(`frame ${frame} is missing`);
    }
    return [];
  }
  const output = await fileDestination(result, { isShared: true }).open();
  try {
    const warnings = await (FORMATS[format].needsFfmpeg ? concatenate : copyPackets)(joining, output);
    await output.commit();
    return warnings;
  } finally {
    await output.discard();
  }
}
