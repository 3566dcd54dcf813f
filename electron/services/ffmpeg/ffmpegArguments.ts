import type { FrameRate } from '@moyun/core';
import { DEFAULT_QUALITY, isProRes4444, type QualityName, type RenderTask } from '@moyun/core/bridge';

const PRORES_422: Record<QualityName, string> = { draft: 'lt', standard: 'standard', master: 'hq' };
const PRORES_4444: Record<QualityName, string> = { draft: '4444', standard: '4444', master: '4444xq' };
const X264: Record<QualityName, string> = {
  draft: '-preset veryfast -crf 18',
  standard: '-preset medium -crf 11',
  master: '-preset slow -crf 7',
};

interface Codec {
  readonly pixels: string;
  readonly picture: string;
  /** With the container. */
  readonly sound: string;
}

const words = (line: string): string[] => line.split(' ');

function codecOf({ format, pass, quality = DEFAULT_QUALITY }: RenderTask): Codec {
  if (format === 'x264') {
    return {
      pixels: 'yuv420p',
      picture: `-c:v libx264 -tune grain ${X264[quality]}`,
      sound: '-c:a aac -b:a 320k -f mp4',
    };
  }
  const is4444 = isProRes4444({ format, pass });
  const profile = (is4444 ? PRORES_4444 : PRORES_422)[quality];
  const pixels = pass === 'alpha' ? 'yuva444p10le' : is4444 ? 'yuv444p10le' : 'yuv422p10le';
  return { pixels, picture: `-c:v prores_ks -profile:v ${profile}`, sound: '-c:a copy -f mov' };
}

/** Repeats the last column or row of an odd size. */
function padding(task: RenderTask): string[] {
  const [right, bottom] = [task.width % 2, task.height % 2];
  if (isProRes4444(task) || (!right && !bottom)) return [];
  return [`pad=iw+${right}:ih+${bottom}`, `fillborders=right=${right}:bottom=${bottom}:mode=smear`];
}

function soundInput(wavFile?: string): string[] {
  return wavFile ? ['-f', 'wav', '-i', `file:${wavFile}`] : [];
}

function ending(task: RenderTask, output: string): string[] {
  return [
    ...words('-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709'),
    ...words(`${codecOf(task).sound} -movflags +faststart+write_colr`),
    `file:${output}`,
  ];
}

/** RGBA frames come on standard input. The two paths are absolute, so neither can be taken for an option. */
export function ffmpegArguments(
  task: RenderTask,
  rate: FrameRate,
  wavFile: string | undefined,
  output: string,
): string[] {
  const { pixels, picture } = codecOf(task);
  const filters = [
    ...padding(task),
    // Left alone, ffmpeg converts by BT.601 whatever the tags say.
    'scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp',
    `format=${pixels}`,
    'setparams=range=tv:color_primaries=bt709:color_trc=bt709:colorspace=bt709',
    'setsar=1',
  ];
  return [
    ...words('-v error -xerror -y -f rawvideo -pix_fmt rgba'),
    ...words(`-video_size ${task.width}x${task.height} -framerate ${rate.frames}/${rate.seconds} -i pipe:0`),
    ...soundInput(wavFile),
    ...['-vf', filters.join(), ...words(picture)],
    ...ending(task, output),
  ];
}

/** A list of the picture's parts comes on standard input. They are copied, and read only as QuickTime or MP4. */
export function joinArguments(task: RenderTask, wavFile: string, output: string): string[] {
  return [
    ...words('-v error -xerror -y -f concat -safe 0 -protocol_whitelist file,pipe -format_whitelist concat,mov'),
    ...['-i', 'pipe:0', ...soundInput(wavFile), '-c:v', 'copy'],
    ...ending(task, output),
  ];
}
