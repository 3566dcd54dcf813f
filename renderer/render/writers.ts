import { type Piece, type Rect, type Sources, unionOf } from '@moyun/core';
import { DEFAULT_QUALITY, type ExportFormat, type RenderServices, type RenderTask } from '@moyun/core/bridge';
import { evenUp, gifStep, type WriteAt, writeGif, writeMp4, writeWav, writeWebm } from '@moyun/core/encoding';
import type { SourceProblem } from '@moyun/core/picture';
import { FrameSource } from './FrameSource';
import { makePlayer } from './makePlayer';
import { startSoundtrack } from './soundtrack';
import { writeInParts } from './writeInParts';
import { writePngs } from './writePngs';

export interface Work {
  readonly piece: Piece;
  readonly sources: Sources;
  readonly task: RenderTask;
  readonly host: RenderServices;
}

/** Writes its format and gives its warnings. */
type Writer = (work: Work) => Promise<SourceProblem[]>;

const NO_BOX: Rect = [0, 0, 0, 0];

const notice = (message: string): SourceProblem[] => [{ severity: 'warning', path: [], message }];
const shapeOf = ({ piece, task }: Work) => ({ ...task, fps: piece.fps, quality: task.quality ?? DEFAULT_QUALITY });

function oneFileOf(host: RenderServices): WriteAt {
  return (position, data) => host.write(0, position, data);
}

function paddingNotice({ width, height }: RenderTask): SourceProblem[] {
  if (width % 2 === 0 && height % 2 === 0) return [];
  return notice(`video needs even sides, so ${width}×${height} was padded to ${evenUp(width)}×${evenUp(height)}`);
}

function filmWriter(writeFilm: typeof writeMp4): Writer {
  return async (work) => {
    const { piece, sources, task, host } = work;
    const frames = new FrameSource(piece, sources, task).all(host.reportProgress);
    const { sound, problems } = startSoundtrack(piece, sources, task);
    await writeFilm({ ...shapeOf(work), frames, sound, hasAlpha: task.pass === 'alpha' }, oneFileOf(host));
    return [...paddingNotice(task), ...(await problems())];
  };
}

/** Moving pixels out of the page is slow, so only the rows that changed go. */
const feedFfmpeg: Writer = async ({ piece, sources, task, host }) => {
  const frames = new FrameSource(piece, sources, task).all(host.reportProgress);
  const { sound, problems } = startSoundtrack(piece, sources, task);
  await writeWav(sound, oneFileOf(host));
  const rowBytes = 4 * task.width;
  let file = 0;
  for await (const { rgba, changed } of frames) {
    const [, top, , bottom] = changed.length ? unionOf(changed) : NO_BOX;
    await host.write(++file, top * rowBytes, rgba.subarray(top * rowBytes, bottom * rowBytes));
  }
  return [...paddingNotice(task), ...(await problems())];
};

export const WRITERS: Record<ExportFormat, Writer> = {
  mp4: filmWriter(writeMp4),
  webm: filmWriter(writeWebm),
  mov: feedFfmpeg,
  prores4444: feedFfmpeg,
  x264: feedFfmpeg,
  async gif(work) {
    const { piece, sources, task, host } = work;
    const source = new FrameSource(piece, sources, task);
    await writeGif({ ...shapeOf(work), draw: (frames) => source.draw(frames) }, oneFileOf(host), host.reportProgress);
    const step = gifStep(piece.fps);
    return step > 1 ? notice(`a GIF cannot play ${piece.fps} frames a second, so it shows one frame in ${step}`) : [];
  },
  async png({ piece, sources, task, host }) {
    const frames = new FrameSource(piece, sources, task).all(host.reportProgress);
    await writePngs(frames, task, (file, png) => host.write(file, 0, png));
    return [];
  },
  async wav({ piece, sources, task, host }) {
    const { sound, problems } = startSoundtrack(piece, sources, task);
    await writeWav(sound, oneFileOf(host), host.reportProgress);
    return problems();
  },
  async html({ piece, sources, task, host }) {
    const { sound, problems } = startSoundtrack(piece, sources, task);
    await writeInParts(await makePlayer(piece, sources, task, sound, host.reportProgress), host);
    return problems();
  },
};
