import { type Piece, type Rect, type Sources, unionOf } from '@moyun/core';
import {
  DEFAULT_QUALITY,
  type ExportFormat,
  isProRes4444,
  type RenderServices,
  type RenderTask,
} from '@moyun/core/bridge';
import {
  evenUp,
  gifStep,
  type WriteAt,
  writeAac,
  writeGif,
  writeMp4,
  writeOpus,
  writeWav,
  writeWebm,
} from '@moyun/core/encoding';
import type { SourceProblem } from '@moyun/core/picture';
import type { Frames } from './FrameSource';
import { makePlayer } from './makePlayer';
import type { StartedSound } from './soundtrack';
import { writeInParts } from './writeInParts';
import { writePngs } from './writePngs';

export interface ExportJob {
  /** As it is drawn. */
  readonly piece: Piece;
  readonly sources: Sources;
  readonly task: RenderTask;
  readonly host: RenderServices;
  startFrames(): Frames;
  startSound(): StartedSound;
}

/** Writes its format and gives its warnings. */
type Writer = (work: ExportJob) => Promise<SourceProblem[]>;

const NO_BOX: Rect = [0, 0, 0, 0];

const notice = (message: string): SourceProblem[] => [{ severity: 'warning', path: [], message }];
const shapeOf = ({ piece, task }: ExportJob) => ({ ...task, fps: piece.fps, quality: task.quality ?? DEFAULT_QUALITY });

function oneFileOf(host: RenderServices): WriteAt {
  return (position, data) => host.write(0, position, data);
}

function paddingNotice({ format, pass, width, height }: RenderTask): SourceProblem[] {
  if (isProRes4444({ format, pass }) || (width % 2 === 0 && height % 2 === 0)) return [];
  return notice(`this format needs even sides, so ${width}×${height} was padded to ${evenUp(width)}×${evenUp(height)}`);
}

function soundWriter(writeSound: typeof writeWav): Writer {
  return async ({ host, startSound }) => {
    const { sound, problems } = startSound();
    await writeSound(sound, oneFileOf(host), host.reportProgress);
    return problems();
  };
}

/** Starts a film's frames and its sound, or its frames alone. */
function startFilm({ task, host, startFrames, startSound }: ExportJob) {
  const frames = startFrames().all(host.reportProgress);
  const track = task.only === 'picture' ? undefined : startSound();
  const problems = async () => [...paddingNotice(task), ...((await track?.problems()) ?? [])];
  return { frames, sound: track?.sound, problems };
}

function filmWriter(writeFilm: typeof writeMp4, writeSound: typeof writeWav): Writer {
  return async (work) => {
    const { task, host } = work;
    if (task.only === 'sound') return soundWriter(writeSound)(work);
    const { frames, sound, problems } = startFilm(work);
    await writeFilm({ ...shapeOf(work), frames, sound, hasAlpha: task.pass === 'alpha' }, oneFileOf(host));
    return problems();
  };
}

/** Moving pixels out of the page is slow, so only the rows that changed go. */
const feedFfmpeg: Writer = async (work) => {
  const { task, host } = work;
  const { frames, sound, problems } = startFilm(work);
  if (sound) await writeWav(sound, oneFileOf(host));
  const rowBytes = 4 * task.width;
  let file = 0;
  for await (const { rgba, changed } of frames) {
    const [, top, , bottom] = changed.length ? unionOf(changed) : NO_BOX;
    await host.write(++file, top * rowBytes, rgba.subarray(top * rowBytes, bottom * rowBytes));
  }
  return problems();
};

export const WRITERS: Record<ExportFormat, Writer> = {
  mp4: filmWriter(writeMp4, writeAac),
  webm: filmWriter(writeWebm, writeOpus),
  mov: feedFfmpeg,
  prores4444: feedFfmpeg,
  x264: feedFfmpeg,
  async gif(work) {
    const { piece, host } = work;
    const source = work.startFrames();
    await writeGif({ ...shapeOf(work), draw: (frames) => source.draw(frames) }, oneFileOf(host), host.reportProgress);
    const step = gifStep(piece.fps);
    return step > 1 ? notice(`a GIF cannot play ${piece.fps} frames a second, so it shows one frame in ${step}`) : [];
  },
  async png({ task, host, startFrames }) {
    const frames = startFrames().all(host.reportProgress);
    await writePngs(frames, task, (file, png) => host.write(file, 0, png));
    return [];
  },
  wav: soundWriter(writeWav),
  async html({ piece, sources, task, host, startSound }) {
    const { sound, problems } = startSound();
    await writeInParts(await makePlayer(piece, sources, task, sound, host.reportProgress), host);
    return problems();
  },
};
