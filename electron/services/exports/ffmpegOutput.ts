import { frameRate } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import { Ffmpeg } from '../ffmpeg/Ffmpeg';
import { ffmpegArguments } from '../ffmpeg/ffmpegArguments';
import { parsePiece } from '../files/parsePiece';
import type { Output } from './outputs';

interface Setup {
  readonly program: string;
  readonly task: RenderTask;
  readonly film: Output;
  /** A film's picture alone has none. */
  readonly wav?: Output;
  readonly signal: AbortSignal;
}

/** Takes the sound and then the frames from the page, and has ffmpeg make the film of them. */
export function ffmpegOutput({ program, task, film, wav, signal }: Setup): Output {
  const args = ffmpegArguments(task, frameRate(parsePiece(task.text).fps), wav?.temporary, film.temporary!);
  const frame = new Uint8Array(4 * task.width * task.height);
  let ffmpeg: Ffmpeg | undefined;
  const stop = async (): Promise<void> => ffmpeg?.stop();
  signal.addEventListener('abort', stop);
  return {
    async write(file, position, data) {
      if (file === 0) return wav?.write(file, position, data);
      signal.throwIfAborted();
      frame.set(data, position);
      await (ffmpeg ??= new Ffmpeg(program, args)).feed(frame);
    },
    async commit() {
      await ffmpeg!.finish();
      await film.commit();
    },
    async discard() {
      signal.removeEventListener('abort', stop);
      await stop();
      await wav?.discard();
      await film.discard();
    },
  };
}
