import { execFileSync } from 'node:child_process';

export const SAMPLE_RATE = 48_000;

const run = (program: string, args: string[]) =>
  execFileSync(program, ['-v', 'error', ...args], { maxBuffer: 2 ** 30 });

/** What ffprobe finds in a file's streams, having decoded every frame. */
export function probe(file: string) {
  const { streams } = JSON.parse(run('ffprobe', ['-count_frames', '-show_streams', '-of', 'json', file]).toString());
  const first = (type: string) => streams.find((stream) => stream.codec_type === type);
  return { video: first('video'), audio: first('audio') };
}

/** One frame of a film or a picture as RGB bytes, converted as its own tags say. */
export function decodeFrame(file: string, frame = 0, pixels: 'rgb24' | 'rgba' = 'rgb24'): Buffer {
  const filter = `select=eq(n\\,${frame}),scale=flags=accurate_rnd+full_chroma_int,format=${pixels}`;
  // Only libvpx reads a WebM's alpha.
  const decoder = file.endsWith('.webm') ? ['-c:v', 'libvpx-vp9'] : [];
  return run('ffmpeg', [...decoder, '-i', file, '-vf', filter, '-frames:v', '1', '-f', 'rawvideo', '-']);
}

/** Straight RGBA over RGB, as an ordinary sRGB compositor lays it. */
export function layOver(rgba: Buffer, rgb: Buffer): Buffer {
  const mix = (under: number, at: number) => {
    const pixel = 4 * Math.floor(at / 3);
    return Math.round(under + ((rgba[pixel + (at % 3)] - under) * rgba[pixel + 3]) / 255);
  };
  return Buffer.from(rgb.map(mix));
}

/** The left channel, from time zero. */
export function decodeSound(file: string): Float32Array {
  const bytes = run('ffmpeg', ['-i', file, '-af', 'pan=mono|c0=c0', '-ar', `${SAMPLE_RATE}`, '-f', 'f32le', '-']);
  return new Float32Array(new Uint8Array(bytes).buffer);
}

/** Silence, but for one short pip that peaks at the given second. */
export function writePip(file: string, atSeconds: number, seconds: number): void {
  const wave = `0.8*cos(2*PI*2000*(t-${atSeconds}))*exp(-abs(t-${atSeconds})*3000)`;
  run('ffmpeg', ['-f', 'lavfi', '-i', `aevalsrc=${wave}:s=${SAMPLE_RATE}:d=${seconds}`, file]);
}

export function loudestSecond(samples: Float32Array): number {
  return samples.reduce((best, value, at) => (Math.abs(value) > Math.abs(samples[best]) ? at : best), 0) / SAMPLE_RATE;
}

/** The largest difference, in levels, between the mean colours of any square of two RGB pictures. */
export function worstPatchDifference(a: Buffer, b: Buffer, width: number, side: number): number {
  const sums = new Map<number, number>();
  for (let at = 0; at < a.length; at++) {
    const pixel = Math.floor(at / 3);
    const patch = Math.floor(pixel / width / side) * width + Math.floor((pixel % width) / side);
    const key = patch * 3 + (at % 3);
    sums.set(key, (sums.get(key) ?? 0) + a[at] - b[at]);
  }
  return [...sums.values()].reduce((worst, sum) => Math.max(worst, Math.abs(sum)), 0) / side ** 2;
}

/** How much of the original's finest detail is still in place in the copy, from 0 to 1, in the first rows. */
export function grainKept(original: Buffer, copy: Buffer, width: number, rows: number): number {
  let [shared, whole] = [0, 0];
  for (let green = 4; green < width * rows * 3; green += 3) {
    const step = original[green] - original[green - 3];
    shared += step * (copy[green] - copy[green - 3]);
    whole += step * step;
  }
  return shared / whole;
}

/** The ids and command lines of running processes that mention some text. */
export function processesMentioning(text: string): string[] {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => line.includes(text));
}
